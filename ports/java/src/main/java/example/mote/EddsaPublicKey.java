package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.EddsaKeys.eddsaKeySize;
import static example.mote.core.EddsaKeys.eddsaPublicKeyDecode;
import static example.mote.core.EddsaKeys.eddsaPublicKeyEncode;
import static example.mote.core.EddsaVerify.eddsaVerify;
import static example.mote.core.EddsaVerify.eddsaVerifyStart;

import example.mote.core.EddsaTypes;
import java.util.function.Function;

/** An Ed25519 or Ed448 public key. Verification is cofactored, and strict about encodings. */
public final class EddsaPublicKey extends CurveValue {
  final EddsaTypes.EddsaPublicKey core = new EddsaTypes.EddsaPublicKey();

  EddsaPublicKey(Curve curve, Function<EddsaTypes.EddsaPublicKey, Status> maker) {
    super(curve);
    check(maker.apply(core));
  }

  /** Reads a key, and refuses one of small order. */
  public static EddsaPublicKey decode(Curve curve, byte[] bytes) {
    given(curve, bytes);
    return new EddsaPublicKey(curve, key -> eddsaPublicKeyDecode(key, curve.eddsaScheme(), bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(eddsaKeySize(curve().eddsaScheme()), bytes -> eddsaPublicKeyEncode(bytes, core));
  }

  /** Returns only if the signature is valid. */
  public void verify(byte[] message, byte[] signature) {
    given(message, signature);
    check(eddsaVerify(core, message, signature));
  }

  /** Starts to verify a message in chunks. */
  public EddsaVerifier startVerifying(byte[] signature) {
    given(signature);
    EddsaTypes.EddsaVerifier verifier = new EddsaTypes.EddsaVerifier();
    check(eddsaVerifyStart(verifier, core, signature));
    return new EddsaVerifier(verifier);
  }
}
