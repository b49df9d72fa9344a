package example.mote;

import static example.mote.Calls.given;
import static example.mote.Calls.inRange;

/** Something that encrypts or decrypts a message in chunks. */
public abstract class CipherStream extends Secret {
  CipherStream(Runnable wipe) {
    super(wipe);
  }

  /** Takes the next chunk, and returns the output that it completes. */
  public final byte[] update(byte[] chunk) {
    given(chunk);
    return update(chunk, 0, chunk.length);
  }

  /** Takes the next chunk from part of an array, and returns the output that it completes. */
  public final synchronized byte[] update(byte[] bytes, int offset, int length) {
    inRange(bytes, offset, length);
    return use(() -> transform(bytes, offset, length));
  }

  abstract byte[] transform(byte[] bytes, int offset, int length);
}
