package example.mote;

import example.mote.core.X509Signature;
import java.util.List;

/** A kind of key with which an issuer may sign: one of the constants of {@link X509KeyTypes}. */
public final class X509KeyType {
  private final int index;

  X509KeyType(int index) {
    this.index = index;
  }

  /** Returns the kinds of this build. */
  public static List<X509KeyType> all() {
    return X509KeyTypes.ALL;
  }

  X509Signature.X509KeyType core() {
    return X509KeyTypes.load(index);
  }
}
