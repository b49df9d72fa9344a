"""A curve's instance: the C file that joins a field, the curve's constants and a template."""

from collections.abc import Callable
from functools import partial

from sympy.ntheory import is_quad_residue

from . import points
from .arithmetic import LAYOUTS
from .bounds import literal
from .description import Curve, byte_size
from .fields import Field
from .kernel import TABLE_SIZE, braces
from .reductions import unsigned_digits

DIGIT_WIDTHS = sorted({layout.digit_bits for layout in LAYOUTS}, reverse=True)
TEETH = 5


def _twos(number: int) -> int:
    return (number & -number).bit_length() - 1


def _digit_count(modulus: int, width: int) -> int:
    return 8 * byte_size(modulus) // width + 1


def _byte_table(name: str, data: bytes) -> str:
    values = ", ".join(f"0x{byte:02x}" for byte in data)
    return f"static const MOTE_ROM uint8_t {name}[{len(data)}] = {{{values}}};"


def _choice(branches: list[tuple[str, list[str]]]) -> list[str]:
    lines = []
    for index, (condition, body) in enumerate(branches):
        lines += [f"#{'elif' if index else 'if'} {condition}", *body]
    return [*lines, "#endif"]


def _modulus(name: str, modulus: int) -> list[str]:
    def digits(width: int) -> list[str]:
        count = _digit_count(modulus, width)
        tables = {"DIGITS": modulus, "R_SQUARED": pow(2, 2 * count * width, modulus)}
        return [
            *(
                f"static const MOTE_ROM mote_digit {name}_{suffix}[{count}] = "
                f"{braces(unsigned_digits(number, count, width))};"
                for suffix, number in tables.items()
            ),
            f"#define {name}_COUNT {count}",
            f"#define {name}_INVERSE {literal(-pow(modulus, -1, 1 << width) % (1 << width))}",
        ]

    return [
        _byte_table(f"{name}_BYTES", modulus.to_bytes(byte_size(modulus))),
        *_choice([(f"MOTE_DIGIT_WIDTH == {width}", digits(width)) for width in DIGIT_WIDTHS]),
        f"static const mote_modulus {name} = {{",
        f".bits = {modulus.bit_length()}, .size = {byte_size(modulus)}, .count = {name}_COUNT,",
        f".inverse = {name}_INVERSE, .bytes = {name}_BYTES, .digits = {name}_DIGITS,",
        f".r_squared = {name}_R_SQUARED,",
        "};",
        "",
    ]


def _oid(dotted: str) -> bytes:
    first, second, *rest = map(int, dotted.split("."))
    encoded = bytearray()
    for arc in (40 * first + second, *rest):
        groups = unsigned_digits(arc, max(-(-arc.bit_length() // 7), 1), 7)
        encoded += bytes([*(0x80 | group for group in reversed(groups[1:])), groups[0]])
    return bytes(encoded)


def _comb_shape(curve: Curve) -> tuple[int, int]:
    """More combs mean fewer doublings and a larger table."""
    count = 4 if curve.tuned else 1
    return count, -(-curve.order.bit_length() // (TEETH * count))


def _comb_table(curve: Curve) -> list[int]:
    """Entry e of a comb sums its teeth: the top one, and each other with the sign of a bit of e."""
    count, spacing = _comb_shape(curve)
    table = []
    tooth: points.Point = (curve.x, curve.y)
    for _ in range(count):
        teeth = []
        for _ in range(TEETH):
            teeth.append(tooth)
            tooth = points.multiply(curve, 1 << spacing, tooth)
        entries = []
        for index in range(TABLE_SIZE):
            entry = teeth[-1]
            for bit, term in enumerate(teeth[:-1]):
                entry = points.add(
                    curve, entry, term if index >> bit & 1 else points.negate(curve, term)
                )
            if entry is None:
                raise ValueError("the order is too small for a comb")
            entries.append(entry)
        table += [x for x, _ in entries] + [y for _, y in entries]
        if curve.form == "edwards":
            scale = curve.b * (2 if curve.signed_a == -1 else 1)
            table += [scale * x * y for x, y in entries]
    return table


def _elements(curve: Curve) -> dict[str, int]:
    """The field elements that the curve's template loads."""
    if curve.form == "montgomery":
        return {"CURVE_A": abs(curve.signed_a + 2) // 4}
    p = curve.prime
    non_square = next(n for n in range(2, p) if not is_quad_residue(n, p))
    elements = {"CURVE_B": curve.b, "ROOT_OF_UNITY": pow(non_square, p >> _twos(p - 1), p)}
    return {"CURVE_A": curve.a} | elements if curve.form == "weierstrass" else elements


def _loop_initialiser(prime: int, width: int, element: int) -> str:
    count = _digit_count(prime, width)
    digits = unsigned_digits((element << count * width) % prime, count, width)
    return f"{{.limbs = {braces(digits)}}}"


def _field_and_elements(curve: Curve, field: Field) -> list[str]:
    elements = _elements(curve)
    table = [] if curve.form == "montgomery" else _comb_table(curve)

    def branch(header: str, initialiser: Callable[[int], str], has_table: bool) -> list[str]:
        lines = [f'#include "field/{header}.h"']
        lines += [f"static const MOTE_ROM fe {k} = {initialiser(v)};" for k, v in elements.items()]
        if table and has_table:
            entries = "".join(f"{initialiser(element)},\n" for element in table)
            lines.append(f"static const MOTE_ROM fe COMB_TABLE[{len(table)}] = {{\n{entries}}};")
        return lines

    branches = []
    for width in DIGIT_WIDTHS:
        lines = branch("loop", partial(_loop_initialiser, curve.prime, width), False)
        branches.append((f"MOTE_SMALL && MOTE_DIGIT_WIDTH == {width}", lines))
    for layout in LAYOUTS:
        if kernel := field.kernels.get(layout):
            lines = branch(f"generated/{layout.name}/{field.name}", kernel.initialiser, True)
        else:
            lines = branch("loop", partial(_loop_initialiser, curve.prime, layout.digit_bits), True)
        branches.append((f"MOTE_LIMBS == {layout.condition}", lines))
    return _choice(branches)


def _parameters(curve: Curve) -> list[str]:
    size, small_a = byte_size(curve.prime), curve.signed_a
    if curve.form == "weierstrass" and small_a not in (0, -3):
        small_a = 1
    lines = [f"enum {{ FIELD_CAPACITY = {max(size, byte_size(curve.order))} }};"]
    lines.append(f"static const int32_t SMALL_A = {small_a};")
    if curve.form == "montgomery":
        return lines
    twos = _twos(curve.prime - 1)
    count, spacing = _comb_shape(curve)
    return [
        *lines,
        f"static const size_t TWO_ADICITY = {twos};",
        _byte_table("ROOT_EXPONENT", (curve.prime >> twos + 1).to_bytes(size)),
        "#if !MOTE_SMALL",
        f"static const size_t COMB_COUNT = {count};",
        f"static const size_t COMB_SPACING = {spacing};",
        "#endif",
    ]


def curve_bits(curve: Curve) -> int:
    """The least MOTE_MAX_CURVE_BITS that has room for the curve."""
    return max(curve.prime, curve.order).bit_length()


def instance_source(curve: Curve, field: Field) -> str:
    size = byte_size(curve.prime)
    is_montgomery = curve.form == "montgomery"
    generator = curve.x.to_bytes(size) + (b"" if is_montgomery else curve.y.to_bytes(size))
    oid = _oid(curve.oid) if curve.oid else b""
    return "\n".join(
        [
            '#include "curve/descriptor.h"',
            "",
            f"#if MOTE_MAX_CURVE_BITS >= {curve_bits(curve)}",
            "",
            *_modulus("PRIME", curve.prime),
            *_modulus("ORDER", curve.order),
            *_field_and_elements(curve, field),
            "",
            *_parameters(curve),
            "",
            f'#include "curve/{curve.form}.inc"',
            "",
            f'static const MOTE_ROM char NAME[] = "{curve.id}";',
            _byte_table("OID", oid or b"\0"),
            _byte_table("GENERATOR", generator),
            "",
            f"const mote_curve mote_curve_{curve.symbol} = {{",
            f".name = NAME, .name_size = {len(curve.id)}, .oid = OID, .oid_size = {len(oid)},",
            f".form = MOTE_FORM_{curve.form.upper()}, .cofactor_twos = {_twos(curve.cofactor)},",
            f".has_cofactor = {str(curve.cofactor > 1).lower()}, .prime = &PRIME, .order = &ORDER,",
            ".generator = GENERATOR, .operations = &OPERATIONS,",
            f".law = {'NULL' if is_montgomery else '&GROUP_LAW'},",
            "};",
            "",
            "#endif",
            "",
        ]
    )
