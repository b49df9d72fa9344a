package example.mote.driver;

import example.mote.Curve;
import example.mote.Hash;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The arguments of one request, which are taken from left to right, and its outputs. */
final class Request {
  private final Iterator<String> words;
  private final StringBuilder answer = new StringBuilder("ok");

  Request(String line) {
    words = Arrays.asList(line.split(" ", -1)).iterator();
  }

  static final class UnsupportedException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  void require(boolean isSupported) {
    if (!isSupported) {
      throw new UnsupportedException();
    }
  }

  <T> T known(Optional<T> found) {
    return found.orElseThrow(UnsupportedException::new);
  }

  boolean hasMore() {
    return words.hasNext();
  }

  String word() {
    require(hasMore());
    return words.next();
  }

  private <T> T parsed(Function<String, T> parser) {
    try {
      return parser.apply(word());
    } catch (IllegalArgumentException e) {
      throw new UnsupportedException();
    }
  }

  byte[] bytes() {
    return parsed(word -> word.equals("-") ? new byte[0] : HexFormat.of().parseHex(word));
  }

  /** Takes several byte strings, and joins them. */
  byte[] joined(int count) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (int i = 0; i < count; i++) {
      all.writeBytes(bytes());
    }
    return all.toByteArray();
  }

  int number() {
    return parsed(Integer::parseInt);
  }

  <T extends Enum<T>> T choice(Class<T> type) {
    return parsed(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_')));
  }

  Hash hash() {
    return known(Hash.byName(word()));
  }

  Curve curve() {
    return known(Curve.byName(word()));
  }

  Curve eddsaCurve() {
    return known(Optional.of(curve()).filter(Curve::hasEddsa));
  }

  /** A source that gives out the next argument, and fails when that runs out. */
  @SuppressWarnings("serial")
  SecureRandom random() {
    ByteBuffer left = ByteBuffer.wrap(bytes());
    return new SecureRandom() {
      @Override
      public void nextBytes(byte[] bytes) {
        left.get(bytes);
      }
    };
  }

  void give(String word) {
    answer.append(' ').append(word);
  }

  void give(byte[] bytes) {
    give(bytes.length == 0 ? "-" : HexFormat.of().formatHex(bytes));
  }

  String answer() {
    return answer.toString();
  }
}
