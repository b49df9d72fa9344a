package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.ScalarFunctions.scalarAdd;
import static example.mote.core.ScalarFunctions.scalarDecode;
import static example.mote.core.ScalarFunctions.scalarEncode;
import static example.mote.core.ScalarFunctions.scalarGenerate;
import static example.mote.core.ScalarFunctions.scalarInvert;
import static example.mote.core.ScalarFunctions.scalarMultiply;
import static example.mote.core.ScalarFunctions.scalarReduce;
import static example.mote.core.ScalarFunctions.scalarSubtract;

import example.mote.core.GroupTypes;
import java.security.SecureRandom;
import java.util.function.Function;

/** A number modulo the order of a curve's group. */
public final class Scalar extends CurveSecret {
  final GroupTypes.Scalar core;

  private Scalar(Curve curve, GroupTypes.Scalar core) {
    super(curve, core::wipe);
    this.core = core;
  }

  /** Draws a uniform scalar that is not zero, from the system's generator. */
  public static Scalar generate(Curve curve) {
    return generate(curve, Entropy.SYSTEM);
  }

  /** Draws a uniform scalar that is not zero. */
  public static Scalar generate(Curve curve, SecureRandom random) {
    given(curve);
    GroupTypes.Scalar core = new GroupTypes.Scalar();
    check(Entropy.lend(random, source -> scalarGenerate(core, curve.core(), source)));
    return new Scalar(curve, core);
  }

  /** Reads {@link Curve#scalarSize} big-endian bytes, and refuses a number not below the order. */
  public static Scalar decode(Curve curve, byte[] bytes) {
    given(curve, bytes);
    GroupTypes.Scalar core = new GroupTypes.Scalar();
    check(scalarDecode(core, curve.core(), bytes));
    return new Scalar(curve, core);
  }

  /** Reduces a big-endian number of any length modulo the order. */
  public static Scalar reduce(Curve curve, byte[] bytes) {
    given(curve, bytes);
    GroupTypes.Scalar core = new GroupTypes.Scalar();
    scalarReduce(core, curve.core(), bytes);
    return new Scalar(curve, core);
  }

  @Override
  public byte[] encode() {
    return exactly(curve().scalarSize(), bytes -> use(() -> scalarEncode(bytes, core)));
  }

  /** Returns the sum. */
  public Scalar add(Scalar other) {
    given(other);
    return changed(scalar -> other.use(() -> scalarAdd(scalar, other.core)));
  }

  /** Returns the difference. */
  public Scalar subtract(Scalar other) {
    given(other);
    return changed(scalar -> other.use(() -> scalarSubtract(scalar, other.core)));
  }

  /** Returns the product. */
  public Scalar multiply(Scalar other) {
    given(other);
    return changed(scalar -> other.use(() -> scalarMultiply(scalar, other.core)));
  }

  /** Returns the inverse. Zero has none. */
  public Scalar invert() {
    return changed(scalar -> scalarInvert(scalar));
  }

  private Scalar changed(Function<GroupTypes.Scalar, Status> change) {
    GroupTypes.Scalar result = new GroupTypes.Scalar();
    run(() -> result.set(core));
    try {
      check(change.apply(result));
    } catch (MoteException e) {
      result.wipe();
      throw e;
    }
    return new Scalar(curve(), result);
  }
}
