package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.Xdh.xdhPublicKeyDecode;
import static example.mote.core.Xdh.xdhPublicKeyEncode;

import example.mote.core.XdhTypes;
import java.util.function.Function;

/** An X25519 or X448 public key. */
public final class XdhPublicKey extends CurveValue {
  final XdhTypes.XdhPublicKey core = new XdhTypes.XdhPublicKey();

  XdhPublicKey(Curve curve, Function<XdhTypes.XdhPublicKey, Status> maker) {
    super(curve);
    check(maker.apply(core));
  }

  /** Reads any {@link Curve#fieldSize} bytes. */
  public static XdhPublicKey decode(Curve curve, byte[] bytes) {
    given(curve, bytes);
    return new XdhPublicKey(curve, key -> xdhPublicKeyDecode(key, curve.core(), bytes));
  }

  @Override
  public byte[] encode() {
    return exactly(curve().fieldSize(), bytes -> xdhPublicKeyEncode(bytes, core));
  }
}
