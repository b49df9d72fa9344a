"""Marks, for TypeScript, each use of a descriptor that may be null and that it cannot check."""

from tools.translator import ir, passes, walk
from tools.translator.passes import trust_null_checks


def _is_unwrapping(expression: ir.Expression) -> bool:
    match expression:
        case ir.Cast(operand, ir.Descriptor(_, False)):
            return isinstance(operand.type, ir.Descriptor) and operand.type.nullable
    return False


def _asserted(cast: ir.Cast) -> ir.Call:
    parameter = ir.Variable("descriptor", cast.operand.type)
    return ir.Call(
        ir.Function("present", [parameter], cast.type, is_primitive=True), (cast.operand,)
    )


def assert_presence(program: ir.Program) -> None:
    def nested(expression: ir.Expression) -> ir.Expression:
        """TypeScript forgets a test of a field that is reached through a call."""
        match expression:
            case ir.Cast(ir.Member(base)) if _is_unwrapping(base):
                return remaining(expression)
        return expression

    def remaining(expression: ir.Expression) -> ir.Expression:
        is_needed = isinstance(expression, ir.Cast) and _is_unwrapping(expression)
        return (
            _asserted(expression) if is_needed and isinstance(expression, ir.Cast) else expression
        )

    passes.mark_nullable(program)
    walk.rewrite_program(program, nested)
    trust_null_checks(program)
    walk.rewrite_program(program, remaining)
