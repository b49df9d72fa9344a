package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.Authority.mpinCombine;
import static example.mote.core.Identity.mpinDate;
import static example.mote.core.Token.mpinChangePin;
import static example.mote.core.Token.mpinExtractPin;

import java.time.Instant;
import java.util.Arrays;

/**
 * What the recipients of M-Pin's secrets do with them. Secrets, permits and tokens are bytes, as
 * Apache Milagro has them: wipe them after use.
 */
public final class Mpin {
  private Mpin() {}

  /** Returns the date of a time, in days since 1970 began in UTC. */
  public static int date(Instant time) {
    return mpinDate(seconds(time));
  }

  /** Returns the sum of two authorities' parts of a server secret, a client secret or a permit. */
  public static byte[] combine(Pairing pairing, byte[] first, byte[] second) {
    given(pairing, first, second);
    byte[] sum = first.clone();
    Status status = mpinCombine(sum, pairing.core(), second);
    if (status != Status.OK) {
      Arrays.fill(sum, (byte) 0);
    }
    check(status);
    return sum;
  }

  /** Takes a PIN from 0 to 9999 out of a client secret, and returns the token to store. */
  public static byte[] extractPin(MpinIdentity identity, byte[] secret, int pin) {
    given(identity, secret);
    return identity.point(token -> mpinExtractPin(token, identity.core, secret, pin));
  }

  /**
   * Returns the token for a new PIN. Nothing here can tell that the old PIN is wrong, so keep the
   * old token until the new one has logged in.
   */
  public static byte[] changePin(MpinIdentity identity, byte[] token, int oldPin, int newPin) {
    given(identity, token);
    return identity.point(result -> mpinChangePin(result, identity.core, token, oldPin, newPin));
  }

  static int seconds(Instant time) {
    given(time);
    return unsigned32(time.getEpochSecond());
  }

  static int unsigned32(long number) {
    check(number >>> Integer.SIZE == 0 ? Status.OK : Status.INVALID_PARAMETER);
    return (int) number;
  }
}
