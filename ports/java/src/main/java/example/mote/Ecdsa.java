package example.mote;

import static example.mote.Calls.atMost;
import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Ecdsa.ecdsaSign;
import static example.mote.core.Ecdsa.ecdsaSignDigest;
import static example.mote.core.Ecdsa.ecdsaSignatureSize;
import static example.mote.core.Ecdsa.ecdsaVerify;
import static example.mote.core.Ecdsa.ecdsaVerifyDigest;
import static example.mote.core.EcdsaDer.ecdsaSignatureFromDer;
import static example.mote.core.EcdsaDer.ecdsaSignatureToDer;
import static example.mote.core.EcdsaTypes.ECDSA_MAX_DER_SIZE;

/**
 * ECDSA with the deterministic nonces of RFC 6979, on Weierstrass and Edwards curves. A signature
 * is r and then s, each as long as a scalar.
 */
public final class Ecdsa {
  private Ecdsa() {}

  /** Returns the length of a signature. */
  public static int signatureSize(Curve curve) {
    given(curve);
    return ecdsaSignatureSize(curve.core());
  }

  /** Signs a message. */
  public static byte[] sign(EcSecretKey key, Hash hash, byte[] message) {
    given(key, hash, message);
    return exactly(
        signatureSize(key.curve()),
        signature -> key.use(() -> ecdsaSign(signature, key.core, hash.core(), message)));
  }

  /** Signs the digest that the hash gave for a message. */
  public static byte[] signDigest(EcSecretKey key, Hash hash, byte[] digest) {
    given(key, hash, digest);
    return exactly(
        signatureSize(key.curve()),
        signature -> key.use(() -> ecdsaSignDigest(signature, key.core, hash.core(), digest)));
  }

  /** Returns only if the signature is valid. A high s is valid. */
  public static void verify(EcPublicKey key, Hash hash, byte[] message, byte[] signature) {
    given(key, hash, message, signature);
    check(ecdsaVerify(key.core, hash.core(), message, signature));
  }

  /** Returns only if the signature is valid for a digest of 20 to 64 bytes. */
  public static void verifyDigest(EcPublicKey key, byte[] digest, byte[] signature) {
    given(key, digest, signature);
    check(ecdsaVerifyDigest(key.core, digest, signature));
  }

  /** Converts a signature to DER, as the JDK, OpenSSL and X.509 have it. */
  public static byte[] toDer(byte[] signature) {
    given(signature);
    return atMost(
        ECDSA_MAX_DER_SIZE, (der, written) -> ecdsaSignatureToDer(der, written, signature));
  }

  /** Converts a signature from strict DER. */
  public static byte[] fromDer(Curve curve, byte[] der) {
    given(der);
    return exactly(signatureSize(curve), signature -> ecdsaSignatureFromDer(signature, der));
  }
}
