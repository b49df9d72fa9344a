package example.mote;

/** A key, point or scalar is not valid or is on the wrong curve, or a key file cannot be read. */
public final class BadKeyException extends MoteException {
  private static final long serialVersionUID = 1;

  BadKeyException(Status status) {
    super(status, null);
  }
}
