package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Identity.mpinIdentifyVartime;
import static example.mote.core.Identity.mpinIdentityHash;

import example.mote.core.Mpin;
import java.util.function.Function;

/** A client's name, hashed for one pairing and one hash. It never changes. */
public final class MpinIdentity {
  final Mpin.MpinIdentity core = new Mpin.MpinIdentity();
  private final Pairing pairing;

  private MpinIdentity(Pairing pairing) {
    this.pairing = pairing;
  }

  /** Hashes a name, in a time that depends on it. */
  public static MpinIdentity ofVartime(Pairing pairing, Hash hash, byte[] name) {
    given(pairing, hash, name);
    MpinIdentity identity = new MpinIdentity(pairing);
    check(mpinIdentifyVartime(identity.core, pairing.core(), hash.core(), name));
    return identity;
  }

  /** Returns the pairing. */
  public Pairing pairing() {
    return pairing;
  }

  /** Returns the name's hash, which is the identity's key in an {@link MpinStore}. */
  public byte[] storeKey() {
    return exactly(pairing.curve().fieldSize(), digest -> mpinIdentityHash(digest, core));
  }

  /** Returns the output of a call that writes a point of this identity's curve. */
  byte[] point(Function<byte[], Status> call) {
    return exactly(pairing.curve().pointSize(), call);
  }
}
