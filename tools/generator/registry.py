"""The public declarations of the curves, and the list that finds one at run time."""

from .description import Curve
from .instance import curve_bits


def _if_built(curve: Curve, text: str) -> str:
    return f"#if MOTE_MAX_CURVE_BITS >= {curve_bits(curve)}\n{text}\n#endif\n"


def header_source(curves: list[Curve]) -> str:
    lines = [
        "\n/* Larger curves are left out of the build, and buffers are sized to match. */",
        "#ifndef MOTE_MAX_CURVE_BITS",
        f"#define MOTE_MAX_CURVE_BITS {max(256, *map(curve_bits, curves))}",
        "#endif",
        "",
    ]
    for curve in curves:
        lines.append(
            f"/** {curve.id}: a {curve.prime.bit_length()}-bit {curve.form.title()} curve. */"
        )
        lines.append(f"extern const mote_curve mote_curve_{curve.symbol};")
    return "\n".join([*lines, ""])


def registry_source(curves: list[Curve]) -> str:
    entries = "".join(_if_built(curve, f"&mote_curve_{curve.symbol},") for curve in curves)
    return f"""#include "mote/curve.h"

static const mote_curve *const MOTE_ROM CURVES[] = {{
{entries}NULL,
}};

const mote_curve *mote_curve_at(size_t index) {{
    size_t position = 0;
    while (position < index && CURVES[position] != NULL) {{
        position++;
    }}
    return CURVES[position];
}}
"""
