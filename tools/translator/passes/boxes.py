"""Pointers to numbers, for languages that have none."""

import dataclasses

from tools.translator import build, ir, walk


def _is_boxed(subject: ir.Type) -> bool:
    return isinstance(subject, ir.Pointer) and not isinstance(subject.target, ir.Struct)


def _new_box(name: str, value: ir.Expression | None, subject: ir.Type) -> ir.Block:
    box = ir.Variable(name, ir.Array(subject, 1, build.size(1)))
    first = [ir.Assign(_content(box), value)] if value else []
    return [ir.Declare(box, None), *first]


def _content(box: ir.Variable) -> ir.Expression:
    return ir.Index(ir.Ref(box), build.size(0))


def _box_body(function: ir.Function, body: ir.Block) -> None:
    boxes: dict[object, ir.Variable] = {}
    taken = {
        each.operand.target
        for each in walk.expressions(body)
        if isinstance(each, ir.AddressOf) and _is_boxed(each.type) and type(each.operand) is ir.Ref
    }

    def declare(statement: ir.Statement) -> ir.Block | None:
        if not isinstance(statement, ir.Declare) or statement.variable not in taken:
            return None
        old = statement.variable
        block = _new_box(old.name, statement.value, old.type)
        boxes[old] = walk.local_variables(block)[0]
        return block

    def use(expression: ir.Expression) -> ir.Expression:
        match expression:
            case ir.Ref(target) if target in boxes:
                return _content(boxes[target])
            case ir.Deref(pointer) if isinstance(pointer.type, ir.Span):
                return ir.Index(pointer, build.size(0))
            case ir.AddressOf(ir.Index(ir.Ref(box) as whole)) if box in boxes.values():
                return ir.Slice(whole, None, None, ir.Span(expression.type.target, True, extent=1))
        return expression

    def lend(statement: ir.Statement) -> ir.Block | None:
        """Lends a box for a field or an element, and copies it back after the call."""
        before: ir.Block = []
        after: ir.Block = []

        def rule(expression: ir.Expression) -> ir.Expression:
            if not isinstance(expression, ir.AddressOf) or not _is_boxed(expression.type):
                return expression
            place = expression.operand
            name = place.field.name if isinstance(place, ir.Member) else "element"
            before.extend(_new_box(f"{name}_box", place, place.type))
            box = walk.local_variables(before)[-1]
            after.append(ir.Assign(place, _content(box)))
            return ir.Slice(ir.Ref(box), None, None, ir.Span(place.type, True, extent=1))

        walk.rewrite_operands(statement, rule)
        if after and isinstance(statement, ir.Return):
            result = ir.Variable("result", function.result)
            returned = dataclasses.replace(statement, value=ir.Ref(result))
            return [*before, ir.Declare(result, statement.value), *after, returned]
        return [*before, statement, *after]

    walk.rewrite_statements(body, declare)
    walk.rewrite_expressions(body, use)
    walk.rewrite_statements(body, lend)


def box_pointers(program: ir.Program) -> None:
    """Makes a `size_t *` a span of one element, and a local that is passed as one an array."""
    for function in program.functions():
        for parameter in function.parameters:
            if isinstance(parameter.type, ir.Pointer) and _is_boxed(parameter.type):
                parameter.type = ir.Span(parameter.type.target, parameter.type.writable, extent=1)
    for function, body in program.bodies():
        _box_body(function, body)
