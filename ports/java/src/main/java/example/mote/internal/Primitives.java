package example.mote.internal;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.Supplier;

/** Java's versions of the C source's primitives, and what builds its constants. */
public final class Primitives {
  private static final VarHandle BE32 =
      MethodHandles.byteArrayViewVarHandle(int[].class, BIG_ENDIAN);
  private static final VarHandle LE32 =
      MethodHandles.byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);
  private static final VarHandle BE64 =
      MethodHandles.byteArrayViewVarHandle(long[].class, BIG_ENDIAN);
  private static final VarHandle LE64 =
      MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

  private Primitives() {}

  /** Returns all ones for 1, and zero for 0. */
  public static int mask32(int bit) {
    return -bit;
  }

  public static long mask64(int bit) {
    return -(long) bit;
  }

  /** Marks a value computed from secrets as public, so that code may branch on it. */
  public static int declassify(int value) {
    return value;
  }

  /** Marks bytes computed from secrets as public. Only C's tests act on the mark. */
  public static void declassifyBytes(byte[] bytes, int offset, int size) {}

  public static long multiply32(int a, int b) {
    return Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b);
  }

  public static int loadBe32(byte[] bytes, int offset) {
    return (int) BE32.get(bytes, offset);
  }

  public static int loadLe32(byte[] bytes, int offset) {
    return (int) LE32.get(bytes, offset);
  }

  public static long loadBe64(byte[] bytes, int offset) {
    return (long) BE64.get(bytes, offset);
  }

  public static long loadLe64(byte[] bytes, int offset) {
    return (long) LE64.get(bytes, offset);
  }

  public static void storeBe32(byte[] bytes, int offset, int word) {
    BE32.set(bytes, offset, word);
  }

  public static void storeLe32(byte[] bytes, int offset, int word) {
    LE32.set(bytes, offset, word);
  }

  public static void storeBe64(byte[] bytes, int offset, long word) {
    BE64.set(bytes, offset, word);
  }

  public static void storeLe64(byte[] bytes, int offset, long word) {
    LE64.set(bytes, offset, word);
  }

  /** Returns the characters before the first zero. */
  public static String text(byte[] bytes, int offset) {
    int size = 0;
    while (bytes[offset + size] != 0) {
      size++;
    }
    return new String(bytes, offset, size, US_ASCII);
  }

  public static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }

  /** Reads a public constant. */
  public static byte[] hex(String digits) {
    byte[] bytes = new byte[digits.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(digits, 2 * i, 2 * i + 2, 16);
    }
    return bytes;
  }

  /** Gives each element of an array its own object, as a C array of structs has. */
  public static <T> T[] filled(T[] array, Supplier<T> maker) {
    for (int i = 0; i < array.length; i++) {
      array[i] = maker.get();
    }
    return array;
  }
}
