package example.mote;

import java.util.Arrays;

/** A point or public key. It never changes, and equals one of its type with the same encoding. */
public abstract class CurveValue {
  private final Curve curve;

  CurveValue(Curve curve) {
    this.curve = curve;
  }

  /** Returns the curve. */
  public final Curve curve() {
    return curve;
  }

  /** Returns the bytes that this type's {@code decode} reads. */
  public abstract byte[] encode();

  /** The encoding, or a stand-in for a value that has none. */
  byte[] comparable() {
    return encode();
  }

  @Override
  public final boolean equals(Object other) {
    if (!(other instanceof CurveValue)) {
      return false;
    }
    CurveValue that = (CurveValue) other;
    return getClass() == that.getClass()
        && curve == that.curve
        && ConstantTime.equal(comparable(), that.comparable());
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(comparable());
  }

  /** Returns the type and the curve alone, since a point may be a shared secret. */
  @Override
  public final String toString() {
    return getClass().getSimpleName() + "(" + curve + ")";
  }
}
