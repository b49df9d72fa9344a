"""What is inlined. Copying every kernel into every formula would multiply the time to compile."""

from tools.translator import build, ir, walk

_MOST_STATEMENTS = 4
_MOST_PRODUCTS = 25  # Above this, a call is as fast.


def _is_tuned(element: object, program: ir.Program) -> bool:
    """Whether a curve on the field is marked `tuned`, which gives it more than one comb."""
    for each in program.declarations():
        match each:
            case ir.Constant(value=ir.Instance(own, items, template)) if own is element:
                for parameter, item in zip(template.parameters, items, strict=True):
                    if parameter.name == "COMB_COUNT" and build.value_of(item) != 1:
                        return True
    return False


def _products(function: ir.Function) -> int:
    return sum(
        isinstance(each, ir.Binary) and each.operator == "*" and each.type == ir.I128
        for each in walk.expressions(function.body or [])
    )


def attributes(function: ir.Function, program: ir.Program) -> list[str]:
    field = function.owner
    if not isinstance(field, ir.Struct) or field.kind is not ir.Kind.ELEMENT:
        return ["@inline(__always)"] * function.is_inline
    is_short = len(list(walk.statements(function.body or []))) <= _MOST_STATEMENTS
    is_cheap = _products(function) > 0 and max(map(_products, field.methods)) <= _MOST_PRODUCTS
    is_inlined = is_short or (is_cheap and _is_tuned(field, program))
    return ["@inline(__always)" if is_inlined else "@inline(never)"]
