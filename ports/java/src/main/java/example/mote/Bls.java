package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Bls.blsAggregate;
import static example.mote.core.Bls.blsVerifierAdd;
import static example.mote.core.Bls.blsVerifierFinish;
import static example.mote.core.Bls.blsVerifierStart;
import static example.mote.core.BlsTypes.BLS_SIGNATURE_SIZE;

import example.mote.core.BlsTypes;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Aggregate BLS signatures. */
public final class Bls {
  private Bls() {}

  /** Makes one signature of one or more. */
  public static byte[] aggregate(List<byte[]> signatures) {
    given(signatures);
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (byte[] signature : signatures) {
      given(signature);
      check(signature.length == BLS_SIGNATURE_SIZE ? Status.OK : Status.WRONG_LENGTH);
      all.writeBytes(signature);
    }
    return exactly(BLS_SIGNATURE_SIZE, sum -> blsAggregate(sum, all.toByteArray()));
  }

  /** Starts to verify an aggregate signature on several messages. */
  public static Verifier startVerifying() {
    return new Verifier();
  }

  /** The verification of an aggregate signature, in progress. */
  public static final class Verifier {
    private final BlsTypes.BlsVerifier core = new BlsTypes.BlsVerifier();

    private Verifier() {
      blsVerifierStart(core);
    }

    /** Takes one signer's proven key and message. After a failure, no signature verifies. */
    public synchronized void add(BlsPublicKey key, byte[] message) {
      if (key == null || message == null) {
        core.wipe();
      }
      given(key, message);
      check(blsVerifierAdd(core, key.core, message));
    }

    /** Returns only if there was a signer and the signature is valid. It can be called once. */
    public synchronized void verify(byte[] signature) {
      given(signature);
      check(blsVerifierFinish(core, signature));
    }
  }
}
