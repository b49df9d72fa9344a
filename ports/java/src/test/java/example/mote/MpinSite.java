package example.mote;

import static example.mote.Samples.bytes;
import static example.mote.Samples.random;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.function.Supplier;

/** An authority, a server and one enrolled client, at a fixed time. */
final class MpinSite {
  static final int PIN = 1234;
  static final Instant NOW = Instant.ofEpochSecond(1_800_000_000);

  final MpinIdentity identity = MpinIdentity.ofVartime(Pairings.BN254, Hash.SHA256, bytes(9));
  final MpinAuthority authority = MpinAuthority.generate(Pairings.BN254, random());
  final MpinMemoryStore store = new MpinMemoryStore();
  final MpinServer server = server(store);
  private final byte[] token =
      Mpin.extractPin(identity, authority.issueClientSecret(identity), PIN);
  private final SecureRandom random = random();

  MpinSite() {
    store.enrol(identity);
  }

  MpinServer server(MpinStore store) {
    MpinRules rules = MpinRules.DEFAULT.withClock(() -> NOW);
    return MpinServer.of(Pairings.BN254, authority.issueServerSecret(), store, rules);
  }

  MpinClient client(int pin) {
    return MpinClient.start(identity, token, pin, bytes(0), 0, random);
  }

  /** Makes a one-pass proof, and returns the call that sends it. */
  Supplier<MpinLogin> login(MpinServer to, int pin) {
    MpinClient client = client(pin);
    byte[] commitment = client.commitment();
    byte[] proof = client.sign(NOW, bytes(0));
    return () -> to.verify(identity, commitment, proof, NOW, bytes(0));
  }
}
