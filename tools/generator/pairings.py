"""The instances of the templates in src/pairing: G2, the pairing, and the maps to curves."""

from .constants import (
    Elements,
    borrowed_modulus,
    byte_table,
    capacity,
    field_and_elements,
    instance_file,
    root_exponent,
)
from .description import Curve, Map, Pairing, byte_size
from .fields import Field
from .pairing_validation import twist_coefficient
from .quadratic import Fp2
from .splitter import splitter

# The steps of src/pairing/descriptor.h.
DOUBLE, ADD, SUBTRACT, ADD_IMAGE, SUBTRACT_IMAGE = range(5)


def _steps(number: int) -> list[int]:
    """The non-adjacent form, but that a leading 3 stays 2 + 1."""
    steps: list[int] = []
    while number > 1:
        if number % 2 == 0:
            step, number = DOUBLE, number // 2
        elif number % 4 == 1 or number == 3:
            step, number = ADD, number - 1
        else:
            step, number = SUBTRACT, number + 1
        steps.append(step)
    return steps[::-1]


def _loop_steps(pairing: Pairing) -> list[int]:
    if pairing.family == "bn":
        # With a negative seed, the loop runs on the negated point.
        last = [ADD_IMAGE, SUBTRACT_IMAGE] if pairing.seed > 0 else [SUBTRACT_IMAGE, ADD_IMAGE]
        return [*_steps(abs(6 * pairing.seed + 2)), *last]
    return _steps(abs(pairing.seed))


def _flatten(*elements: Fp2) -> list[int]:
    return [part for element in elements for part in element.parts]


def _frobenius(pairing: Pairing) -> Fp2:
    return pairing.xi ** ((pairing.xi.prime - 1) // 6)


def _twist_elements(curve: Curve, pairing: Pairing) -> Elements:
    factor = _frobenius(pairing) ** (-1 if pairing.twist == "m" else 1)
    return {
        "TWIST_3B": _flatten(twist_coefficient(curve, pairing) * 3),
        "TWIST_FROBENIUS": _flatten(factor**2, factor**3),
    }


def _opening(curve: Curve, field: Field, elements: Elements) -> list[str]:
    return [*borrowed_modulus(curve), *field_and_elements(field, elements, {}), "", capacity(curve)]


def _twist_source(curve: Curve, pairing: Pairing, field: Field) -> str:
    size = byte_size(curve.prime)
    seed_steps, loop_steps = _steps(abs(pairing.seed)), _loop_steps(pairing)
    lines = [
        *_opening(curve, field, _twist_elements(curve, pairing)),
        root_exponent(curve.prime),
        "",
        '#include "pairing/g2_points.inc"',
        "",
        byte_table("SEED_STEPS", bytes(seed_steps)),
        byte_table("LOOP_STEPS", bytes(loop_steps)),
        byte_table("COFACTOR", curve.cofactor.to_bytes(byte_size(curve.cofactor))),
        byte_table("GENERATOR", pairing.x.to_bytes(size) + pairing.y.to_bytes(size)),
        "#if !MOTE_SMALL",
        *splitter(curve.order, curve.prime % curve.order, 4),
        "#endif",
        "",
        "static const mote_family FAMILY = {",
        f".curve = &mote_curve_{curve.symbol}, .is_bn = {str(pairing.family == 'bn').lower()},",
        f".is_seed_negative = {str(pairing.seed < 0).lower()},",
        f".seed_steps = SEED_STEPS, .seed_step_count = {len(seed_steps)},",
        f".loop_steps = LOOP_STEPS, .loop_step_count = {len(loop_steps)},",
        f".cofactor = COFACTOR, .cofactor_bits = {curve.cofactor.bit_length()},",
        ".g2_generator = GENERATOR,",
        "#if !MOTE_SMALL\n.splitter = &SPLITTER,\n#endif",
        "};",
        "",
        f"const mote_twist mote_twist_{curve.symbol} = {{",
        ".family = &FAMILY, .group = &GROUP, .operations = &TWIST_OPERATIONS,",
        "};",
    ]
    return instance_file(curve, "pairing/descriptor.h", lines)


def _miller_source(curve: Curve, pairing: Pairing, field: Field) -> str:
    elements = _twist_elements(curve, pairing)
    elements["FROBENIUS"] = _flatten(*(_frobenius(pairing) ** k for k in range(1, 6)))
    lines = [
        *_opening(curve, field, elements),
        f"static const size_t XI_REAL = {pairing.xi.parts[0]};",
        f"static const bool IS_M_TWIST = {str(pairing.twist == 'm').lower()};",
        "",
        '#include "pairing/miller.inc"',
        "",
        f"extern const mote_twist mote_twist_{curve.symbol};",
        "",
        f"const mote_pairing mote_pairing_{curve.symbol} = {{",
        f".twist = &mote_twist_{curve.symbol}, .gt = &GROUP, .miller = &MILLER,",
        "};",
    ]
    return instance_file(curve, "pairing/descriptor.h", lines)


def _map_record(curve: Curve, name: str, swu: Map, degree: int) -> list[str]:
    elements = [swu.a, swu.b, swu.z, swu.scale, *swu.kernel]
    table = b"".join(element.to_bytes(byte_size(curve.prime)) for element in elements)
    return [
        "",
        byte_table(f"{name.upper()}_ELEMENTS", table),
        f"static const mote_map_constants {name.upper()}_CONSTANTS = {{",
        f".curve = &mote_curve_{curve.symbol}, .degree = {degree},",
        f".constants = {name.upper()}_ELEMENTS, .kernel_count = {len(swu.kernel)},",
        "};",
        f"const mote_map mote_{name}_{curve.symbol} = {{",
        f".constants = &{name.upper()}_CONSTANTS, .operations = &MAP,",
        "};",
    ]


def pairing_sources(curve: Curve, field: Field) -> dict[str, str]:
    """The curve's files, by the suffix of their names."""
    sources, maps = {}, _map_record(curve, "map", curve.map, 1) if curve.map else []
    if pairing := curve.pairing:
        sources["g2"] = _twist_source(curve, pairing, field)
        sources["gt"] = _miller_source(curve, pairing, field)
        maps += _map_record(curve, "twist_map", pairing.map, 2) if pairing.map else []
    if maps:
        template = [root_exponent(curve.prime), "", '#include "pairing/swu.inc"']
        lines = [*_opening(curve, field, {}), *template, *maps]
        sources["map"] = instance_file(curve, "pairing/map.h", lines)
    return sources
