package example.mote.bench;

import static example.mote.bench.Operations.inputs;
import static example.mote.bench.Operations.next;

import example.mote.BlsSecretKey;
import example.mote.Curve;
import example.mote.G2Point;
import example.mote.GtElement;
import example.mote.Hash;
import example.mote.Mpin;
import example.mote.MpinAuthority;
import example.mote.MpinClient;
import example.mote.MpinIdentity;
import example.mote.MpinRules;
import example.mote.MpinServer;
import example.mote.MpinStore;
import example.mote.Pairing;
import example.mote.Pairings;
import example.mote.Point;
import example.mote.Scalar;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Mote's pairings and their protocols, through its public API. */
final class MotePairings {
  static final int PIN = 1234;

  private static final String MOTE = "mote";
  private static final String BLS_SIGN = "bls-sign/bls12-381";
  private static final String BLS_VERIFY = "bls-verify/bls12-381";

  private MotePairings() {}

  static void add(Operations operations, Pairing pairing) throws Exception {
    if (operations.wants("pairing/" + pairing, "g2-mul/" + pairing, "gt-power/" + pairing)) {
      addGroups(operations, pairing);
    }
    if (wantsMpin(operations, pairing.curve())) {
      addMpin(operations, pairing);
    }
    if (pairing == Pairings.BLS12_381 && operations.wants(BLS_SIGN, BLS_VERIFY)) {
      addBls(operations);
    }
  }

  static boolean wantsMpin(Operations operations, Curve curve) {
    return Set.of("bn254", "bls12-381").contains(curve.name())
        && operations.wants("mpin-client/" + curve, "mpin-server/" + curve);
  }

  private static void addGroups(Operations operations, Pairing pairing) throws Exception {
    var scalars = inputs(i -> Scalar.generate(pairing.curve()));
    var p = inputs(i -> Point.multiplyGenerator(scalars.get(next(i))));
    var q = inputs(i -> G2Point.generator(pairing).multiply(scalars.get(i)));
    GtElement f = Pairing.pair(p.get(0), q.get(0));
    operations.add("pairing/" + pairing, MOTE, i -> Pairing.pair(p.get(i), q.get(i)));
    operations.add("g2-mul/" + pairing, MOTE, i -> q.get(i).multiply(scalars.get(i)));
    operations.add("gt-power/" + pairing, MOTE, i -> f.power(scalars.get(i)));
  }

  private static void addMpin(Operations operations, Pairing pairing) throws Exception {
    var names = Operations.messages();
    Operations.Call<MpinIdentity> identity =
        i -> MpinIdentity.ofVartime(pairing, Hash.SHA256, names.get(i));
    MpinAuthority authority = MpinAuthority.generate(pairing);
    var tokens =
        inputs(
            i -> Mpin.extractPin(identity.on(i), authority.issueClientSecret(identity.on(i)), PIN));
    Instant time = Instant.now();
    byte[] none = {};
    Operations.Call<List<byte[]>> logIn =
        i -> {
          try (MpinClient client = MpinClient.start(identity.on(i), tokens.get(i), PIN)) {
            return List.of(client.commitment(), client.sign(time, none));
          }
        };
    var sent = inputs(logIn);
    MpinRules rules = MpinRules.DEFAULT.withClock(() -> time);
    MpinServer server =
        MpinServer.of(pairing, authority.issueServerSecret(), new ForgetfulStore(), rules);
    operations.add("mpin-client/" + pairing, MOTE, logIn);
    operations.add(
        "mpin-server/" + pairing,
        MOTE,
        i -> server.verify(identity.on(i), sent.get(i).get(0), sent.get(i).get(1), time, none));
  }

  private static void addBls(Operations operations) throws Exception {
    var keys = inputs(i -> BlsSecretKey.generate());
    var publicKeys = inputs(i -> keys.get(i).publicKey());
    var messages = Operations.messages();
    Operations.Call<byte[]> sign = i -> keys.get(i).sign(messages.get(i));
    var signatures = inputs(sign);
    operations.add(BLS_SIGN, MOTE, sign);
    operations.add(
        BLS_VERIFY,
        MOTE,
        i -> {
          publicKeys.get(i).verify(messages.get(i), signatures.get(i));
          return true;
        });
  }

  /** Lets the same proofs in again. */
  private static final class ForgetfulStore implements MpinStore {
    @Override
    public Optional<byte[]> load(byte[] key) {
      return Optional.of(new byte[RECORD_SIZE]);
    }

    @Override
    public boolean replace(byte[] key, byte[] expected, byte[] record) {
      return true;
    }
  }
}
