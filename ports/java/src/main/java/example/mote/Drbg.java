package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.Calls.shortOutput;
import static example.mote.core.DrbgFunctions.drbgGenerate;
import static example.mote.core.DrbgFunctions.drbgReseed;
import static example.mote.core.DrbgFunctions.drbgSeed;
import static example.mote.core.DrbgTypes.DRBG_MIN_ENTROPY_SIZE;

import example.mote.core.DrbgTypes;
import java.security.SecureRandom;
import java.security.SecureRandomSpi;

/** HMAC-DRBG, to NIST SP 800-90A: a generator that the caller seeds. Prefer the system's. */
public final class Drbg extends Secret {
  /** The least entropy that seeds or reseeds a generator, in bytes. */
  public static final int MIN_ENTROPY_SIZE = DRBG_MIN_ENTROPY_SIZE;

  private final DrbgTypes.Drbg state;

  private Drbg(DrbgTypes.Drbg state) {
    super(state::wipe);
    this.state = state;
  }

  /**
   * Seeds a generator with secret random bytes. The personalization may be empty or public: it is
   * the standard's nonce and then its personalization string.
   */
  public static Drbg seed(Hash hash, byte[] entropy, byte[] personalization) {
    given(hash, entropy, personalization);
    DrbgTypes.Drbg state = new DrbgTypes.Drbg();
    check(drbgSeed(state, hash.core(), entropy, personalization));
    return new Drbg(state);
  }

  /** Mixes in fresh entropy, and additional input that may be empty. */
  public synchronized void reseed(byte[] entropy, byte[] additional) {
    given(entropy, additional);
    check(use(() -> drbgReseed(state, entropy, additional)));
  }

  /** Returns up to 65,536 random bytes. */
  public synchronized byte[] generate(int length) {
    return exactly(shortOutput(length), bytes -> use(() -> drbgGenerate(bytes, state)));
  }

  /** Returns a view of this generator, for calls that take a source of random bytes. */
  public SecureRandom asSecureRandom() {
    return new View(this);
  }

  @SuppressWarnings("serial") // A generator refuses to be serialised.
  private static final class View extends SecureRandom {
    View(Drbg drbg) {
      super(
          new SecureRandomSpi() {
            @Override
            protected void engineSetSeed(byte[] seed) {
              drbg.reseed(seed, new byte[0]);
            }

            @Override
            protected void engineNextBytes(byte[] bytes) {
              given(bytes);
              synchronized (drbg) {
                check(drbg.use(() -> drbgGenerate(bytes, drbg.state)));
              }
            }

            @Override
            protected byte[] engineGenerateSeed(int length) {
              return Entropy.SYSTEM.generateSeed(length);
            }
          },
          null);
    }
  }
}
