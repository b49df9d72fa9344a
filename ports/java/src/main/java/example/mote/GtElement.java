package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.GtFunctions.gtDecode;
import static example.mote.core.GtFunctions.gtEncode;
import static example.mote.core.GtFunctions.gtInvert;
import static example.mote.core.GtFunctions.gtIsOne;
import static example.mote.core.GtFunctions.gtMultiply;
import static example.mote.core.GtFunctions.gtPower;

import example.mote.core.PairingTypes;
import java.util.function.Function;

/** An element of the group in which a pairing's results lie. */
public final class GtElement extends CurveValue {
  private final PairingTypes.Gt core = new PairingTypes.Gt();
  private final Pairing pairing;

  GtElement(Pairing pairing, Function<PairingTypes.Gt, Status> maker) {
    super(pairing.curve());
    this.pairing = pairing;
    check(maker.apply(core));
  }

  /** Reads an element, and checks that it is in GT and is not 1. */
  public static GtElement decode(Pairing pairing, byte[] bytes) {
    given(pairing, bytes);
    return new GtElement(pairing, element -> gtDecode(element, pairing.core(), bytes));
  }

  /** Returns the pairing. */
  public Pairing pairing() {
    return pairing;
  }

  /** Returns {@link Pairing#gtSize} bytes, as AMCL has them. */
  @Override
  public byte[] encode() {
    return exactly(pairing.gtSize(), bytes -> gtEncode(bytes, core));
  }

  /** Returns the product. */
  public GtElement multiply(GtElement other) {
    given(other);
    return changed(element -> gtMultiply(element, other.core));
  }

  /** Returns the inverse. */
  public GtElement invert() {
    return changed(element -> gtInvert(element));
  }

  /** Returns a power, in constant time. */
  public GtElement power(Scalar exponent) {
    given(exponent);
    return changed(element -> exponent.use(() -> gtPower(element, exponent.core)));
  }

  /** Returns whether the element is 1. */
  public boolean isOne() {
    return gtIsOne(core);
  }

  private GtElement changed(Function<PairingTypes.Gt, Status> change) {
    return new GtElement(
        pairing,
        element -> {
          element.set(core);
          return change.apply(element);
        });
  }
}
