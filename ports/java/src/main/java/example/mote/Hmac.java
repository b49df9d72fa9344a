package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Hmac.hmac;
import static example.mote.core.Hmac.hmacFinish;
import static example.mote.core.Hmac.hmacFinishVerify;
import static example.mote.core.Hmac.hmacStart;
import static example.mote.core.Hmac.hmacUpdate;
import static example.mote.core.Hmac.hmacVerify;

import example.mote.core.HmacTypes;

/** HMAC, to RFC 2104. A key has any length. An instance is an HMAC in progress. */
public final class Hmac extends MessageSink {
  private final Hash hash;
  private final HmacTypes.HmacContext context;

  private Hmac(Hash hash, HmacTypes.HmacContext context) {
    super(context::wipe);
    this.hash = hash;
    this.context = context;
  }

  /** Returns a message's tag. */
  public static byte[] tag(Hash hash, byte[] key, byte[] message) {
    given(hash, key, message);
    return exactly(hash.size(), tag -> hmac(tag, hash.core(), key, message));
  }

  /** Returns only if the tag is the message's whole tag. Compares in constant time. */
  public static void verify(Hash hash, byte[] key, byte[] message, byte[] tag) {
    given(hash, key, message, tag);
    check(hmacVerify(hash.core(), key, message, tag));
  }

  /** Starts to authenticate a message in chunks. */
  public static Hmac start(Hash hash, byte[] key) {
    given(hash, key);
    HmacTypes.HmacContext context = new HmacTypes.HmacContext();
    hmacStart(context, hash.core(), key);
    return new Hmac(hash, context);
  }

  /** Returns an HMAC that carries on from the same point, which saves setting up a key again. */
  public synchronized Hmac copy() {
    HmacTypes.HmacContext twin = new HmacTypes.HmacContext();
    run(() -> twin.set(context));
    return new Hmac(hash, twin);
  }

  /** Returns the tag, and closes this. */
  public synchronized byte[] finish() {
    return exactly(hash.size(), tag -> useUp(() -> hmacFinish(tag, context)));
  }

  /** Returns only if the tag is right, and closes this whatever the verdict. */
  public synchronized void verifyTag(byte[] tag) {
    given(tag);
    check(useUp(() -> hmacFinishVerify(context, tag)));
  }

  @Override
  void absorb(byte[] bytes, int offset, int length) {
    hmacUpdate(context, bytes, offset, length);
  }
}
