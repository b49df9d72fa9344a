package example.mote;

import static example.mote.Calls.atMost;
import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.AesTypes.AES_BLOCK_SIZE;
import static example.mote.core.Modes.aesDecrypt;
import static example.mote.core.Modes.aesEncrypt;
import static example.mote.core.Modes.aesFinish;
import static example.mote.core.Modes.aesStartDecrypt;
import static example.mote.core.Modes.aesStartEncrypt;
import static example.mote.core.Modes.aesUpdate;

import example.mote.core.AesTypes;

/**
 * The modes of NIST SP 800-38A. They neither pad nor authenticate: prefer {@link Gcm}. An instance
 * is a message in progress, with its own copy of the key.
 */
public final class Aes extends CipherStream {
  /** The length of a block, and so of an IV. */
  public static final int BLOCK_SIZE = AES_BLOCK_SIZE;

  private final AesTypes.AesContext context;

  private Aes(AesTypes.AesContext context) {
    super(context::wipe);
    this.context = context;
  }

  /** Encrypts a whole message. */
  public static byte[] encrypt(AesKey key, AesMode mode, byte[] iv, byte[] input) {
    given(key, mode, iv, input);
    return exactly(
        input.length, output -> key.use(() -> aesEncrypt(output, key.core, mode, iv, input)));
  }

  /** Decrypts a whole message. */
  public static byte[] decrypt(AesKey key, AesMode mode, byte[] iv, byte[] input) {
    given(key, mode, iv, input);
    return exactly(
        input.length, output -> key.use(() -> aesDecrypt(output, key.core, mode, iv, input)));
  }

  /** Starts to encrypt a message in chunks of any length. */
  public static Aes startEncrypt(AesKey key, AesMode mode, byte[] iv) {
    given(key, mode, iv);
    AesTypes.AesContext context = new AesTypes.AesContext();
    check(key.use(() -> aesStartEncrypt(context, key.core, mode, iv)));
    return new Aes(context);
  }

  /** Starts to decrypt a message in chunks of any length. */
  public static Aes startDecrypt(AesKey key, AesMode mode, byte[] iv) {
    given(key, mode, iv);
    AesTypes.AesContext context = new AesTypes.AesContext();
    check(key.use(() -> aesStartDecrypt(context, key.core, mode, iv)));
    return new Aes(context);
  }

  /** Closes this. Fails if ECB or CBC was left with part of a block. */
  public synchronized void finish() {
    check(useUp(() -> aesFinish(context)));
  }

  @Override
  byte[] transform(byte[] bytes, int offset, int length) {
    return atMost(
        (long) length + BLOCK_SIZE,
        (output, written) ->
            aesUpdate(output, 0, output.length, written, context, bytes, offset, length));
  }
}
