"""Gives numbers the types that a programmer would, where C's promotions change nothing."""

from collections import defaultdict

from tools.translator import build, ir, walk


def _as(operand: ir.Expression, target: ir.Int) -> ir.Expression | None:
    """The operand in a narrow type, if that keeps its value."""
    if (value := build.value_of(operand)) is not None:
        return build.cast(operand, target) if target.holds(value) else None
    is_widened = isinstance(operand, ir.Cast) and operand.operand.type == target
    return operand.operand if is_widened and isinstance(operand, ir.Cast) else None


def _narrowed(expression: ir.Expression) -> ir.Expression:
    if isinstance(expression, ir.Cast) and isinstance(expression.type, ir.Int):
        return build.cast(expression.operand, expression.type)
    if not isinstance(expression, ir.Binary):
        return expression
    symbol, left, right = expression.operator, expression.left, expression.right
    for target in ir.U8, ir.U16:
        if not any(isinstance(x, ir.Cast) and x.operand.type == target for x in (left, right)):
            continue
        if not build.contains(left.type, target) or not (a := _as(left, target)):
            continue
        if symbol == ">>" and build.value_of(right) in range(target.bits):
            return build.cast(ir.Binary(symbol, a, right, target), expression.type)
        if b := _as(right, target):
            if symbol in ir.COMPARISONS:
                return ir.Binary(symbol, a, b, ir.BOOL)
            if symbol in ("&", "|", "^"):
                return build.cast(ir.Binary(symbol, a, b, target), expression.type)
    return expression


def narrow(program: ir.Program) -> None:
    """Masks, shifts right and compares bytes as bytes, for languages that do not promote them.

    Without this pass, no Binary or Unary has a type of under 32 bits, though `x ^= y` may.
    """
    for _, body in program.bodies():
        walk.rewrite_expressions(body, _narrowed)
        for statement in walk.statements(body):
            match statement:
                case ir.Assign(target, ir.Binary(symbol, left, right), "") if left == target:
                    if isinstance(target.type, ir.Int):
                        statement.operator, statement.value = symbol, right


def type_enumerators(program: ir.Program) -> None:
    """Gives a plain enumerator the type that all of its uses convert it to."""
    wanted: dict[ir.Constant, list[ir.Type]] = defaultdict(list)
    expressions: list[ir.Expression] = []
    variables = [field for struct in program.structs() for field in struct.fields]
    types = []
    for declaration in program.declarations():
        if isinstance(declaration, ir.Constant):
            types.append(declaration.type)
            expressions += walk.subexpressions(declaration.value) if declaration.value else []
        elif isinstance(declaration, ir.Function):
            variables += walk.local_variables(declaration.body or [])
            expressions += walk.expressions(declaration.body or [])
    types += [variable.type for variable in variables]
    for subject in types:
        while isinstance(subject, ir.Array):
            expressions += walk.subexpressions(subject.spelling)
            subject = subject.element
    mentions: dict[object, int] = defaultdict(int)
    for expression in expressions:
        match expression:
            case ir.Ref(target):
                mentions[target] += 1
            case ir.Cast(ir.Ref(ir.Constant(is_enumerator=True) as constant), subject):
                wanted[constant].append(subject)
    for constant, (first, *others) in wanted.items():
        is_agreed = all(each == first for each in others) and mentions[constant] == len(others) + 1
        if (
            is_agreed
            and isinstance(first, ir.Int)
            and constant.visibility is not ir.Visibility.PUBLIC
        ):
            assert constant.value
            constant.type, constant.value = first, build.cast(constant.value, first)

    def rule(expression: ir.Expression) -> ir.Expression:
        is_needless = isinstance(expression, ir.Cast) and expression.operand.type == expression.type
        return expression.operand if is_needless and isinstance(expression, ir.Cast) else expression

    walk.rewrite_program(program, rule)
