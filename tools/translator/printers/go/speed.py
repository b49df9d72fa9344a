"""Two savings that a C compiler finds for itself, and Go's does not."""

from tools.translator import build, ir, walk


def _stays_below(index: ir.Expression, counter: ir.Expression, bound: ir.Expression) -> bool:
    match index:
        case ir.Binary("-", start, ir.Literal(int(less))):
            return less > 0 and start in (counter, bound)
    return index == counter


def _spans_to_cut(loop: ir.For, bound: ir.Expression, later: ir.Block) -> list[ir.Ref]:
    """The spans that every round indexes by the counter, and nothing uses past the bound."""
    counter, uses = ir.Ref(loop.counter), walk.expressions([loop, *later])
    indexed = [each for each in uses if isinstance(each, ir.Index)]
    safe = [each.base for each in indexed if _stays_below(each.index, counter, bound)]
    straight = [each for each in loop.body if not walk.inner_blocks(each)]
    spans: list[ir.Ref] = []
    for each in walk.expressions(straight):
        match each:
            case ir.Index(ir.Ref(ir.Variable(type=ir.Span())) as span, index) if index == counter:
                if span not in spans and safe.count(span) == uses.count(span):
                    spans.append(span)
    return spans


def _is_plain(loop: ir.For, bound: ir.Expression, body: ir.Block) -> bool:
    """Whether it visits every index up to a fixed bound, from 0 or just after."""
    written = [place for each in walk.statements(body) for place in walk.written_places(each)]
    parts = [*walk.statements(loop.body), *walk.expressions(loop.body)]
    return (
        build.value_of(loop.start) in (0, 1)
        and (loop.operator, build.value_of(loop.step)) == ("+", 1)
        and bound not in written
        and not any(isinstance(each, ir.Return | ir.Conditional) for each in parts)
    )


def cut_spans(program: ir.Program) -> None:
    """Cuts the spans of a loop over words to its bound, which moves their checks out of the loop
    and frees the registers of their lengths."""
    for _, body in program.bodies():
        for at, loop in reversed(list(enumerate(body))):
            if not isinstance(loop, ir.For):
                continue
            bound = loop.bound("<")
            if not isinstance(bound, ir.Ref) or not _is_plain(loop, bound, body):
                continue
            for span in reversed(_spans_to_cut(loop, bound, body[at + 1 :])):
                assert isinstance(span.type, ir.Span)
                if span.type.element in (ir.I64, ir.U64):
                    body.insert(at, ir.Assign(span, ir.Slice(span, None, bound, span.type)))


def _reduces_by_copying(element: ir.Struct) -> bool:
    reduce = next(each for each in element.methods if each.name == "fe_reduce")
    return all(
        isinstance(each, ir.Assign) and not each.operator and isinstance(each.value, ir.Member)
        for each in reduce.body or []
    )


def _drop_reductions(template: ir.Template) -> None:
    """Drops those in place, and then the functions and branches that had nothing else."""

    def rule(statement: ir.Statement) -> ir.Block | None:
        match statement:
            case ir.Evaluate(ir.Call(ir.Function(name="fe_reduce"), (r, a))):
                return [] if build.dereference(r) == build.dereference(a) else None
            case ir.Evaluate(ir.Call(ir.Function(body=[]))):
                return []
            case ir.If(_, [], []) if not walk.calls([statement]):
                return []
        return None

    # Each function is defined before its callers.
    for method in template.methods:
        walk.rewrite_statements(method.body or [], rule)
    template.methods = [each for each in template.methods if each.body != []]


def drop_idle_reductions(program: ir.Program) -> None:
    """A kernel that reduces after every addition has nothing left to do in fe_reduce. Where all of
    a template's kernels are such, the call through the interface is pure cost."""
    constants = [each for each in program.declarations() if isinstance(each, ir.Constant)]
    instances = [each.value for each in constants if isinstance(each.value, ir.Instance)]
    for template in {each.type for each in instances}:
        if all(_reduces_by_copying(each.element) for each in instances if each.type is template):
            _drop_reductions(template)
