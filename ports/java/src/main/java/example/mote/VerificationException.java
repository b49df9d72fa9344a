package example.mote;

/** A signature, tag or ciphertext is not authentic. */
public final class VerificationException extends MoteException {
  private static final long serialVersionUID = 1;

  VerificationException(Status status) {
    super(status, null);
  }
}
