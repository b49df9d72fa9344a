package example.mote;

/** An argument is null, malformed, of the wrong length or outside its range. */
public final class BadArgumentException extends MoteException {
  private static final long serialVersionUID = 1;

  BadArgumentException(Status status) {
    super(status, null);
  }
}
