package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Bls.blsCheckProof;
import static example.mote.core.Bls.blsVerify;
import static example.mote.core.BlsKeys.blsAssumeProven;
import static example.mote.core.BlsKeys.blsPublicKeyAdd;
import static example.mote.core.BlsKeys.blsPublicKeyDecode;
import static example.mote.core.BlsKeys.blsPublicKeyEncode;
import static example.mote.core.BlsTypes.BLS_PUBLIC_KEY_SIZE;
import static example.mote.core.PointFunctions.pointIsIdentity;

import example.mote.core.BlsTypes;
import java.util.function.Function;

/**
 * A public key for BLS signatures. Only a proven key may be aggregated, since a key made from other
 * people's keys could forge their part of a signature.
 */
public final class BlsPublicKey extends CurveValue {
  final BlsTypes.BlsPublicKey core = new BlsTypes.BlsPublicKey();

  BlsPublicKey(Function<BlsTypes.BlsPublicKey, Status> maker) {
    super(Curves.BLS12_381);
    check(maker.apply(core));
  }

  /** Reads and validates a key, which is not yet proven. */
  public static BlsPublicKey decode(byte[] bytes) {
    given(bytes);
    return new BlsPublicKey(key -> blsPublicKeyDecode(key, bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(BLS_PUBLIC_KEY_SIZE, bytes -> blsPublicKeyEncode(bytes, core));
  }

  /** Returns only if the signature is valid. */
  public void verify(byte[] message, byte[] signature) {
    given(message, signature);
    check(blsVerify(core, message, signature));
  }

  /** Checks a proof of possession, and returns this key as a proven one. */
  public BlsPublicKey proven(byte[] proof) {
    given(proof);
    return changed(key -> blsCheckProof(key, proof));
  }

  /** Returns this key as a proven one, where its proof was checked before the key was stored. */
  public BlsPublicKey assumedProven() {
    return changed(
        key -> {
          blsAssumeProven(key);
          return Status.OK;
        });
  }

  /**
   * Returns the sum of proven keys, which verifies their aggregate signature on one message. A sum
   * at infinity verifies nothing, and has no encoding.
   */
  public BlsPublicKey add(BlsPublicKey other) {
    given(other);
    return changed(key -> blsPublicKeyAdd(key, other.core));
  }

  @Override
  byte[] comparable() {
    return pointIsIdentity(core.point) ? new byte[0] : encode();
  }

  private BlsPublicKey changed(Function<BlsTypes.BlsPublicKey, Status> change) {
    return new BlsPublicKey(
        key -> {
          key.set(core);
          return change.apply(key);
        });
  }
}
