package example.mote;

import static example.mote.Calls.given;

import example.mote.core.Random;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.Function;

/** Lends a {@link SecureRandom} to the core for one call. */
final class Entropy implements Random {
  static final SecureRandom SYSTEM = new SecureRandom();

  private final SecureRandom source;
  private RuntimeException failure;

  private Entropy(SecureRandom source) {
    this.source = source;
  }

  /** A failure of the source reaches the core as a status, so that the core wipes its secrets. */
  static Status lend(SecureRandom source, Function<Random, Status> call) {
    given(source);
    Entropy entropy = new Entropy(source);
    Status status = call.apply(entropy);
    if (entropy.failure != null) {
      throw new EntropyException(entropy.failure);
    }
    return status;
  }

  @Override
  public Status fill(byte[] bytes, int offset, int size) {
    byte[] drawn = new byte[size];
    try {
      source.nextBytes(drawn);
      System.arraycopy(drawn, 0, bytes, offset, size);
      return Status.OK;
    } catch (RuntimeException e) {
      failure = e;
      return Status.ENTROPY_FAILED;
    } finally {
      Arrays.fill(drawn, (byte) 0);
    }
  }
}
