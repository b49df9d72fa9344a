package example.mote;

import static example.mote.Calls.atMost;
import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.PointFunctions.pointAdd;
import static example.mote.core.PointFunctions.pointDecode;
import static example.mote.core.PointFunctions.pointEncode;
import static example.mote.core.PointFunctions.pointEncodeCompressed;
import static example.mote.core.PointFunctions.pointGenerator;
import static example.mote.core.PointFunctions.pointIsIdentity;
import static example.mote.core.PointFunctions.pointMultiply;
import static example.mote.core.PointFunctions.pointMultiplyGenerator;
import static example.mote.core.PointFunctions.pointNegate;

import example.mote.core.GroupTypes;
import java.util.function.Function;

/** An element of a curve's prime-order group, for building protocols. */
public final class Point extends CurveValue {
  final GroupTypes.Point core = new GroupTypes.Point();

  Point(Curve curve, Function<GroupTypes.Point, Status> maker) {
    super(curve);
    check(maker.apply(core));
  }

  /** Returns the curve's generator. */
  public static Point generator(Curve curve) {
    given(curve);
    return new Point(
        curve,
        point -> {
          pointGenerator(point, curve.core());
          return Status.OK;
        });
  }

  /** Returns a multiple of the generator, in constant time. */
  public static Point multiplyGenerator(Scalar scalar) {
    given(scalar);
    return new Point(
        scalar.curve(), point -> scalar.use(() -> pointMultiplyGenerator(point, scalar.core)));
  }

  /**
   * Reads a point, and checks that it is on the curve and has the group's order, so the identity is
   * refused. Weierstrass curves also read the compressed form.
   */
  public static Point decode(Curve curve, byte[] bytes) {
    given(curve, bytes);
    return new Point(curve, point -> pointDecode(point, curve.core(), bytes));
  }

  /** Returns 04, x and y, or x alone on a Montgomery curve. The point at infinity is one zero. */
  @Override
  public byte[] encode() {
    return atMost(curve().pointSize(), (bytes, written) -> pointEncode(bytes, written, core));
  }

  /** Returns a Weierstrass point as 02 or 03 and x. The point at infinity is one zero. */
  public byte[] encodeCompressed() {
    return atMost(
        curve().pointSize(), (bytes, written) -> pointEncodeCompressed(bytes, written, core));
  }

  /** Returns the sum. Montgomery curves, whose points have no y, do not have this. */
  public Point add(Point other) {
    given(other);
    return changed(point -> pointAdd(point, other.core));
  }

  /** Returns the negative. */
  public Point negate() {
    return changed(point -> pointNegate(point));
  }

  /** Returns a multiple, in constant time. */
  public Point multiply(Scalar scalar) {
    given(scalar);
    return changed(point -> scalar.use(() -> pointMultiply(point, scalar.core)));
  }

  /** Returns whether this is the group's identity. */
  public boolean isIdentity() {
    return pointIsIdentity(core);
  }

  private Point changed(Function<GroupTypes.Point, Status> change) {
    return new Point(
        curve(),
        point -> {
          point.set(core);
          return change.apply(point);
        });
  }
}
