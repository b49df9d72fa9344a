package example.mote;

/** A scalar or secret key. It never changes until it is closed. */
public abstract class CurveSecret extends Secret {
  private final Curve curve;

  CurveSecret(Curve curve, Runnable wipe) {
    super(wipe);
    this.curve = curve;
  }

  /** Returns the curve. */
  public final Curve curve() {
    return curve;
  }

  /** Returns the secret bytes that this type's {@code decode} reads. Wipe them after use. */
  public abstract byte[] encode();

  @Override
  public final String toString() {
    return super.toString() + "(" + curve + ")";
  }
}
