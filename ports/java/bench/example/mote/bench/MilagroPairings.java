package example.mote.bench;

import static example.mote.bench.Operations.randomBytes;

import example.mote.Curve;
import java.util.Map;
import org.apache.milagro.amcl.RAND;

/** AMCL's pairings and M-Pin. Each curve has its own classes, so they are found by name. */
final class MilagroPairings {
  private static final Map<String, String> PACKAGES =
      Map.of(
          "bn254",
          "BN254",
          "bn254cx",
          "BN254CX",
          "fp256bn",
          "FP256BN",
          "bls12-381",
          "BLS381",
          "bls12-383-v3",
          "BLS383");
  private static final String MILAGRO = "milagro";
  private static final int SHA256 = 32;

  private final String prefix;

  private MilagroPairings(String name) {
    prefix = "org.apache.milagro.amcl." + name + ".";
  }

  static void add(Operations operations, Curve curve) throws Exception {
    if (PACKAGES.containsKey(curve.name())) {
      MilagroPairings peer = new MilagroPairings(PACKAGES.get(curve.name()));
      peer.addPairing(operations, curve);
      if (MotePairings.wantsMpin(operations, curve)) {
        peer.addMpin(operations, curve);
      }
    }
  }

  /** Finding the method takes a microsecond or two, of a call that takes a thousand. */
  private Object call(String type, String name, Object... arguments) throws Exception {
    return MilagroPeer.method(Class.forName(prefix + type), name).invoke(null, arguments);
  }

  private boolean mpin(String name, Object... arguments) throws Exception {
    return Operations.succeeded((int) call("MPIN", name, arguments) == 0);
  }

  private void addPairing(Operations operations, Curve curve) throws Exception {
    Object p = call("ECP", "generator");
    Object q = call("ECP2", "generator");
    operations.add(
        "pairing/" + curve, MILAGRO, i -> call("PAIR", "fexp", call("PAIR", "ate", q, p)));
  }

  private void addMpin(Operations operations, Curve curve) throws Exception {
    RAND random = MilagroPeer.random();
    int size = curve.fieldSize();
    int pointSize = curve.pointSize();
    byte[] name = randomBytes(32);
    byte[] share = new byte[size];
    byte[] secret = new byte[4 * size];
    byte[] token = new byte[pointSize];
    mpin("RANDOM_GENERATE", random, share);
    mpin("GET_SERVER_SECRET", share, secret);
    mpin("GET_CLIENT_SECRET", share, call("MPIN", "HASH_ID", SHA256, name, size), token);
    mpin("EXTRACT_PIN", SHA256, name, MotePairings.PIN, token);

    byte[] commitment = new byte[pointSize];
    byte[] proof = new byte[pointSize];
    Operations.Call<?> logIn =
        i ->
            mpin(
                "CLIENT",
                SHA256,
                0,
                name,
                random,
                new byte[size],
                MotePairings.PIN,
                token,
                proof,
                commitment,
                null,
                null,
                1,
                new byte[size]);
    logIn.on(0);
    operations.add("mpin-client/" + curve, MILAGRO, logIn);
    operations.add(
        "mpin-server/" + curve,
        MILAGRO,
        i ->
            mpin(
                "SERVER",
                SHA256,
                0,
                new byte[pointSize],
                null,
                new byte[size],
                secret,
                commitment,
                null,
                proof,
                null,
                null,
                name,
                1));
  }
}
