package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.exactly;
import static example.mote.Calls.given;
import static example.mote.core.G2Functions.g2Add;
import static example.mote.core.G2Functions.g2Decode;
import static example.mote.core.G2Functions.g2Encode;
import static example.mote.core.G2Functions.g2Generator;
import static example.mote.core.G2Functions.g2IsIdentity;
import static example.mote.core.G2Functions.g2Multiply;
import static example.mote.core.G2Functions.g2Negate;
import static example.mote.core.G2Functions.g2Prepare;
import static example.mote.core.G2Functions.g2PreparedSize;

import example.mote.core.PairingTypes;
import java.util.Arrays;
import java.util.function.Function;

/** A point of a pairing's second group. */
public final class G2Point extends CurveValue {
  final PairingTypes.G2 core = new PairingTypes.G2();
  private final Pairing pairing;

  G2Point(Pairing pairing, Function<PairingTypes.G2, Status> maker) {
    super(pairing.curve());
    this.pairing = pairing;
    check(maker.apply(core));
  }

  /** Returns the group's generator. */
  public static G2Point generator(Pairing pairing) {
    given(pairing);
    return new G2Point(
        pairing,
        point -> {
          g2Generator(point, pairing.core());
          return Status.OK;
        });
  }

  /** Reads a point, and checks that it is in G2 and is not infinity. */
  public static G2Point decode(Pairing pairing, byte[] bytes) {
    given(pairing, bytes);
    return new G2Point(pairing, point -> g2Decode(point, pairing.core(), bytes));
  }

  /** Returns the pairing. */
  public Pairing pairing() {
    return pairing;
  }

  /** Returns x and then y, each with its real part first. The point at infinity has no encoding. */
  @Override
  public byte[] encode() {
    return exactly(pairing.g2Size(), bytes -> g2Encode(bytes, core));
  }

  /** Returns the sum. */
  public G2Point add(G2Point other) {
    given(other);
    return changed(point -> g2Add(point, other.core));
  }

  /** Returns the negative. */
  public G2Point negate() {
    return changed(point -> g2Negate(point));
  }

  /** Returns a multiple, in constant time. */
  public G2Point multiply(Scalar scalar) {
    given(scalar);
    return changed(point -> scalar.use(() -> g2Multiply(point, scalar.core)));
  }

  /** Returns whether the point is at infinity. */
  public boolean isIdentity() {
    return g2IsIdentity(core);
  }

  /** Does the part of a pairing that depends on this finite point alone. */
  public Prepared prepare() {
    return new Prepared(
        exactly(g2PreparedSize(pairing.core()), lines -> g2Prepare(lines, core)), pairing);
  }

  @Override
  byte[] comparable() {
    return isIdentity() ? new byte[0] : encode();
  }

  private G2Point changed(Function<PairingTypes.G2, Status> change) {
    return new G2Point(
        pairing,
        point -> {
          point.set(core);
          return change.apply(point);
        });
  }

  /** A point that is ready for a {@link PairingProduct}. It is as secret as the point. */
  public static final class Prepared extends Secret {
    final byte[] lines;
    final Pairing pairing;

    private Prepared(byte[] lines, Pairing pairing) {
      super(() -> Arrays.fill(lines, (byte) 0));
      this.lines = lines;
      this.pairing = pairing;
    }
  }
}
