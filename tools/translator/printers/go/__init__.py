"""Go: one package, with a file for each module."""

import json
import re
import subprocess
from pathlib import Path

from tools.translator import analysis, ir, names, passes
from tools.translator.names import Role
from tools.translator.printers.go import api
from tools.translator.printers.go.code import GoCode, is_untyped
from tools.translator.printers.go.conditionals import lower_conditionals

_PACKAGES = ("encoding/binary", "math", "math/bits", "mote.example/mote/internal/primitive")
_RESERVED = """
    break case chan const continue default defer else fallthrough for func go goto if import
    interface map package range return select struct switch type var
    any bool byte clear copy false float64 init int len max min nil string true
    int8 int16 int32 int64 uint16 uint32 uint64 binary math primitive
"""
_INITIALISMS = """
    aad aes cbc cfb ctr der drbg ec ecb ecdh ecdsa ecies gcm hkdf hmac iv kdf ofb oid ok pbkdf pem
    oaep pkcs pss rsa sec sha spki utf xdh xy
"""
_SPELLINGS = {"Eddsa": "EdDSA", "Openssh": "OpenSSH", "Kib": "KiB", "CurveCurve": "Curve"}
_BLOCK_SIZE = [
    "",
    "// BlockSize is for hash.Hash. C's API has no such call.",
    "func (h *Hash) BlockSize() int { return h.blockSize }",
]


class GoPrinter(GoCode):
    layout = "saturated"
    folder = "ports/go/internal/generated"
    passes = (
        passes.narrow,
        passes.field_values,
        passes.flatten_limbs,
        passes.unpack_results,
        passes.declare_late,
        lower_conditionals,
    )
    reserved = frozenset(_RESERVED.split())
    has_one_namespace = True
    has_scoped_enums = False
    null = "nil"

    def spell(self, words: list[str], role: Role, is_public: bool) -> str:
        parts = [
            word.upper() if word.rstrip("0123456789") in _INITIALISMS.split() else word.capitalize()
            for word in words
        ]
        # Methods that meet an interface are capitalised, to keep clear of a template's own.
        if not is_public and role is not Role.METHOD:
            parts[0] = words[0]
        name = names.joined(parts)
        for plain, usual in _SPELLINGS.items():
            name = name.replace(plain, usual)
        return name

    def names_in_use(self, function: ir.Function) -> set[str]:
        used = {each.name for each in analysis.uses(function)}
        needs_bits = any(re.match(r"mote_(rotate|(add|subtract|multiply)_64)", x) for x in used)
        return {*["bits"] * needs_bits, *["c"] * isinstance(function.owner, ir.Template)}

    def file_name(self, module: ir.Module) -> str:
        return f"{module.name}.go"

    def format(self, folder: Path) -> None:
        beside = [folder / api.PATH] * (folder / api.PATH).exists()
        subprocess.run(["gofmt", "-w", folder, *beside], check=True)

    def extra_files(self) -> dict[str, list[str]]:
        summary = "// Package generated is Mote's C source, translated. Package mote is its API."
        files = {"doc.go": ["", summary, "package generated"]}
        # The corpus has no curves, and no facade.
        return files | ({api.PATH: api.api(self)} if self.names.find("mote_curve") else {})

    def module(self, module: ir.Module) -> list[str]:
        body = self.declarations(module.declarations)
        code = re.sub(r"//.*", "", "\n".join(body))
        used = [
            each for each in _PACKAGES if re.search(rf"(?<![\w.]){Path(each).name}\.[A-Z]", code)
        ]
        groups = [[f'"{x}"' for x in used if ("." in x) == is_own] for is_own in (False, True)]
        imports = ["", "import (", *groups[0], "", *groups[1], ")"] if used else []
        return ["", *self.comment(module.doc), "", "package generated", *imports, *body]

    def constant(self, constant: ir.Constant) -> list[str]:
        name, value = self.names[constant], constant.value
        assert value
        match value:
            case ir.Implementation(_, subject):
                own = f"{name}Table"
                return [
                    *self.doc(constant),
                    f"var {name} {self.type(subject)} = {own}{{}}",
                    "",
                    f"type {own} struct{{}}",
                    *self._forwarders(own, value),
                ]
            case ir.Instance(element, items, template):
                pairs = zip(template.parameters, items, strict=True)
                rows = [f"{self.names[parameter]}: {self.text(item)}," for parameter, item in pairs]
                return [f"var {name} = &{self.names[template]}[{self.type(element)}]{{", *rows, "}"]
        if isinstance(constant.type, ir.Int | ir.Basic | ir.Enum):
            is_bare = constant.is_enumerator and is_untyped(value)
            typed = "" if is_bare else f" {self.type(constant.type)}"
            lines = self.comment(constant.doc) if constant.is_enumerator else self.doc(constant)
            return [*lines, f"const {name}{typed} = {self.text(value)}"]
        text = self.text(value)
        if constant in self.sliced_tables:
            text = re.sub(r"^\[.*?\]byte\((.*)\)$", r"\1", text)
            text = re.sub(r"^\[.*?\]", "[]", text)
        return [*self.doc(constant), f"var {name} = {text}"]

    def _forwarders(self, receiver: str, table: ir.Implementation) -> list[str]:
        lines = []
        for method, function in zip(table.type.struct.methods, table.functions, strict=True):
            call = ir.Call(function, tuple(map(ir.Ref, method.parameters)))
            body = ir.Evaluate(call) if method.result is ir.VOID else ir.Return(call)
            lines += [
                "",
                f"func ({receiver}) {self._signature(method)} {{",
                *self.block([body]),
                "}",
            ]
        return lines

    def _signature(self, function: ir.Function) -> str:
        types = [self.type(each.type) for each in function.parameters]
        parameters = [
            (self.names[each] if each.is_read else "_") + f" {own}" * (own != following)
            for each, own, following in zip(
                function.parameters, types, [*types[1:], ""], strict=False
            )
        ]
        return f"{self.names[function]}({', '.join(parameters)}) {self.type(function.result)}"

    def function(self, function: ir.Function) -> list[str]:
        signature, owner = self._signature(function), function.owner
        if function.body is None:
            return [*self.doc(function), signature]
        receiver = ""
        if isinstance(owner, ir.Template):
            receiver = f"(c *{self.names[owner]}[F]) "
        elif owner:
            name = self.names[function.receiver] if function.receiver else ""
            receiver = f"({name} {self.type(owner)}) "
        return [
            *self.doc(function),
            f"func {receiver}{signature} {{",
            *self.block(function.body),
            "}",
        ]

    def _type_parameter(self) -> str:
        interface = analysis.field_interface(self.program)
        assert interface
        return f"[F {self.names[interface]}[F]]"

    def _field(self, field: ir.Variable | ir.Constant) -> list[str]:
        return [*self.comment(field.doc), f"{self.names[field]} {self.type(field.type)}"]

    def struct(self, struct: ir.Struct) -> list[str]:
        head = [*self.doc(struct), f"type {self.names[struct]}"]
        if struct.kind in (ir.Kind.OPERATIONS, ir.Kind.CAPABILITY, ir.Kind.FIELD):
            head[-1] += "[F any]" * (struct.kind is ir.Kind.FIELD) + " interface {"
            return [*head, *(line for x in struct.methods for line in self.declaration(x)), "}"]
        head[-1] += (self._type_parameter() if ir.is_generic(struct) else "") + " struct {"
        fields = [line for each in struct.fields for line in self._field(each)]
        getters = _BLOCK_SIZE if struct.name == "mote_hash" else []
        return [*head, *fields, "}", *getters, *self.declarations(struct.methods)]

    def enum(self, enum: ir.Enum) -> list[str]:
        name = self.names[enum]
        lines = [*self.doc(enum), f"type {name} int32", "", "const ("]
        for each in enum.members:
            assert each.value
            lines += [*self.doc(each), f"{self.names[each]} {name} = {self.text(each.value)}"]
        lines.append(")")
        if enum.name == "mote_status":
            statuses = analysis.statuses(self.program)
            lines += self._lookup(
                name, "Name", "is the same in every language", {x: a for x, a, _ in statuses}
            )
            lines += self._lookup(
                name, "Message", "explains the status", {x: b for x, _, b in statuses}
            )
        return lines

    def _lookup(self, enum: str, method: str, doc: str, texts: dict[ir.Constant, str]) -> list[str]:
        cases = [f"case {self.names[x]}:\nreturn {json.dumps(text)}" for x, text in texts.items()]
        head = ["", f"// {method} {doc}.", f"func (s {enum}) {method}() string {{", "switch s {"]
        return [*head, *cases, "}", 'return "unknown"', "}"]

    def template(self, template: ir.Template) -> list[str]:
        name = self.names[template]
        lines = [
            f"// {name} holds the constants of one curve.",
            f"type {name}{self._type_parameter()} struct {{",
            "// The receiver of those functions of the field that take no element.",
            "field F",
            *(line for each in template.parameters for line in self._field(each)),
            "}",
            *self.declarations(template.methods),
        ]
        for table in template.implementations:
            lines += self._forwarders(f"c *{name}[F]", table)
        return lines


PRINTER = GoPrinter
