"""Uses what a test for null proves, for languages whose compilers do the same."""

from tools.translator import ir, walk


def _proven(condition: ir.Expression, outcome: bool) -> set[ir.Expression]:
    """What cannot be null if the condition has this outcome."""
    match condition:
        case ir.Binary("==" | "!=" as symbol, tested, ir.Zero()) if (symbol == "!=") == outcome:
            return {tested}
        case ir.Binary("&&" | "||" as symbol, left, right) if (symbol == "&&") == outcome:
            return _proven(left, outcome) | _proven(right, outcome)
    return set()


def _unmarked(known: set[ir.Expression]) -> walk.ExpressionRule:
    def rule(expression: ir.Expression) -> ir.Expression:
        match expression:
            case ir.Cast(operand, ir.Descriptor()) if operand in known:
                return operand
            case ir.Binary("&&" | "||" as symbol, left, right):
                right = walk.rewrite(right, _unmarked(_proven(left, symbol == "&&")))
                return ir.Binary(symbol, left, right, ir.BOOL)
            case ir.Conditional(test, a, b, subject):
                a = walk.rewrite(a, _unmarked(_proven(test, True)))
                b = walk.rewrite(b, _unmarked(_proven(test, False)))
                return ir.Conditional(test, a, b, subject)
        return expression

    return rule


def _trust(block: ir.Block, known: set[ir.Expression]) -> None:
    for statement in block:
        walk.rewrite_operands(statement, _unmarked(known))
        if isinstance(statement, ir.If | ir.While):
            _trust(statement.body, known | _proven(statement.condition, True))
        elif isinstance(statement, ir.For):
            _trust(statement.body, known)
        if isinstance(statement, ir.If):
            otherwise = known | _proven(statement.condition, False)
            _trust(statement.otherwise, otherwise)
            if statement.body and isinstance(statement.body[-1], ir.Return):
                known = otherwise
        written = {
            each.target for each in walk.statements([statement]) if isinstance(each, ir.Assign)
        }
        known = known - written


def trust_null_checks(program: ir.Program) -> None:
    """Stops unwrapping a descriptor that was just tested. The compiler checks each such place."""
    for _, body in program.bodies():
        if any(isinstance(each.type, ir.Descriptor) for each in walk.expressions(body)):
            _trust(body, set())
