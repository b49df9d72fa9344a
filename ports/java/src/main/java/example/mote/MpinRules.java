package example.mote;

import static example.mote.Calls.given;
import static example.mote.core.MpinServerFunctions.MPIN_DEFAULT_MAX_FAILURES;
import static example.mote.core.MpinServerFunctions.MPIN_DEFAULT_WINDOW;

import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** What an {@link MpinServer} asks of a login. Each method returns new rules. */
public final class MpinRules {
  /** No permits, a window of 30 seconds, a lock after three failures, and the system's clock. */
  public static final MpinRules DEFAULT =
      new MpinRules(false, MPIN_DEFAULT_WINDOW, MPIN_DEFAULT_MAX_FAILURES, Instant::now);

  final boolean needsPermits;
  final int window;
  final int maxFailures;
  private final Supplier<Instant> clock;

  private MpinRules(boolean needsPermits, int window, int maxFailures, Supplier<Instant> clock) {
    this.needsPermits = needsPermits;
    this.window = window;
    this.maxFailures = maxFailures;
    this.clock = clock;
  }

  /** Asks each client for the day's permit. */
  public MpinRules withPermits() {
    return new MpinRules(true, window, maxFailures, clock);
  }

  /**
   * Sets how far, in whole seconds, a proof's time or a challenge may be from the server's clock,
   * and after how many failures an identity is locked. Each is from 1 to 2^32 - 1.
   */
  public MpinRules withLimits(Duration window, long maxFailures) {
    given(window);
    return new MpinRules(
        needsPermits, Mpin.unsigned32(window.toSeconds()), Mpin.unsigned32(maxFailures), clock);
  }

  /** Reads the time from another clock. */
  public MpinRules withClock(Supplier<Instant> clock) {
    given(clock);
    return new MpinRules(needsPermits, window, maxFailures, clock);
  }

  int now() {
    return Mpin.seconds(clock.get());
  }
}
