package example.mote.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The operations to time, each with its implementations. */
final class Operations {
  /** How many keys and messages a curve's operation goes round. */
  static final int INPUTS = 32;

  static final Map<String, Integer> SIZES = new LinkedHashMap<>();

  static {
    SIZES.put("64B", 64);
    SIZES.put("16KiB", 16 << 10);
  }

  private static final long MILLISECOND = 1_000_000;
  private static final long QUIET_TIME = 100 * MILLISECOND;
  private static final long MAX_WARM_UP = 3000 * MILLISECOND;
  private static final int BATCHES = 60;
  private static final SplittableRandom RANDOM = new SplittableRandom(1);

  /** Keeps each result, so that the compiler must compute it. */
  static volatile Object sink;

  private final List<String> filters;
  private final Map<String, Map<String, Call<?>>> calls = new LinkedHashMap<>();

  /** One call, on the input with this index. */
  interface Call<T> {
    T on(int index) throws Exception;
  }

  Operations(String[] filters) {
    this.filters = List.of(filters);
  }

  static byte[] randomBytes(int size) {
    byte[] bytes = new byte[size];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  static <T> List<T> inputs(Call<T> maker) throws Exception {
    List<T> made = new ArrayList<>();
    for (int i = 0; i < INPUTS; i++) {
      made.add(maker.on(i));
    }
    return made;
  }

  static List<byte[]> messages() throws Exception {
    return inputs(i -> randomBytes(32));
  }

  static int next(int index) {
    return (index + 1) % INPUTS;
  }

  /** A peer's verdict, which must be good: timing a refusal would mean nothing. */
  static boolean succeeded(boolean isGood) {
    if (!isGood) {
      throw new IllegalStateException("a peer refused its own input");
    }
    return true;
  }

  boolean wants(String... operations) {
    return filters.isEmpty()
        || Stream.of(operations).anyMatch(name -> filters.stream().anyMatch(name::contains));
  }

  void add(String operation, String implementation, Call<?> call) {
    if (wants(operation)) {
      calls.computeIfAbsent(operation, name -> new LinkedHashMap<>()).put(implementation, call);
    }
  }

  boolean isEmpty() {
    return calls.isEmpty();
  }

  void time() throws Exception {
    for (var operation : calls.entrySet()) {
      Map<String, Double> best = new LinkedHashMap<>();
      for (var each : operation.getValue().entrySet()) {
        best.put(each.getKey(), warmUp(each.getValue()));
      }
      for (int round = 0; round < BATCHES; round++) {
        for (var each : operation.getValue().entrySet()) {
          best.merge(each.getKey(), batch(each.getValue(), MILLISECOND), Math::min);
        }
      }
      best.forEach(
          (name, time) ->
              System.out.printf(Locale.ROOT, "%s\t%s\t%.3f%n", operation.getKey(), name, time));
    }
  }

  /** Calls until the JIT compiler has been idle for a while. */
  private static double warmUp(Call<?> call) throws Exception {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long start = System.nanoTime();
    while (true) {
      long spent = compiler.getTotalCompilationTime();
      double time = batch(call, QUIET_TIME);
      if (compiler.getTotalCompilationTime() == spent || System.nanoTime() - start > MAX_WARM_UP) {
        return time;
      }
    }
  }

  /** Returns the mean microseconds of the calls that fill this many nanoseconds. */
  private static double batch(Call<?> call, long duration) throws Exception {
    long start = System.nanoTime();
    long elapsed = 0;
    int count = 0;
    while (elapsed < duration) {
      // The clock is read less often as the calls prove short.
      for (int end = count + 1 + count / 8; count < end; count++) {
        sink = call.on(count % INPUTS);
      }
      elapsed = System.nanoTime() - start;
    }
    return elapsed / 1000.0 / count;
  }
}
