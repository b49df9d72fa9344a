"""Reads a whole source tree, and sorts its declarations into modules."""

from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath

from tools.translator import ir, walk
from tools.translator.problems import Problem, RefusalError
from tools.translator.reader import constants, units
from tools.translator.reader.declarations import Symbols
from tools.translator.reader.source import Sources
from tools.translator.reader.statements import BodyReader


def read(root: Path, layout: str, problems: list[Problem]) -> ir.Program:
    """Reads all that the linker sees, the public constants, and whatever those use."""
    sources = Sources(root)
    symbols = Symbols(sources, units.parse_all(sources, layout, problems), problems)
    for (within, name), (scope, node) in symbols.definitions.items():
        is_public_number = node["kind"] == "EnumConstantDecl" and within.startswith("include/")
        if is_public_number or (not within and node["kind"] != "RecordDecl"):
            with scope.reporting(node):
                scope.declaration(name)
    _read_bodies(symbols)

    # A kernel has every function of the interface that some template calls.
    interface = [name for within, name in symbols.declarations if within == units.FIELD_INTERFACE]
    instances = [scope for scope in symbols.scopes if scope.unit.template and scope.unit.kernel]
    for scope in instances:
        with scope.reporting(scope.unit.tree.declarations[-1]):
            for name in interface:
                scope.declaration(name)
    _read_bodies(symbols)
    _give_to_owners(symbols)
    for scope in instances:
        try:
            constants.complete_instance(scope)
        except RefusalError as refusal:
            if refusal.rule:
                problems.append(
                    Problem(ir.Location(scope.unit.path, 1), refusal.rule, refusal.detail)
                )
    return ir.Program(_modules(symbols), symbols.primitives)


def _read_bodies(symbols: Symbols) -> None:
    while symbols.unread_bodies:
        scope, function, node = symbols.unread_bodies.popleft()
        function.body = BodyReader(scope, function, node).body()


def _give_to_owners(symbols: Symbols) -> None:
    for placed in symbols.placed.values():
        for _, each in sorted(placed, key=lambda pair: pair[0]):
            match each, each.owner:
                case ir.Function(), ir.Struct(methods=methods) | ir.Template(methods=methods):
                    assert isinstance(each, ir.Function)
                    methods.append(each)
                case ir.Constant(), ir.Enum(members=items) | ir.Template(parameters=items):
                    assert isinstance(each, ir.Constant)
                    items.append(each)


def _module_name(path: str, is_ambiguous: bool) -> str:
    parts = PurePosixPath(path).with_suffix("").parts
    if parts[0] == "include":
        return f"{parts[-1]}_types" if is_ambiguous else parts[-1]
    is_plain = parts[-1] == parts[1] or not (is_ambiguous or "generated" in parts)
    return parts[-1] if is_plain else f"{parts[1]}_{parts[-1]}"


def _modules(symbols: Symbols) -> list[ir.Module]:
    files = defaultdict(list)
    for path in sorted(symbols.placed, key=lambda path: (not path.endswith(".h"), path)):
        files[PurePosixPath(path).with_suffix("")].append(path)
    stems = Counter(stem.name for stem in files)
    source_stems = Counter(stem.name for stem in files if stem.parts[0] != "include")
    modules = []
    for stem, paths in sorted(files.items()):
        is_ambiguous = (stems if stem.parts[0] == "include" else source_stems)[stem.name] > 1
        doc = symbols.sources.heading(paths[-1]) or symbols.sources.heading(paths[0])
        module = ir.Module(_module_name(paths[0], is_ambiguous), paths[::-1], doc)
        for path in paths:
            ordered = sorted(symbols.placed[path], key=lambda pair: pair[0])
            module.declarations += [each for _, each in ordered if not each.owner]
        _define_before_use(module)
        for declaration in module.declarations:
            for each in [declaration, *ir.members(declaration)]:
                each.module = module
        modules.append(module)
    return modules


def _define_before_use(module: ir.Module) -> None:
    """Puts each constant after those that it names, as Java and JavaScript need."""
    ordered: dict[ir.Declaration, None] = {}

    def place(declaration: ir.Declaration) -> None:
        if isinstance(declaration, ir.Constant) and declaration.value:
            for each in walk.subexpressions(declaration.value):
                if isinstance(each, ir.Ref) and each.target in module.declarations:
                    assert isinstance(each.target, ir.Constant)
                    place(each.target)
        ordered[declaration] = None

    for declaration in module.declarations:
        if not (isinstance(declaration, ir.Constant) and type(declaration.value) is ir.Instance):
            place(declaration)
    module.declarations = list(ordered)
