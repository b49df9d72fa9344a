"""The rules of docs/subset.md that the translator checks, and how a breach is reported."""

from dataclasses import dataclass

from tools.translator import ir

RULES = {
    "compile": "the file must compile",
    "undefined": "whatever is used is defined in translated code",
    "type": "types are fixed-width integers, bool, size_t, enums, structs and arrays",
    "text": "char is for text alone, so cast it to uint8_t before use",
    "promotion": "cast a narrow value to 32 bits before arithmetic, since int may have 16",
    "shift": "a shift count is below the width, and a negative value is never shifted left",
    "size": "size_t never wraps, and is a 32-bit int in several ports",
    "bool": "a condition is a bool, and a bool is not a number",
    "enum": "a number does not become an enum",
    "kernel": "only kernels use double, 128 bits and 64-bit products",
    "wide": "a 64-bit number is not divided, nor converted to or from double",
    "macro": "constants are enum or static const, since a macro's name would vanish",
    "pointer": "a pointer is a parameter, and is never stored, compared, returned or reassigned",
    "span": "the only sub-span is &buffer[i], as an argument",
    "overlap": "an argument that is written to does not overlap another argument",
    "struct-value": "a struct is copied only by a statement `a = b;`",
    "statement": "the statements are if, while, counted for and return",
    "for": "a for declares, compares and steps a counter; its body leaves that and the bound",
    "side-effect": "an assignment is a statement, and a call that writes is not part of a formula",
    "expression": "the expression is outside the subset",
    "recursion": "no recursion",
    "global": "no mutable globals",
    "parameter": "value parameters are not assigned",
    "initialiser": "a local array or struct has no initialiser but {0}",
    "sizeof": "sizeof applies only to a byte array",
    "wipe": "MOTE_WIPE takes a whole object, and mote_wipe a span of bytes",
    "descriptor": "a descriptor is a constant of data or of functions alone, used by pointer",
    "capability": "a capability is only a parameter, called as c->function(c->context, ...)",
    "limbs": "only a kernel touches the limbs of fe, and it indexes them by constants",
    "template": "an instance defines each constant that its template uses",
}


@dataclass(frozen=True)
class Problem:
    location: ir.Location
    rule: str
    detail: str

    def __str__(self) -> str:
        where = f"{self.location.path}:{self.location.line}"
        return f"{where}: [{self.rule}] {self.detail}: {RULES[self.rule]}"


class RefusalError(Exception):
    """Abandons the statement or declaration that is being read."""

    def __init__(self, rule: str, detail: str) -> None:
        super().__init__(rule, detail)
        self.rule = rule
        self.detail = detail


class SubsetError(Exception):
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = sorted(
            set(problems), key=lambda each: (each.location.path, each.location.line, str(each))
        )
        super().__init__("\n".join(map(str, self.problems)))
