package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Xdh.xdh;
import static example.mote.core.Xdh.xdhGenerate;
import static example.mote.core.Xdh.xdhPublicKeyOf;
import static example.mote.core.Xdh.xdhSecretKeyDecode;
import static example.mote.core.Xdh.xdhSecretKeyEncode;

import example.mote.core.XdhTypes;
import java.security.SecureRandom;
import java.util.function.Function;

/** A secret key for RFC 7748's key agreement: X25519 on curve25519, or X448 on curve448. */
public final class XdhSecretKey extends CurveSecret {
  final XdhTypes.XdhSecretKey core;

  private XdhSecretKey(Curve curve, XdhTypes.XdhSecretKey core) {
    super(curve, core::wipe);
    this.core = core;
  }

  static XdhSecretKey make(Curve curve, Function<XdhTypes.XdhSecretKey, Status> maker) {
    given(curve);
    XdhTypes.XdhSecretKey core = new XdhTypes.XdhSecretKey();
    check(maker.apply(core));
    return new XdhSecretKey(curve, core);
  }

  /** Draws a new key from the system's generator. */
  public static XdhSecretKey generate(Curve curve) {
    return generate(curve, Entropy.SYSTEM);
  }

  /** Draws a new key. */
  public static XdhSecretKey generate(Curve curve, SecureRandom random) {
    return make(
        curve, key -> Entropy.lend(random, source -> xdhGenerate(key, curve.core(), source)));
  }

  /** Reads any {@link Curve#fieldSize} bytes. */
  public static XdhSecretKey decode(Curve curve, byte[] bytes) {
    given(bytes);
    return make(curve, key -> xdhSecretKeyDecode(key, curve.core(), bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(curve().fieldSize(), bytes -> use(() -> xdhSecretKeyEncode(bytes, core)));
  }

  /** Computes the public key. */
  public XdhPublicKey publicKey() {
    return new XdhPublicKey(curve(), key -> use(() -> xdhPublicKeyOf(key, core)));
  }

  /**
   * Returns the shared secret, or refuses a peer's key of small order. Pass the secret through a
   * {@link Kdf} to make a key.
   */
  public byte[] agree(XdhPublicKey peer) {
    given(peer);
    return exactly(curve().fieldSize(), shared -> use(() -> xdh(shared, core, peer.core)));
  }
}
