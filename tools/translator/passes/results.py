"""Primitives with two results, for languages that can return both."""

from tools.translator import build, ir, walk


def unpack_results(program: ir.Program) -> None:
    """`mote_add_64(&sum, &carry, a, b, c)` becomes `sum, carry = mote_add_64(a, b, c)`."""
    counts = {}
    for function in program.primitives.values():
        if count := sum(isinstance(each.type, ir.Pointer) for each in function.parameters):
            counts[function] = count
            del function.parameters[:count]

    def rule(statement: ir.Statement) -> ir.Block | None:
        match statement:
            case ir.Evaluate(ir.Call(function, arguments)) if function in counts:
                outputs, inputs = arguments[: counts[function]], arguments[counts[function] :]
                return [ir.Unpack([*map(build.dereference, outputs)], ir.Call(function, inputs))]
        return None

    for _, body in program.bodies():
        walk.rewrite_statements(body, rule)
