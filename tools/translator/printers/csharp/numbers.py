"""C#'s numbers. A cast or a suffix is written only where no implicit conversion does the same."""

from tools.translator import build, ir, syntax
from tools.translator.printer import Printer
from tools.translator.syntax import ATOM, CAST, UNARY, Code

_NAMES = {
    **{ir.U8: "byte", ir.U16: "ushort", ir.U32: "uint", ir.U64: "ulong"},
    **{ir.I8: "sbyte", ir.I16: "short", ir.I32: "int", ir.I64: "long"},
}
_SUFFIXES = {ir.I32: "", ir.U32: "u", ir.I64: "L", ir.U64: "UL"}


def _native(subject: ir.Type) -> ir.Type:
    return ir.I32 if subject == ir.SIZE else subject


def integer_name(subject: ir.Int) -> str:
    return _NAMES[ir.I32 if subject.is_size else subject]


def _is_implicit(cast: ir.Cast) -> bool:
    source, target = _native(cast.operand.type), _native(cast.type)
    if not isinstance(target, ir.Int):
        return False
    value = build.value_of(cast.operand)
    is_constant_in_range = source == ir.I32 and value is not None and target.holds(value)
    return is_constant_in_range or build.contains(target, source)


def _overflows(expression: ir.Binary | ir.Cast) -> bool:
    """Whether it is a constant that wraps, which the compiler refuses outside `unchecked`."""
    match expression:
        case ir.Binary("+" | "-" | "*" as symbol, left, right):
            a, b = build.value_of(left), build.value_of(right)
            exact = None if a is None or b is None else build.OPERATORS[symbol](a, b)
        case ir.Cast(operand):
            exact = build.value_of(operand)
        case _:
            return False
    return (
        exact is not None
        and isinstance(expression.type, ir.Int)
        and (not expression.type.holds(exact))
    )


class CSharpNumbers(Printer):
    """`code` gives an expression its exact type, and `loose` any that converts to it."""

    def type(self, subject: ir.Type) -> str:
        assert isinstance(subject, ir.Int)
        return integer_name(subject)

    def loose(self, expression: ir.Expression) -> Code:
        match expression:
            case ir.Literal(type=ir.Int(bits)) if bits >= 32 or not syntax.character(expression):
                return self._bare(expression)
            case ir.Cast(operand) if _is_implicit(expression):
                return self.code(operand)
        return self.code(expression)

    def as_int(self, count: ir.Expression) -> Code:
        return self.loose(build.cast(count, ir.I32))

    def _bare(self, literal: ir.Literal) -> Code:
        text = syntax.character(literal)
        return Code(f"'{text}'") if text else super().literal(literal)

    def literal(self, literal: ir.Literal) -> Code:
        subject, bare = _native(literal.type), self._bare(literal)
        if not isinstance(subject, ir.Int) or subject == ir.I32:
            return bare
        if subject in _SUFFIXES and not syntax.character(literal):
            return Code(bare.text + _SUFFIXES[subject], bare.precedence)
        return Code(f"({self.type(subject)}){bare.within(ATOM)}", CAST)

    def binary(self, binary: ir.Binary) -> Code:
        left, right = self.loose(binary.left), self.loose(binary.right)
        is_int = _native(binary.left.type) == ir.I32
        if binary.operator in ir.SHIFTS:
            left, right = left if is_int else self.code(binary.left), self.as_int(binary.right)
        elif not is_int and right != self.code(binary.right):
            # One operand must have the type, for the other to be converted to it.
            left = self.code(binary.left)
        code = self.infix(binary.operator, left, right)
        return Code(f"unchecked({code.text})") if _overflows(binary) else code

    def cast(self, cast: ir.Cast) -> Code:
        operand = self.code(cast.operand)
        if _native(cast.type) == _native(cast.operand.type):
            return operand
        text = f"({self.type(cast.type)}){operand.within(UNARY)}"
        return Code(f"unchecked({text})") if _overflows(cast) else Code(text, CAST)

    def update(self, target: ir.Expression, symbol: str, value: ir.Expression) -> str:
        if symbol in ("+", "-") and value == ir.Literal(1, value.type):
            return super().update(target, symbol, value)
        if symbol in ir.SHIFTS:
            return f"{self.text(target)} {symbol}= {self.as_int(value).text}"
        if symbol and isinstance(target.type, ir.Int):
            value = build.cast(value, target.type)
        return f"{self.text(target)} {symbol}= {self.loose(value).text}"
