"""What lives in place, behind a view, and the layouts that it needs. See InPlace.swift."""

import string

from tools.translator import ir, walk


def is_in_place(subject: ir.Type) -> bool:
    """Arrays are, and so are structs that hold an array or a descriptor. The rest are values."""
    if isinstance(subject, ir.Struct) and subject.kind is ir.Kind.PLAIN:
        return any(is_in_place(x.type) or isinstance(x.type, ir.Descriptor) for x in subject.fields)
    return isinstance(subject, ir.Array)


def stack_variables(body: ir.Block) -> list[ir.Variable]:
    return [each for each in walk.local_variables(body) if is_in_place(each.type)]


def hoist_stack_variables(program: ir.Program) -> None:
    """Declares what lives in place at the top of its function, so that one closure gets it all."""

    def initialise(statement: ir.Statement) -> ir.Block | None:
        if isinstance(statement, ir.Declare) and is_in_place(statement.variable.type):
            value = statement.value
            return [ir.Assign(ir.Ref(statement.variable), value)] if value else []
        return None

    for _, body in program.bodies():
        declarations = [ir.Declare(each, None) for each in stack_variables(body)]
        walk.rewrite_statements(body, initialise)
        body[:0] = declarations


def array_name(number: str, length: int, element: str = "Element") -> str:
    """UInt8x32 if the elements are numbers, and otherwise Array16<Element>.

    For a generic type the compiler emits code to copy each element, so long ones must not be.
    """
    return f"{number}x{length}" if number else f"Array{length}<{element}>"


def fixed_arrays(number: str, lengths: set[int]) -> list[str]:
    """A type for each length. Each is made of powers of two, to keep its tuple short."""
    powers = {1 << bit for bit in range(max(lengths).bit_length())}
    lines = []
    for length in sorted(lengths | powers):
        parts = [power for power in sorted(powers, reverse=True) if length & power]
        parts = [length // 2] * 2 if length in powers else parts
        storage = ", ".join(array_name(number, part) for part in parts)
        lines += [
            "",
            f"struct {array_name(number, length)}: FixedArray {{",
            *[f"typealias Element = {number}"] * bool(number),
            f"static var count: Int {{ {length} }}",
            f"let storage: {'Element' if length == 1 else f'({storage})'}",
            "}",
        ]
    return lines


def stack_functions(most: int) -> list[str]:
    """withStack for two or more layouts. The optimiser would not specialise a parameter pack."""
    lines = []
    for count in range(2, most + 1):
        types = list(string.ascii_uppercase[:count])
        *others, last = types
        views = ", ".join(others).lower()
        lines += [
            "",
            "@inline(__always)",
            f"func withStack<{''.join(f'{x}: InPlace, ' for x in types)}Result>("
            f"{''.join(f'_: {x}.Type, ' for x in types)}"
            f"body: ({', '.join(f'{x}.View' for x in types)}) -> Result) -> Result {{",
            f"withStack({', '.join(f'{x}.self' for x in others)}) {{ {views} in",
            f"withStack({last}.self) {{ body({views}, $0) }}",
            "}",
            "}",
        ]
    return lines
