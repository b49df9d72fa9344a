"""Passes that remove what C needs and C# does not."""

from tools.translator import build, ir, walk


def _signed(word: ir.Expression, target: ir.Int) -> ir.Expression | None:
    match word:
        case ir.Cast(operand) if operand.type == target:
            return operand
        case ir.Literal(int(value)) if target.holds(value):
            return build.cast(word, target)
        case ir.Binary("+" | "-" | "*" | "<<" as symbol, left, right):
            a, b = _signed(left, target), right if symbol == "<<" else _signed(right, target)
            return ir.Binary(symbol, a, b, target) if a and b else None
    return None


def wrap_signed(program: ir.Program) -> None:
    """Signed numbers wrap too, so `(long)((ulong)a * (ulong)b)` is `a * b`."""

    def rule(expression: ir.Expression) -> ir.Expression:
        match expression:
            case ir.Cast(ir.Binary(type=ir.U64) as word, ir.I64):
                return _signed(word, ir.I64) or expression
        return expression

    walk.rewrite_program(program, rule)
