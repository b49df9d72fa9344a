package example.mote.driver;

import example.mote.CurveValue;
import example.mote.G2Point;
import example.mote.GtElement;
import example.mote.HashToCurve;
import example.mote.Pairing;
import example.mote.PairingProduct;
import example.mote.Pairings;
import example.mote.Point;
import example.mote.Scalar;
import example.mote.Zcash;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Pairings, their groups, and hashing to curves. */
final class PairingOperations {
  private PairingOperations() {}

  static void addTo(Map<String, Consumer<Request>> table) {
    table.put("pairing", on((r, on) -> r.give(Pairing.pair(g1(r, on), g2(r, on)).encode())));
    table.put("pairing-product", on(PairingOperations::product));
    table.put("g2-mul", on(PairingOperations::g2Multiply));
    table.put("g2-subtract", on(PairingOperations::g2Subtract));
    table.put("gt-power", on(PairingOperations::gtPower));
    table.put("gt-divide", on(PairingOperations::gtDivide));
    table.put("pairing-check", on(PairingOperations::check));
    table.put("hash-to-curve", r -> r.give(hash(r.word(), r.bytes(), r.bytes())));
    table.put("zcash-g1", r -> r.give(Zcash.decodeG1Vartime(r.bytes()).encode()));
    table.put("zcash-g2", r -> r.give(Zcash.decodeG2Vartime(r.bytes()).encode()));
  }

  private static Consumer<Request> on(BiConsumer<Request, Pairing> operation) {
    return r -> operation.accept(r, r.pairing());
  }

  private static Point g1(Request r, Pairing pairing) {
    byte[] bytes = r.bytes();
    return bytes.length == 0
        ? Point.generator(pairing.curve())
        : Point.decode(pairing.curve(), bytes);
  }

  private static G2Point g2(Request r, Pairing pairing) {
    byte[] bytes = r.bytes();
    return bytes.length == 0 ? G2Point.generator(pairing) : G2Point.decode(pairing, bytes);
  }

  private static void product(Request r, Pairing pairing) {
    int plainCount = r.number();
    PairingProduct product = pairing.startProduct();
    for (int i = 0; r.hasMore(); i++) {
      Scalar scalar = Scalar.reduce(pairing.curve(), r.bytes());
      Point p = g1(r, pairing).multiply(scalar);
      if (i < plainCount) {
        product.add(p, g2(r, pairing));
      } else {
        product.add(p, g2(r, pairing).prepare());
      }
    }
    r.give(product.finish().encode());
  }

  private static void g2Multiply(Request r, Pairing pairing) {
    Scalar scalar = Scalar.reduce(pairing.curve(), r.bytes());
    r.give(g2(r, pairing).multiply(scalar).encode());
  }

  private static void gtPower(Request r, Pairing pairing) {
    Scalar scalar = Scalar.reduce(pairing.curve(), r.bytes());
    r.give(GtElement.decode(pairing, r.bytes()).power(scalar).encode());
  }

  private static void g2Subtract(Request r, Pairing pairing) {
    G2Point a = g2(r, pairing);
    G2Point b = g2(r, pairing);
    G2Point difference = a.add(b.negate());
    giveComparison(r, a.equals(b), difference.isIdentity(), difference);
  }

  private static void gtDivide(Request r, Pairing pairing) {
    GtElement a = GtElement.decode(pairing, r.bytes());
    GtElement b = GtElement.decode(pairing, r.bytes());
    GtElement quotient = a.multiply(b.invert());
    giveComparison(r, a.equals(b), quotient.isOne(), quotient);
  }

  private static void giveComparison(
      Request r, boolean isEqual, boolean isIdentity, CurveValue result) {
    r.give(isEqual ? "equal" : "unequal");
    if (isIdentity) {
      r.give("identity");
    } else {
      r.give(result.encode());
    }
  }

  private static void check(Request r, Pairing pairing) {
    r.require(pairing == Pairings.ALT_BN128);
    r.give(Pairing.checkEip197(r.bytes()) ? "1" : "0");
  }

  private static byte[] hash(String suite, byte[] tag, byte[] message) {
    return switch (suite) {
      case "p256" -> HashToCurve.p256(tag, message).encode();
      case "bls12-381-g1" -> Zcash.encode(HashToCurve.bls12381G1(tag, message));
      case "bls12-381-g2" -> Zcash.encode(HashToCurve.bls12381G2(tag, message));
      default -> throw new Request.UnsupportedException();
    };
  }
}
