package example.mote;

import static example.mote.Calls.given;

import example.mote.core.Bytes;

/** Comparing secrets. */
public final class ConstantTime {
  private ConstantTime() {}

  /** Compares two byte strings, in a time that depends only on their lengths. */
  public static boolean equal(byte[] a, byte[] b) {
    given(a, b);
    return Bytes.equal(a, b);
  }
}
