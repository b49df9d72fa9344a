package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.Aes.aesKeyExpand;

import example.mote.core.AesTypes;

/** An expanded AES key, for {@link Gcm} and {@link Aes}, and any number of messages at once. */
public final class AesKey extends Secret {
  final AesTypes.AesKey core;

  private AesKey(AesTypes.AesKey core) {
    super(core::wipe);
    this.core = core;
  }

  /** Expands a key of 16, 24 or 32 bytes. */
  public static AesKey of(byte[] bytes) {
    given(bytes);
    AesTypes.AesKey core = new AesTypes.AesKey();
    check(aesKeyExpand(core, bytes));
    return new AesKey(core);
  }
}
