package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.EddsaKeys.eddsaGenerate;
import static example.mote.core.EddsaKeys.eddsaKeySize;
import static example.mote.core.EddsaKeys.eddsaPublicKeyOf;
import static example.mote.core.EddsaKeys.eddsaSecretKeyDecode;
import static example.mote.core.EddsaKeys.eddsaSecretKeyEncode;
import static example.mote.core.EddsaSign.eddsaSign;
import static example.mote.core.EddsaSign.eddsaSignStart;

import example.mote.core.EddsaTypes;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.Function;

/** A secret key for RFC 8032's signatures: Ed25519, or Ed448 with an empty context. */
public final class EddsaSecretKey extends CurveSecret {
  final EddsaTypes.EddsaSecretKey core;

  private EddsaSecretKey(Curve curve, EddsaTypes.EddsaSecretKey core) {
    super(curve, core::wipe);
    this.core = core;
  }

  static EddsaSecretKey make(Curve curve, Function<EddsaTypes.EddsaSecretKey, Status> maker) {
    given(curve);
    EddsaTypes.EddsaSecretKey core = new EddsaTypes.EddsaSecretKey();
    check(maker.apply(core));
    return new EddsaSecretKey(curve, core);
  }

  /** Draws a new key from the system's generator. */
  public static EddsaSecretKey generate(Curve curve) {
    return generate(curve, Entropy.SYSTEM);
  }

  /** Draws a new key. */
  public static EddsaSecretKey generate(Curve curve, SecureRandom random) {
    return make(
        curve,
        key -> Entropy.lend(random, source -> eddsaGenerate(key, curve.eddsaScheme(), source)));
  }

  /** Reads a seed, of 32 bytes for Ed25519 and 57 for Ed448. */
  public static EddsaSecretKey decode(Curve curve, byte[] bytes) {
    given(bytes);
    return make(curve, key -> eddsaSecretKeyDecode(key, curve.eddsaScheme(), bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(
        eddsaKeySize(curve().eddsaScheme()), bytes -> use(() -> eddsaSecretKeyEncode(bytes, core)));
  }

  /** Returns the public key. */
  public EddsaPublicKey publicKey() {
    return new EddsaPublicKey(curve(), key -> use(() -> eddsaPublicKeyOf(key, core)));
  }

  /** Signs a message. */
  public byte[] sign(byte[] message) {
    given(message);
    // The message is read twice. If another thread changed it between, the key would leak.
    byte[] steady = message.clone();
    try {
      return exactly(signatureSize(), signature -> use(() -> eddsaSign(signature, core, steady)));
    } finally {
      Arrays.fill(steady, (byte) 0);
    }
  }

  /** Starts to sign a message in chunks. */
  public EddsaSigner startSigning() {
    EddsaTypes.EddsaSigner signer = new EddsaTypes.EddsaSigner();
    check(use(() -> eddsaSignStart(signer, core)));
    return new EddsaSigner(signer, signatureSize());
  }

  private int signatureSize() {
    return 2 * eddsaKeySize(curve().eddsaScheme());
  }
}
