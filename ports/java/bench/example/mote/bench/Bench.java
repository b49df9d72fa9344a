package example.mote.bench;

import example.mote.Curve;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints the lines of docs/benchmarks.md. Each curve gets a JVM of its own, since what the JIT
 * compiler learns from one curve would change the code that it makes for the next.
 */
public final class Bench {
  private static final String GROUP = "mote.bench.group";
  private static final String SYMMETRIC = "symmetric";
  private static final String RSA = "rsa";

  private Bench() {}

  public static void main(String[] filters) throws Exception {
    String group = System.getProperty(GROUP);
    if (group != null) {
      operations(group, filters).time();
      return;
    }
    List<String> groups = new ArrayList<>(List.of(SYMMETRIC, RSA));
    Curve.all().forEach(curve -> groups.add(curve.name()));
    for (String each : groups) {
      if (!operations(each, filters).isEmpty()) {
        fork(each, filters);
      }
    }
  }

  private static Operations operations(String group, String[] filters) throws Exception {
    Operations operations = new Operations(filters);
    if (group.equals(SYMMETRIC)) {
      MoteOperations.addSymmetric(operations);
      JcaPeers.addSymmetric(operations);
    } else if (group.equals(RSA)) {
      RsaOperations.add(operations);
    } else {
      Curve curve = Curve.byName(group).orElseThrow();
      MoteOperations.addCurve(operations, curve);
      MilagroPairings.add(operations, curve);
      JcaPeers.addCurve(operations, group);
      MilagroPeer.addCurve(operations, group);
    }
    return operations;
  }

  private static void fork(String group, String[] filters) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of("-D" + GROUP + "=" + group, Bench.class.getName()));
    command.addAll(List.of(filters));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("the benchmark of " + group + " failed");
    }
  }
}
