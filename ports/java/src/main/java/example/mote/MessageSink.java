package example.mote;

import static example.mote.Calls.given;
import static example.mote.Calls.inRange;

/** Something that takes a message in chunks. */
public abstract class MessageSink extends Secret {
  MessageSink(Runnable wipe) {
    super(wipe);
  }

  /** Takes the next chunk. */
  public final void update(byte[] chunk) {
    given(chunk);
    update(chunk, 0, chunk.length);
  }

  /** Takes the next chunk from part of an array. */
  public final synchronized void update(byte[] bytes, int offset, int length) {
    inRange(bytes, offset, length);
    run(() -> absorb(bytes, offset, length));
  }

  abstract void absorb(byte[] bytes, int offset, int length);
}
