package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.Client.mpinClientAgree;
import static example.mote.core.Client.mpinClientCommitment;
import static example.mote.core.Client.mpinClientOffer;
import static example.mote.core.Client.mpinClientPinCommitment;
import static example.mote.core.Client.mpinClientRespond;
import static example.mote.core.Client.mpinClientSign;
import static example.mote.core.Client.mpinClientStart;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.function.Function;

/**
 * One attempt to log in. It gives one proof, even to two threads, since two proofs for one
 * commitment would give away the client's secret. Close it if it is abandoned.
 */
public final class MpinClient extends Secret {
  private final MpinIdentity identity;
  private final example.mote.core.MpinClient core;

  private MpinClient(MpinIdentity identity, example.mote.core.MpinClient core) {
    super(core::wipe);
    this.identity = identity;
    this.core = core;
  }

  /** Starts an attempt at a server that needs no permits. */
  public static MpinClient start(MpinIdentity identity, byte[] token, int pin) {
    return start(identity, token, pin, new byte[0], 0);
  }

  /** Starts an attempt with the permit for a {@linkplain Mpin#date date}. */
  public static MpinClient start(
      MpinIdentity identity, byte[] token, int pin, byte[] permit, int date) {
    return start(identity, token, pin, permit, date, Entropy.SYSTEM);
  }

  /** Starts an attempt with a generator of your own. With date 0 the permit is empty. */
  public static MpinClient start(
      MpinIdentity identity, byte[] token, int pin, byte[] permit, int date, SecureRandom random) {
    given(identity, token, permit);
    var core = new example.mote.core.MpinClient();
    check(
        Entropy.lend(
            random,
            source -> mpinClientStart(core, identity.core, token, pin, permit, date, source)));
    return new MpinClient(identity, core);
  }

  /** Returns the commitment to send. Take it before the proof. */
  public byte[] commitment() {
    return point(commitment -> mpinClientCommitment(commitment, core));
  }

  /** Returns U, for {@link MpinLoginException#findPinError}. Take it before the proof. */
  public byte[] pinCommitment() {
    return point(commitment -> mpinClientPinCommitment(commitment, core));
  }

  /** Asks for M-Pin Full, once and before the proof: returns Z, to send with the commitment. */
  public byte[] offer() {
    return offer(Entropy.SYSTEM);
  }

  /** The same, with a generator of your own. */
  public byte[] offer(SecureRandom random) {
    return point(offer -> Entropy.lend(random, source -> mpinClientOffer(offer, core, source)));
  }

  /**
   * Returns the proof for a server's challenge, which spends the commitment. Whoever chooses the
   * challenge can make the proof a signature, so answer only an authenticated server.
   */
  public byte[] respond(byte[] challenge) {
    given(challenge);
    return point(proof -> mpinClientRespond(proof, core, challenge));
  }

  /**
   * Returns a one-pass proof for a time, in whole seconds, and a message, which spends the
   * commitment. An empty message is a plain login.
   */
  public byte[] sign(Instant time, byte[] message) {
    given(message);
    int seconds = Mpin.seconds(time);
    return point(proof -> mpinClientSign(proof, core, seconds, message));
  }

  /** Ends M-Pin Full with the server's reply, after an offer and a proof. Wipes the attempt. */
  public synchronized MpinSession agree(byte[] reply) {
    given(reply);
    return MpinSession.make(session -> use(() -> mpinClientAgree(session, core, reply)));
  }

  private synchronized byte[] point(Function<byte[], Status> call) {
    return use(() -> identity.point(call));
  }
}
