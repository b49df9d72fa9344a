"""Rust refuses `f(&mut a.bytes[..], a.bytes[0])`, so such a value is read before the call."""

import dataclasses

from tools.translator import ir, walk

Place = tuple[object, ...]


def _place(expression: ir.Expression) -> Place:
    """The variable and the fields that lead to a place. An array's elements are not told apart."""
    match expression:
        case ir.Ref(ir.Variable() as variable):
            return (variable,)
        case ir.Member(base, field):
            outer = _place(base)
            return outer and (*outer, field)
        case ir.Index(base) | ir.Slice(base) | ir.AddressOf(base) | ir.Deref(base):
            return _place(base)
    return ()


def _reads(expression: ir.Expression) -> list[Place]:
    inner = walk.operands(expression)
    place = _place(expression)
    if not place:
        return [each for operand in inner for each in _reads(operand)]
    indices = [
        index
        for each in walk.subexpressions(expression)
        if isinstance(each, ir.Index | ir.Slice)
        for index in walk.operands(each)[1:]
    ]
    return [place, *(each for index in indices for each in _reads(index))]


def _spell_length(expression: ir.Expression) -> ir.Expression:
    if isinstance(expression, ir.Length) and isinstance(expression.base.type, ir.Array):
        return expression.base.type.spelling
    return expression


def _is_borrowed_at_once(given: ir.Expression) -> bool:
    """A reference that is passed on whole is not borrowed until the call begins."""
    if isinstance(given, ir.Slice):
        return bool(given.start or given.length) or not isinstance(given.base.type, ir.Span)
    return isinstance(given, ir.AddressOf)


class _Hoister:
    """Rewrites the arguments of one call, from left to right."""

    def __init__(self, declarations: ir.Block) -> None:
        self.declarations = declarations
        self.borrowed: list[Place] = []

    def conflicts(self, value: ir.Expression) -> bool:
        return any(a[: len(b)] == b[: len(a)] for a in _reads(value) for b in self.borrowed)

    def value(self, value: ir.Expression, name: str) -> ir.Expression:
        if self.conflicts(value):
            value = walk.rewrite(value, _spell_length)
        if not self.conflicts(value):
            return value
        variable = ir.Variable(name, value.type)
        self.declarations.append(ir.Declare(variable, value))
        return ir.Ref(variable)

    def place(self, given: ir.Expression) -> ir.Expression:
        """Reads early what finds a place, but never the place: a write must not go to a copy."""
        match given:
            case ir.Slice(base, start, length):
                start = start and self.value(start, "start")
                length = length and self.value(length, "size")
                return ir.Slice(self.place(base), start, length, given.type)
            case ir.Index(base, index):
                return ir.Index(self.place(base), self.value(index, "index"))
            case ir.AddressOf(place):
                return ir.AddressOf(self.place(place), given.type)
            case ir.Member(base, field) if isinstance(base.type, ir.Descriptor):
                return ir.Member(self.value(base, base.type.struct.name), field)
        return given

    def argument(self, given: ir.Expression, name: str) -> ir.Expression:
        is_place = isinstance(given.type, ir.Array | ir.Span | ir.Pointer | ir.Struct)
        match given:
            case ir.Member(base) if isinstance(base.type, ir.Descriptor):
                is_place = True
        return self.place(given) if is_place else self.value(given, name)


def hoist_borrowed(program: ir.Program) -> None:
    """A call that writes is never within a larger expression, so the order of effects stays."""

    def rule(statement: ir.Statement) -> ir.Block:
        declarations: ir.Block = []

        def hoist(call: ir.Expression) -> ir.Expression:
            if not isinstance(call, ir.Call) or not walk.written_arguments(call):
                return call
            hoister, arguments = _Hoister(declarations), []
            for parameter, given in zip(call.function.parameters, call.arguments, strict=True):
                # A slice is borrowed before its own bounds are computed.
                if ir.is_writable(parameter.type) and _is_borrowed_at_once(given):
                    hoister.borrowed.append(_place(given))
                arguments.append(hoister.argument(given, parameter.name))
            return dataclasses.replace(call, arguments=tuple(arguments))

        walk.rewrite_operands(statement, hoist)
        return [*declarations, statement]

    for _, body in program.bodies():
        walk.rewrite_statements(body, rule)
