package example.mote;

import static example.mote.Calls.check;
import static example.mote.core.EddsaVerify.eddsaVerifyFinish;
import static example.mote.core.EddsaVerify.eddsaVerifyUpdate;

import example.mote.core.EddsaTypes;

/** Verifies a message that arrives in chunks. */
public final class EddsaVerifier extends MessageSink {
  private final EddsaTypes.EddsaVerifier core;

  EddsaVerifier(EddsaTypes.EddsaVerifier core) {
    super(core::wipe);
    this.core = core;
  }

  /** Returns only if the signature is valid for all the chunks. Closes this either way. */
  public synchronized void verify() {
    check(useUp(() -> eddsaVerifyFinish(core)));
  }

  @Override
  void absorb(byte[] bytes, int offset, int length) {
    eddsaVerifyUpdate(core, bytes, offset, length);
  }
}
