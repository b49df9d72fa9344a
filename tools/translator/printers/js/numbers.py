"""C's integers in JavaScript's numbers.

A uint32_t is held as the int32 with the same bits, which engines keep in an integer register. Every
other type is held as its value.
"""

from tools.translator import build, ir, syntax
from tools.translator.printer import Printer
from tools.translator.syntax import UNARY, Code

_ZERO = Code("0")


def is_small(expression: ir.Expression) -> bool:
    """Whether an unsigned value is known to be below 2^31."""
    if (value := build.value_of(expression)) is not None:
        return 0 <= value < 1 << 31
    match expression:
        case ir.Cast(operand) if isinstance(operand.type, ir.Int) and not operand.type.signed:
            return is_small(operand)
        case ir.Binary("&", left, right):
            return is_small(left) or is_small(right)
        case ir.Binary("|" | "^", left, right):
            return is_small(left) and is_small(right)
        case ir.Binary(">>", left, count):
            return is_small(left) or bool(build.value_of(count))
    return expression.type in (ir.U8, ir.U16, ir.SIZE)


class Numbers(Printer):
    def loose(self, expression: ir.Expression) -> Code:
        """Code whose low 32 bits are right, for an operator or array that drops the others."""
        match expression:
            case ir.Literal(type=ir.U32):
                return self._spelled(expression)
            case ir.Binary(type=ir.U32):
                return self._operation(expression)
            case ir.Cast(operand, ir.U32 | ir.I32) if isinstance(operand.type, ir.Int):
                return self.loose(operand)
        return self.code(expression)

    def value(self, expression: ir.Expression) -> Code:
        """Code for the true value, even of a uint32_t."""
        if expression.type != ir.U32 or is_small(expression) or isinstance(expression, ir.Literal):
            return self.loose(expression)
        return self.infix(">>>", self.loose(expression), _ZERO)

    def wrapped(self, code: Code, subject: ir.Int) -> Code:
        if subject.bits >= 32:
            return self.infix("|", code, _ZERO)
        if not subject.signed:
            return self.infix("&", code, Code(hex((1 << subject.bits) - 1)))
        spare = Code(str(32 - subject.bits))
        return self.infix(">>", self.infix("<<", code, spare), spare)

    def _spelled(self, literal: ir.Literal) -> Code:
        value = literal.value
        if isinstance(value, float) and value.is_integer():
            text = hex(int(value)) if abs(value) > 1 << 53 else str(int(value))
            return Code(text, UNARY if value < 0 else syntax.ATOM)
        if character := syntax.character(literal):
            return Code(f"/* '{character}' */ {value:#04x}")
        return super().literal(literal)

    def literal(self, literal: ir.Literal) -> Code:
        code = self._spelled(literal)
        return (
            self.wrapped(code, ir.U32) if literal.type == ir.U32 and not is_small(literal) else code
        )

    def _operation(self, binary: ir.Binary) -> Code:
        symbol, left, right, subject = binary.operator, binary.left, binary.right, binary.type
        assert isinstance(subject, ir.Int)
        if symbol in ("/", "%"):
            code = self.infix(symbol, self.value(left), self.value(right))
            return self.infix("|", code, _ZERO) if symbol == "/" or subject.signed else code
        if symbol == "*" and not subject.is_size:
            # Unlike `*`, this neither rounds nor gives -0.
            return Code(f"Math.imul({self.loose(left).text}, {self.loose(right).text})")
        symbol = ">>>" if (symbol, subject) == (">>", ir.U32) else symbol
        is_exact = symbol in ("+", "-", "*") and subject != ir.U32
        operand = self.code if is_exact else self.loose
        return self.infix(symbol, operand(left), operand(right))

    def needs_wrapping(self, binary: ir.Binary) -> bool:
        symbol, subject = binary.operator, binary.type
        if not isinstance(subject, ir.Int) or subject in (ir.SIZE, ir.I32):
            return False
        if subject != ir.U32:
            return symbol in ("+", "-", "*", "<<")
        is_known = build.value_of(binary) is not None and is_small(binary)
        return not is_known and (
            symbol in ("+", "-", "%") or (symbol == ">>" and not is_small(binary))
        )

    def binary(self, binary: ir.Binary) -> Code:
        symbol, left, right = binary.operator, binary.left, binary.right
        if symbol in ("==", "!="):
            return self.infix(symbol, self.code(left), self.code(right))
        if not isinstance(binary.type, ir.Int):
            return self.infix(symbol, self.value(left), self.value(right))
        code = self._operation(binary)
        return self.wrapped(code, binary.type) if self.needs_wrapping(binary) else code

    def infix(self, symbol: str, left: Code, right: Code) -> Code:
        """Borrows the rules of C's nearest operator. The formatter then drops spare parentheses."""
        spelled = {"==": "===", "!=": "!=="}.get(symbol, symbol)
        level = self.precedences[symbol.replace(">>>", ">>")]
        return Code(f"{left.within(level)} {spelled} {right.within(level + 1)}", level, symbol)

    def unary(self, unary: ir.Unary) -> Code:
        if unary.operator == "~":
            return Code("~" + self.loose(unary.operand).within(syntax.ATOM), UNARY)
        if isinstance(unary.type, ir.Int) and build.value_of(unary) is None:
            # Negating zero would give -0, which is no integer to an engine.
            return self.infix("-", _ZERO, self.code(unary.operand))
        return super().unary(unary)

    def convert(self, operand: ir.Expression, target: ir.Type) -> Code:
        source = operand.type
        if not isinstance(target, ir.Int) or target.is_size:
            return self.value(operand)
        if source is ir.DOUBLE:
            return self.wrapped(self.code(operand), target)
        value = build.value_of(operand)
        fits = build.contains(target, source) or (value is not None and target.holds(value))
        return (
            self.code(operand)
            if fits or target.bits >= 32
            else self.wrapped(self.loose(operand), target)
        )
