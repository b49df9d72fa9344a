package example.mote;

/** A certificate is malformed, or its chain is not valid. */
public final class BadCertificateException extends MoteException {
  private static final long serialVersionUID = 1;

  private BadCertificateException(Status status) {
    super(status, null);
  }

  /** Any failure is the certificates' fault, but for the few that are the caller's. */
  static Status blame(Status status) {
    switch (status) {
      case OK:
      case INVALID_PARAMETER:
      case INVALID_HOST:
      case NO_TIME:
        return status;
      default:
        throw new BadCertificateException(status);
    }
  }
}
