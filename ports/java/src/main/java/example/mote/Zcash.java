package example.mote;

import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Zcash.zcashG1DecodeVartime;
import static example.mote.core.Zcash.zcashG1Encode;
import static example.mote.core.Zcash.zcashG2DecodeVartime;
import static example.mote.core.Zcash.zcashG2Encode;
import static example.mote.core.ZcashTypes.ZCASH_G1_SIZE;
import static example.mote.core.ZcashTypes.ZCASH_G2_SIZE;

/** ZCash's compressed encoding of the points of BLS12-381, which most other libraries use. */
public final class Zcash {
  private Zcash() {}

  /** Returns the 48 bytes of a point of G1. */
  public static byte[] encode(Point point) {
    given(point);
    return exactly(ZCASH_G1_SIZE, bytes -> zcashG1Encode(bytes, point.core));
  }

  /** Returns the 96 bytes of a point of G2. */
  public static byte[] encode(G2Point point) {
    given(point);
    return exactly(ZCASH_G2_SIZE, bytes -> zcashG2Encode(bytes, point.core));
  }

  /** Reads a public point, and checks that it is in G1 and is not infinity. */
  public static Point decodeG1Vartime(byte[] bytes) {
    given(bytes);
    return new Point(Curves.BLS12_381, point -> zcashG1DecodeVartime(point, bytes));
  }

  /** Reads a public point, and checks that it is in G2 and is not infinity. */
  public static G2Point decodeG2Vartime(byte[] bytes) {
    given(bytes);
    return new G2Point(Pairings.BLS12_381, point -> zcashG2DecodeVartime(point, bytes));
  }
}
