package example.mote;

/** The source of random bytes failed. The cause is what it threw, if it threw anything. */
public final class EntropyException extends MoteException {
  private static final long serialVersionUID = 1;

  EntropyException(Throwable cause) {
    super(Status.ENTROPY_FAILED, cause);
  }
}
