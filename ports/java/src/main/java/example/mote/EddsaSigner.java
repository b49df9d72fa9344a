package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.core.EddsaSign.eddsaSignFinish;
import static example.mote.core.EddsaSign.eddsaSignRewind;
import static example.mote.core.EddsaSign.eddsaSignUpdate;

import example.mote.core.EddsaTypes;

/** Signs in chunks: give the whole message, rewind, give it again, and finish. */
public final class EddsaSigner extends MessageSink {
  private final EddsaTypes.EddsaSigner core;
  private final int signatureSize;

  EddsaSigner(EddsaTypes.EddsaSigner core, int signatureSize) {
    super(core::wipe);
    this.core = core;
    this.signatureSize = signatureSize;
  }

  /** Ends the first pass and starts the second. */
  public synchronized void rewind() {
    check(use(() -> eddsaSignRewind(core)));
  }

  /** Returns the signature, and closes this. Fails if the two passes differed. */
  public synchronized byte[] finish() {
    return exactly(signatureSize, signature -> useUp(() -> eddsaSignFinish(signature, core)));
  }

  @Override
  void absorb(byte[] bytes, int offset, int length) {
    eddsaSignUpdate(core, bytes, offset, length);
  }
}
