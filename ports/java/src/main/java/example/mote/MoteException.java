package example.mote;

/** A failure. The subclass tells its kind, and {@link #status} its exact cause. */
public abstract class MoteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status status;

  MoteException(Status status, Throwable cause) {
    super(status.label() + ": " + status.message(), cause);
    this.status = status;
  }

  /** Returns the cause, which has the same name in each of Mote's languages. */
  public final Status status() {
    return status;
  }

  static MoteException of(Status status) {
    switch (status) {
      case AUTHENTICATION_FAILED:
      case INVALID_SIGNATURE:
      case DECRYPTION_FAILED:
        return new VerificationException(status);
      case INVALID_SCALAR:
      case INVALID_POINT:
      case CURVE_MISMATCH:
      case UNPROVEN_KEY:
      case INVALID_KEY:
      case FAULT_DETECTED:
        return new BadKeyException(status);
      case INVALID_STATE:
      case UNSEEDED:
      case MESSAGE_CHANGED:
        return new BadStateException(status);
      case UNKNOWN_IDENTITY:
      case LOCKED:
      case REPLAY:
      case STALE_TIME:
      case STORE_UNAVAILABLE:
        return new MpinLoginException(status, null);
      case ENTROPY_FAILED:
        return new EntropyException(null);
      default:
        return new BadArgumentException(status);
    }
  }
}
