package example.mote;

import example.mote.core.MpinServerFunctions;
import java.util.Arrays;
import java.util.Optional;

/**
 * Lends an {@link MpinStore} to the core, which calls it with no secret in its temporaries: an
 * exception may pass straight through.
 */
final class StoreAccess implements MpinServerFunctions.MpinStore {
  private final MpinStore store;

  StoreAccess(MpinStore store) {
    this.store = store;
  }

  @Override
  public Status load(
      byte[] record, int recordOffset, int recordSize, byte[] key, int keyOffset, int keySize) {
    Optional<byte[]> found = store.load(part(key, keyOffset, keySize));
    if (found.isEmpty()) {
      return Status.UNKNOWN_IDENTITY;
    }
    if (found.get().length != recordSize) {
      return Status.STORE_UNAVAILABLE;
    }
    System.arraycopy(found.get(), 0, record, recordOffset, recordSize);
    return Status.OK;
  }

  @Override
  public Status replace(
      byte[] key,
      int keyOffset,
      int keySize,
      byte[] expected,
      int expectedOffset,
      int expectedSize,
      byte[] record,
      int recordOffset,
      int recordSize) {
    boolean isReplaced =
        store.replace(
            part(key, keyOffset, keySize),
            part(expected, expectedOffset, expectedSize),
            part(record, recordOffset, recordSize));
    return isReplaced ? Status.OK : Status.STORE_CONFLICT;
  }

  private static byte[] part(byte[] bytes, int offset, int size) {
    return Arrays.copyOfRange(bytes, offset, offset + size);
  }
}
