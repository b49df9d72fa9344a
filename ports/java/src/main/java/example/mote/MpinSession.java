package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Mpin.MPIN_KEY_SIZE;
import static example.mote.core.Mpin.MPIN_TAG_SIZE;
import static example.mote.core.Mpin.MPIN_UNCONFIRMED_KEY_SIZE;
import static example.mote.core.Session.mpinSessionConfirm;
import static example.mote.core.Session.mpinSessionTag;
import static example.mote.core.Session.mpinSessionUnconfirmedKey;

import example.mote.core.Mpin;
import java.util.Arrays;
import java.util.function.Function;

/** One side's result of M-Pin Full. */
public final class MpinSession extends Secret {
  private final Mpin.MpinSession core;

  private MpinSession(Mpin.MpinSession core) {
    super(core::wipe);
    this.core = core;
  }

  static MpinSession make(Function<Mpin.MpinSession, Status> maker) {
    Mpin.MpinSession core = new Mpin.MpinSession();
    check(maker.apply(core));
    return new MpinSession(core);
  }

  /** Returns the tag that shows the other side that this side has the keys. */
  public synchronized byte[] tag() {
    return exactly(MPIN_TAG_SIZE, tag -> use(() -> mpinSessionTag(tag, core)));
  }

  /** Checks the other side's tag, and only then gives the keys. A wrong tag wipes the session. */
  public synchronized Keys confirm(byte[] peerTag) {
    given(peerTag);
    byte[] sending = new byte[MPIN_KEY_SIZE];
    byte[] receiving = new byte[MPIN_KEY_SIZE];
    check(use(() -> mpinSessionConfirm(sending, receiving, core, peerTag)));
    return new Keys(sending, receiving);
  }

  /** Returns Apache Milagro's key, for a peer that sends no tag. Nothing shows that it has it. */
  public synchronized byte[] unconfirmedKey() {
    return exactly(
        MPIN_UNCONFIRMED_KEY_SIZE, key -> use(() -> mpinSessionUnconfirmedKey(key, core)));
  }

  /** A key of 32 bytes for each direction. */
  public static final class Keys extends Secret {
    private final byte[] sending;
    private final byte[] receiving;

    private Keys(byte[] sending, byte[] receiving) {
      super(
          () -> {
            Arrays.fill(sending, (byte) 0);
            Arrays.fill(receiving, (byte) 0);
          });
      this.sending = sending;
      this.receiving = receiving;
    }

    /** Returns a copy of the key for what this side sends. */
    public byte[] sending() {
      return use(sending::clone);
    }

    /** Returns a copy of the key for what this side receives. */
    public byte[] receiving() {
      return use(receiving::clone);
    }
  }
}
