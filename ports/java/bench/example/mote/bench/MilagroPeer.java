package example.mote.bench;

import static example.mote.bench.Operations.inputs;
import static example.mote.bench.Operations.next;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.milagro.amcl.RAND;

/** AMCL, which has a copy of one class for each curve, with no type in common. */
final class MilagroPeer {
  private static final Map<String, String> PACKAGES =
      Map.of(
          "curve25519", "C25519",
          "p256", "NIST256",
          "p384", "NIST384",
          "p521", "NIST521",
          "secp256k1", "SECP256K1",
          "brainpoolp256t1", "BRAINPOOL",
          "frp256v1", "ANSSI",
          "hifive", "HIFIVE",
          "curve41417", "C41417",
          "ed448_amcl", "GOLDILOCKS");
  private static final String MILAGRO = "milagro";
  private static final int SHA256 = 32;

  private final Class<?> ecdh;

  private MilagroPeer(String name) throws Exception {
    ecdh = Class.forName("org.apache.milagro.amcl." + name + ".ECDH");
  }

  static void addCurve(Operations operations, String curve) throws Exception {
    if (PACKAGES.containsKey(curve)) {
      new MilagroPeer(PACKAGES.get(curve)).add(operations, curve);
    }
  }

  static Method method(Class<?> type, String name) {
    return Arrays.stream(type.getMethods())
        .filter(m -> m.getName().equals(name))
        .findAny()
        .orElseThrow();
  }

  static RAND random() {
    RAND random = new RAND();
    random.seed(32, Operations.randomBytes(32));
    return random;
  }

  private static boolean call(Method method, Object... arguments) throws Exception {
    return Operations.succeeded((int) method.invoke(null, arguments) == 0);
  }

  private void add(Operations operations, String curve) throws Exception {
    int size = ecdh.getField("EFS").getInt(null);
    RAND random = random();
    List<byte[]> secrets = inputs(i -> new byte[size]);
    List<byte[]> points = inputs(i -> new byte[2 * size + 1]);
    inputs(i -> call(method(ecdh, "KEY_PAIR_GENERATE"), random, secrets.get(i), points.get(i)));

    Method agree = method(ecdh, "SVDP_DH");
    boolean isXdh = curve.equals("curve25519");
    operations.add(
        (isXdh ? "xdh/" : "ecdh/") + curve,
        MILAGRO,
        i -> call(agree, secrets.get(i), points.get(next(i)), new byte[size]));
    if (isXdh) {
      return;
    }

    Method sign = method(ecdh, "SP_DSA");
    Method verify = method(ecdh, "VP_DSA");
    List<byte[]> messages = Operations.messages();
    List<byte[]> r = inputs(i -> new byte[size]);
    List<byte[]> s = inputs(i -> new byte[size]);
    Operations.Call<?> signing =
        i -> call(sign, SHA256, random, secrets.get(i), messages.get(i), r.get(i), s.get(i));
    inputs(signing);
    operations.add("ecdsa-sign/" + curve, MILAGRO, signing);
    operations.add(
        "ecdsa-verify/" + curve,
        MILAGRO,
        i -> call(verify, SHA256, points.get(i), messages.get(i), r.get(i), s.get(i)));
  }
}
