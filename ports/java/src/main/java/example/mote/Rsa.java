package example.mote;

import static example.mote.Calls.atMost;
import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.Calls.notNegative;
import static example.mote.core.RsaOaep.rsaOaepDecrypt;
import static example.mote.core.RsaOaep.rsaOaepEncrypt;
import static example.mote.core.RsaOaep.rsaOaepMaxMessageSize;
import static example.mote.core.RsaPkcs1.rsaPkcs1Sign;
import static example.mote.core.RsaPkcs1.rsaPkcs1SignDigest;
import static example.mote.core.RsaPkcs1.rsaPkcs1Verify;
import static example.mote.core.RsaPkcs1.rsaPkcs1VerifyDigest;
import static example.mote.core.RsaPss.rsaPssSign;
import static example.mote.core.RsaPss.rsaPssSignDigest;
import static example.mote.core.RsaPss.rsaPssVerify;
import static example.mote.core.RsaPss.rsaPssVerifyDigest;
import static example.mote.core.RsaTypes.RSA_ANY_SALT_SIZE;
import static example.mote.core.RsaTypes.RSA_MAX_SIZE;

import java.security.SecureRandom;

/**
 * RSA (RFC 8017): PSS and PKCS #1 v1.5 signatures, and OAEP encryption. PSS and OAEP use their one
 * hash for MGF1 too. A {@code verify} method returns only if the signature is valid.
 */
public final class Rsa {
  /** In place of a salt's length, accepts a PSS signature with a salt of any length. */
  public static final int ANY_SALT_SIZE = RSA_ANY_SALT_SIZE;

  private Rsa() {}

  /** Signs a message with PKCS #1 v1.5. */
  public static byte[] signPkcs1(RsaSecretKey key, Hash hash, byte[] message) {
    given(key, hash, message);
    return key.block(signature -> rsaPkcs1Sign(signature, key.core, hash.core(), message));
  }

  /** Signs the digest that the hash gave for a message, with PKCS #1 v1.5. */
  public static byte[] signPkcs1Digest(RsaSecretKey key, Hash hash, byte[] digest) {
    given(key, hash, digest);
    return key.block(signature -> rsaPkcs1SignDigest(signature, key.core, hash.core(), digest));
  }

  /** Verifies a PKCS #1 v1.5 signature. */
  public static void verifyPkcs1(RsaPublicKey key, Hash hash, byte[] message, byte[] signature) {
    given(key, hash, message, signature);
    check(rsaPkcs1Verify(key.core, hash.core(), message, signature));
  }

  /** Verifies a PKCS #1 v1.5 signature against the digest that the hash gave for the message. */
  public static void verifyPkcs1Digest(
      RsaPublicKey key, Hash hash, byte[] digest, byte[] signature) {
    given(key, hash, digest, signature);
    check(rsaPkcs1VerifyDigest(key.core, hash.core(), digest, signature));
  }

  /** Signs a message with PSS, and a salt from the system's generator as long as the digest. */
  public static byte[] signPss(RsaSecretKey key, Hash hash, byte[] message) {
    return signPss(key, hash, message, Entropy.SYSTEM);
  }

  /** The same, with a generator of your own. */
  public static byte[] signPss(RsaSecretKey key, Hash hash, byte[] message, SecureRandom random) {
    given(key, hash, message);
    return key.block(
        signature ->
            Entropy.lend(
                random, source -> rsaPssSign(signature, key.core, hash.core(), message, source)));
  }

  /** Signs the digest that the hash gave for a message, with PSS. */
  public static byte[] signPssDigest(RsaSecretKey key, Hash hash, byte[] digest) {
    return signPssDigest(key, hash, digest, Entropy.SYSTEM);
  }

  /** The same, with a generator of your own. */
  public static byte[] signPssDigest(
      RsaSecretKey key, Hash hash, byte[] digest, SecureRandom random) {
    given(key, hash, digest);
    return key.block(
        signature ->
            Entropy.lend(
                random,
                source -> rsaPssSignDigest(signature, key.core, hash.core(), digest, source)));
  }

  /** Verifies a PSS signature whose salt has this length: usually {@link Hash#size}. */
  public static void verifyPss(
      RsaPublicKey key, Hash hash, int saltSize, byte[] message, byte[] signature) {
    given(key, hash, message, signature);
    check(rsaPssVerify(key.core, hash.core(), notNegative(saltSize), message, signature));
  }

  /** Verifies a PSS signature against the digest that the hash gave for the message. */
  public static void verifyPssDigest(
      RsaPublicKey key, Hash hash, int saltSize, byte[] digest, byte[] signature) {
    given(key, hash, digest, signature);
    check(rsaPssVerifyDigest(key.core, hash.core(), notNegative(saltSize), digest, signature));
  }

  /** Returns the length of the longest message that OAEP takes. */
  public static int maxMessageSize(RsaPublicKey key, Hash hash) {
    given(key, hash);
    return rsaOaepMaxMessageSize(key.core, hash.core());
  }

  /** Encrypts with OAEP and the system's generator. The label may be empty. */
  public static byte[] encrypt(RsaPublicKey key, Hash hash, byte[] label, byte[] message) {
    return encrypt(key, hash, label, message, Entropy.SYSTEM);
  }

  /** The same, with a generator of your own. */
  public static byte[] encrypt(
      RsaPublicKey key, Hash hash, byte[] label, byte[] message, SecureRandom random) {
    given(key, hash, label, message);
    return exactly(
        key.size(),
        output ->
            Entropy.lend(
                random,
                source -> rsaOaepEncrypt(output, key.core, hash.core(), label, message, source)));
  }

  /** Decrypts with OAEP. Every bad ciphertext gives {@link Status#DECRYPTION_FAILED}. */
  public static byte[] decrypt(RsaSecretKey key, Hash hash, byte[] label, byte[] ciphertext) {
    given(key, hash, label, ciphertext);
    return atMost(
        RSA_MAX_SIZE,
        (message, written) ->
            key.use(
                () -> rsaOaepDecrypt(message, written, key.core, hash.core(), label, ciphertext)));
  }
}
