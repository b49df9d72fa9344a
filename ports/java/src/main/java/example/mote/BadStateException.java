package example.mote;

/** An object is closed or finished, or its methods were called out of order. */
public final class BadStateException extends MoteException {
  private static final long serialVersionUID = 1;

  BadStateException(Status status) {
    super(status, null);
  }
}
