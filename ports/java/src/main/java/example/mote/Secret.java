package example.mote;

import static example.mote.Calls.check;

import java.util.function.Supplier;
import javax.security.auth.Destroyable;

/**
 * An object that holds secrets, and wipes them when it is closed. Any later use is a {@link
 * BadStateException}.
 */
public abstract class Secret implements AutoCloseable, Destroyable {
  private final Runnable wipe;
  private int users;
  private boolean isClosed;

  Secret(Runnable wipe) {
    this.wipe = wipe;
  }

  /** Wipes the secrets: now, or as soon as the calls that other threads have begun are over. */
  @Override
  public final synchronized void close() {
    isClosed = true;
    if (users == 0) {
      wipe.run();
    }
  }

  /** The same as {@link #close}. */
  @Override
  public final void destroy() {
    close();
  }

  @Override
  public final synchronized boolean isDestroyed() {
    return isClosed;
  }

  /** Makes a call during which the secrets stay whole: a half-wiped key could sign, and leak. */
  final <T> T use(Supplier<T> call) {
    enter();
    try {
      return call.get();
    } finally {
      leave();
    }
  }

  final void run(Runnable call) {
    use(
        () -> {
          call.run();
          return this;
        });
  }

  /** Makes the last call, and closes whatever its result. */
  final Status useUp(Supplier<Status> call) {
    try {
      return use(call);
    } finally {
      close();
    }
  }

  private synchronized void enter() {
    check(isClosed ? Status.INVALID_STATE : Status.OK);
    users++;
  }

  private synchronized void leave() {
    users--;
    if (isClosed) {
      close();
    }
  }

  /** Returns the kind of object, and nothing that is secret. */
  @Override
  public String toString() {
    return getClass().getSimpleName();
  }
}
