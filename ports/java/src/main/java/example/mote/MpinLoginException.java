package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;

/** An M-Pin server refused a login. Only {@link Status#LOGIN_FAILED} means a wrong proof. */
public final class MpinLoginException extends MoteException {
  private static final long serialVersionUID = 1;

  private final transient MpinLogin failed;

  MpinLoginException(Status status, MpinLogin failed) {
    super(status, null);
    this.failed = failed;
  }

  /**
   * After {@link Status#LOGIN_FAILED}, finds the entered PIN less the right one, in constant time,
   * given {@link MpinClient#pinCommitment}. Never tell the client: it would then know the PIN.
   */
  public int findPinError(byte[] pinCommitment) {
    given(pinCommitment);
    check(failed == null ? Status.INVALID_STATE : Status.OK);
    return failed.findPinError(pinCommitment);
  }
}
