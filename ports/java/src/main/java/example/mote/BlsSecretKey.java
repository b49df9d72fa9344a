package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Bls.blsProve;
import static example.mote.core.Bls.blsSign;
import static example.mote.core.BlsKeys.blsDerive;
import static example.mote.core.BlsKeys.blsGenerate;
import static example.mote.core.BlsKeys.blsPublicKeyOf;
import static example.mote.core.BlsKeys.blsSecretKeyDecode;
import static example.mote.core.BlsKeys.blsSecretKeyEncode;
import static example.mote.core.BlsTypes.BLS_SECRET_KEY_SIZE;
import static example.mote.core.BlsTypes.BLS_SIGNATURE_SIZE;

import example.mote.core.BlsTypes;
import java.security.SecureRandom;
import java.util.function.Function;

/**
 * A secret key for BLS signatures on BLS12-381, with public keys in G1 and proofs of possession, as
 * in Ethereum.
 */
public final class BlsSecretKey extends CurveSecret {
  private final BlsTypes.BlsSecretKey core;

  private BlsSecretKey(BlsTypes.BlsSecretKey core, Function<BlsTypes.BlsSecretKey, Status> maker) {
    super(Curves.BLS12_381, core::wipe);
    this.core = core;
    check(maker.apply(core));
  }

  private BlsSecretKey(Function<BlsTypes.BlsSecretKey, Status> maker) {
    this(new BlsTypes.BlsSecretKey(), maker);
  }

  /** Draws a new key from the system's generator. */
  public static BlsSecretKey generate() {
    return generate(Entropy.SYSTEM);
  }

  /** Draws a new key. */
  public static BlsSecretKey generate(SecureRandom random) {
    return new BlsSecretKey(key -> Entropy.lend(random, source -> blsGenerate(key, source)));
  }

  /** Derives a key from a secret seed of at least 32 bytes, by KeyGen. The info may be empty. */
  public static BlsSecretKey derive(byte[] seed, byte[] info) {
    given(seed, info);
    return new BlsSecretKey(key -> blsDerive(key, seed, info));
  }

  /** Reads 32 big-endian bytes. */
  public static BlsSecretKey decode(byte[] bytes) {
    given(bytes);
    return new BlsSecretKey(key -> blsSecretKeyDecode(key, bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(BLS_SECRET_KEY_SIZE, bytes -> use(() -> blsSecretKeyEncode(bytes, core)));
  }

  /** Computes the public key, which counts as proven. */
  public BlsPublicKey publicKey() {
    return new BlsPublicKey(key -> use(() -> blsPublicKeyOf(key, core)));
  }

  /** Signs a message. */
  public byte[] sign(byte[] message) {
    given(message);
    return exactly(BLS_SIGNATURE_SIZE, signature -> use(() -> blsSign(signature, core, message)));
  }

  /** Returns a proof of possession, for {@link BlsPublicKey#proven}. */
  public byte[] prove() {
    return exactly(BLS_SIGNATURE_SIZE, proof -> use(() -> blsProve(proof, core)));
  }
}
