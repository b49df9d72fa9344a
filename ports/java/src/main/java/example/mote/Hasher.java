package example.mote;

import static example.mote.Calls.exactly;
import static example.mote.core.HashFunctions.hashFinish;
import static example.mote.core.HashFunctions.hashUpdate;

import example.mote.core.HashTypes;

/** A hash in progress, from {@link Hash#start}. */
public final class Hasher extends MessageSink {
  private final Hash hash;
  private final HashTypes.HashContext context;

  Hasher(Hash hash, HashTypes.HashContext context) {
    super(context::wipe);
    this.hash = hash;
    this.context = context;
  }

  /** Returns a hasher that carries on from the same point. */
  public synchronized Hasher copy() {
    HashTypes.HashContext twin = new HashTypes.HashContext();
    run(() -> twin.set(context));
    return new Hasher(hash, twin);
  }

  /** Returns the digest, and closes this. */
  public synchronized byte[] finish() {
    return exactly(hash.size(), digest -> useUp(() -> hashFinish(digest, context)));
  }

  @Override
  void absorb(byte[] bytes, int offset, int length) {
    hashUpdate(context, bytes, offset, length);
  }
}
