package example.mote;

import static example.mote.Calls.given;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** A store for one process. It forgets its locks when the process ends. */
public final class MpinMemoryStore implements MpinStore {
  private final ConcurrentMap<ByteBuffer, ByteBuffer> records = new ConcurrentHashMap<>();

  /** Makes a store in which nobody is enrolled. */
  public MpinMemoryStore() {}

  /** Enrols an identity. One that is enrolled already keeps its record. */
  public void enrol(MpinIdentity identity) {
    given(identity);
    records.putIfAbsent(copy(identity.storeKey()), copy(new byte[RECORD_SIZE]));
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // Each buffer wraps a whole array.
  public Optional<byte[]> load(byte[] key) {
    return Optional.ofNullable(records.get(copy(key))).map(record -> record.array().clone());
  }

  @Override
  public boolean replace(byte[] key, byte[] expected, byte[] record) {
    return records.replace(copy(key), copy(expected), copy(record));
  }

  /** Unlike arrays, buffers are equal when their contents are. */
  private static ByteBuffer copy(byte[] bytes) {
    given(bytes);
    return ByteBuffer.wrap(bytes.clone());
  }
}
