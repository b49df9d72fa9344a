package example.mote;

import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.Calls.notNegative;
import static example.mote.Calls.shortOutput;

/** Key derivation. A salt or info may be empty. */
public final class Kdf {
  private Kdf() {}

  /** HKDF, to RFC 5869. The key is at most 255 digests long. */
  public static byte[] hkdf(Hash hash, byte[] secret, byte[] salt, byte[] info, int length) {
    given(hash, secret, salt, info);
    return exactly(
        shortOutput(length),
        key -> example.mote.core.Kdf.hkdf(key, hash.core(), secret, salt, info));
  }

  /** HKDF's first step: returns a pseudorandom key as long as a digest. */
  public static byte[] hkdfExtract(Hash hash, byte[] secret, byte[] salt) {
    given(hash, secret, salt);
    return exactly(
        hash.size(), prk -> example.mote.core.Kdf.hkdfExtract(prk, hash.core(), secret, salt));
  }

  /** HKDF's second step, from a pseudorandom key at least as long as a digest. */
  public static byte[] hkdfExpand(Hash hash, byte[] prk, byte[] info, int length) {
    given(hash, prk, info);
    return exactly(
        shortOutput(length), key -> example.mote.core.Kdf.hkdfExpand(key, hash.core(), prk, info));
  }

  /** KDF2, which is the function of ANSI X9.63. */
  public static byte[] kdf2(Hash hash, byte[] secret, byte[] info, int length) {
    given(hash, secret, info);
    return exactly(length, key -> example.mote.core.Kdf.kdf2(key, hash.core(), secret, info));
  }

  /** PBKDF2 with HMAC, to RFC 8018, for a key from a password. Takes at least one iteration. */
  public static byte[] pbkdf2(Hash hash, byte[] password, byte[] salt, int iterations, int length) {
    given(hash, password, salt);
    notNegative(iterations);
    return exactly(
        length, key -> example.mote.core.Kdf.pbkdf2(key, hash.core(), password, salt, iterations));
  }
}
