package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Ec.ecGenerate;
import static example.mote.core.Ec.ecPublicKeyOf;
import static example.mote.core.Ec.ecSecretKeyDecode;
import static example.mote.core.Ec.ecSecretKeyEncode;
import static example.mote.core.Ec.ecdh;

import example.mote.core.EcTypes;
import java.security.SecureRandom;
import java.util.function.Function;

/** A plain secret key, for ECDH, {@link Ecdsa} and {@link Ecies}: a scalar that is not zero. */
public final class EcSecretKey extends CurveSecret {
  final EcTypes.EcSecretKey core;

  private EcSecretKey(Curve curve, EcTypes.EcSecretKey core) {
    super(curve, core::wipe);
    this.core = core;
  }

  static EcSecretKey make(Curve curve, Function<EcTypes.EcSecretKey, Status> maker) {
    given(curve);
    EcTypes.EcSecretKey core = new EcTypes.EcSecretKey();
    check(maker.apply(core));
    return new EcSecretKey(curve, core);
  }

  /** Draws a new key from the system's generator. */
  public static EcSecretKey generate(Curve curve) {
    return generate(curve, Entropy.SYSTEM);
  }

  /** Draws a new key. */
  public static EcSecretKey generate(Curve curve, SecureRandom random) {
    return make(
        curve, key -> Entropy.lend(random, source -> ecGenerate(key, curve.core(), source)));
  }

  /** Reads {@link Curve#scalarSize} big-endian bytes. */
  public static EcSecretKey decode(Curve curve, byte[] bytes) {
    given(bytes);
    return make(curve, key -> ecSecretKeyDecode(key, curve.core(), bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(curve().scalarSize(), bytes -> use(() -> ecSecretKeyEncode(bytes, core)));
  }

  /** Computes the public key. */
  public EcPublicKey publicKey() {
    return new EcPublicKey(curve(), key -> use(() -> ecPublicKeyOf(key, core)));
  }

  /** ECDH: returns the shared x coordinate. Pass it through a {@link Kdf} to make a key. */
  public byte[] agree(EcPublicKey peer) {
    given(peer);
    return exactly(curve().fieldSize(), shared -> use(() -> ecdh(shared, core, peer.core)));
  }
}
