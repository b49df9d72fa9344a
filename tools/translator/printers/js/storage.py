"""Passes about buffers: whole arrays at the API, and scratch space that is allocated once."""

import dataclasses

from tools.translator import analysis, build, ir, passes, walk


def _entry_point(function: ir.Function, old: list[ir.Variable]) -> ir.Function:
    """Gives a function's name and comment to a new one, which passes it whole arrays."""
    own = {each: dataclasses.replace(each) for each in old}
    arguments: list[ir.Expression] = []
    for parameter in function.parameters:
        if parameter in own:
            last = ir.Ref(own[parameter])
            arguments.append(last)
        else:
            arguments.append(ir.Length(last) if parameter.name.endswith("_size") else build.size(0))
    call = ir.Call(function, tuple(arguments))
    body = ir.Evaluate(call) if function.result is ir.VOID else ir.Return(call)
    entry = dataclasses.replace(function, parameters=[*own.values()], body=[body])
    function.doc = [f"As {function.name}, on parts of arrays."]
    function.name += "_at"
    function.visibility = ir.Visibility.INTERNAL
    return entry


def add_inner_offsets(program: ir.Program) -> None:
    """Adds offsets, except to public functions, so that the facade's calls stay as they are."""
    public = {x: x.parameters for x in program.functions() if x.visibility is ir.Visibility.PUBLIC}
    passes.add_offsets(program, lambda _: False)
    for function, old in public.items():
        if function.module and not function.owner and len(function.parameters) > len(old):
            declarations = function.module.declarations
            declarations.insert(declarations.index(function), _entry_point(function, old))


def _calling_out(program: ir.Program) -> set[ir.Function]:
    """The functions that may run a user's code, which may call them again."""
    calls = [(x, call.function) for x, body in program.bodies() for call in walk.calls(body)]
    calls += analysis.implementers(program)
    found = {each for each in program.functions() if ir.is_kind(each.owner, ir.Kind.CAPABILITY)}
    while new := {caller for caller, callee in calls if callee in found} - found:
        found |= new
    return found


def _is_shareable(subject: ir.Type) -> bool:
    if isinstance(subject, ir.Array):
        return isinstance(subject.element, ir.Int) and not subject.element.is_size
    return ir.is_kind(subject, ir.Kind.PLAIN) and not ir.is_generic(subject)


def _share(function: ir.Function, body: ir.Block) -> list[ir.Constant]:
    wiped = [each.target for each in body if isinstance(each, ir.Wipe)]
    shared: dict[object, ir.Constant] = {}
    for statement in [*body]:
        match statement:
            case ir.Declare(variable, None) if ir.Ref(variable) in wiped:
                if _is_shareable(variable.type):
                    name = f"{function.name.removeprefix('mote_')}_{variable.name}"
                    constant = ir.Constant(name, variable.type, ir.Zero(variable.type))
                    constant.module, constant.visibility = function.module, ir.Visibility.PRIVATE
                    shared[variable] = constant
                    body[body.index(statement)] = ir.Declare(variable, ir.Ref(constant))
    return [*shared.values()]


def share_scratch(program: ir.Program) -> None:
    """Allocates once each local buffer that its function wipes, since typed arrays are slow to make.

    Nothing is recursive and each thread has its own modules, so only one call uses it at a time.
    """
    excluded = _calling_out(program)
    for function, body in program.bodies():
        if function.module and not function.owner and function not in excluded:
            position = function.module.declarations.index(function)
            function.module.declarations[position:position] = _share(function, body)
