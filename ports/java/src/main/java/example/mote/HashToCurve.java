package example.mote;

import static example.mote.Calls.given;
import static example.mote.core.HashToCurve.hashToBls12_381G1;
import static example.mote.core.HashToCurve.hashToBls12_381G2;
import static example.mote.core.HashToCurve.hashToP256;

/**
 * The random-oracle suites of RFC 9380 with SHA-256, in constant time. The tag separates one
 * protocol's hashes from another's, and is not empty.
 */
public final class HashToCurve {
  private HashToCurve() {}

  /** The suite P256_XMD:SHA-256_SSWU_RO_. */
  public static Point p256(byte[] tag, byte[] message) {
    given(tag, message);
    return new Point(Curves.P256, point -> hashToP256(point, tag, message));
  }

  /** The suite BLS12381G1_XMD:SHA-256_SSWU_RO_. */
  public static Point bls12381G1(byte[] tag, byte[] message) {
    given(tag, message);
    return new Point(Curves.BLS12_381, point -> hashToBls12_381G1(point, tag, message));
  }

  /** The suite BLS12381G2_XMD:SHA-256_SSWU_RO_. */
  public static G2Point bls12381G2(byte[] tag, byte[] message) {
    given(tag, message);
    return new G2Point(Pairings.BLS12_381, point -> hashToBls12_381G2(point, tag, message));
  }
}
