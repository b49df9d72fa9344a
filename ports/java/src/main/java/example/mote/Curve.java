package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.CurveFunctions.curveFieldSize;
import static example.mote.core.CurveFunctions.curveForm;
import static example.mote.core.CurveFunctions.curveName;
import static example.mote.core.CurveFunctions.curvePointSize;
import static example.mote.core.CurveFunctions.curveScalarSize;
import static example.mote.core.EddsaLookup.eddsaSchemeOf;
import static example.mote.core.Lookup.curveByName;
import static java.nio.charset.StandardCharsets.UTF_8;

import example.mote.core.CurveDescriptor;
import example.mote.core.Eddsa;
import java.util.List;
import java.util.Optional;

/** An elliptic curve: one of the constants of {@link Curves}. */
public final class Curve {
  private final int index;

  Curve(int index) {
    this.index = index;
  }

  /** Returns the curves of this build. */
  public static List<Curve> all() {
    return Curves.ALL;
  }

  /** Finds a curve by a name such as "p256", in any letter case. */
  public static Optional<Curve> byName(String name) {
    given(name);
    return of(curveByName(name.getBytes(UTF_8)));
  }

  static Optional<Curve> of(CurveDescriptor.Curve core) {
    return all().stream().filter(curve -> curve.core() == core).findAny();
  }

  /** Returns the name, such as "p256". */
  public String name() {
    return curveName(core());
  }

  /** Returns the shape of the curve's equation. */
  public Form form() {
    return curveForm(core());
  }

  /** Returns the length of a coordinate, and so of a shared secret. */
  public int fieldSize() {
    return curveFieldSize(core());
  }

  /** Returns the length of a scalar or a plain secret key: that of the group's order. */
  public int scalarSize() {
    return curveScalarSize(core());
  }

  /** Returns the length of a point: 04, x and y, or x alone on a Montgomery curve. */
  public int pointSize() {
    return curvePointSize(core());
  }

  /** Returns whether {@link EddsaSecretKey} works on this curve. */
  public boolean hasEddsa() {
    return eddsaSchemeOf(core()) != null;
  }

  CurveDescriptor.Curve core() {
    return Curves.load(index);
  }

  Eddsa.EddsaScheme eddsaScheme() {
    check(hasEddsa() ? Status.OK : Status.UNSUPPORTED_OPERATION);
    return eddsaSchemeOf(core());
  }

  @Override
  public String toString() {
    return name();
  }
}
