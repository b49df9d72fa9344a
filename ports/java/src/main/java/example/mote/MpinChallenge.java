package example.mote;

import static example.mote.Calls.given;

/** A three-pass login that waits for its proof. It takes one, even from two threads. */
public final class MpinChallenge {
  private final MpinServer server;
  private final MpinLogin login;
  private final byte[] bytes;

  MpinChallenge(MpinServer server, MpinLogin login, byte[] bytes) {
    this.server = server;
    this.login = login;
    this.bytes = bytes;
  }

  /** Returns the bytes to send to the client. */
  public byte[] encode() {
    return bytes.clone();
  }

  /** Returns only if the proof answers the challenge. Any proof spends it. */
  public MpinLogin check(byte[] proof) {
    given(proof);
    return server.checkProof(login, proof);
  }
}
