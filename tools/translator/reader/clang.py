"""Runs clang, and keeps its syntax trees until a file that they came from changes."""

import hashlib
import json
import os
import pickle
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from tools.translator.problems import RefusalError
from tools.translator.reader.source import Sources

CLANG = "clang-19"
CACHE = Path(__file__).parents[3] / "build" / "translator-cache"
LAYOUTS = {
    "w64": "64",
    "split": "MOTE_LIMBS_SPLIT",
    "saturated": "MOTE_LIMBS_SATURATED",
    "double": "MOTE_LIMBS_DOUBLE",
}
_FLAGS = (
    *("-std=c99", "-ffreestanding", "--target=x86_64-linux-gnu", "-DMOTE_PORTABLE=1"),
    *("-Iinclude", "-Isrc", "-w", "-fsyntax-only", "-Xclang", "-ast-dump=json"),
)
_KEPT = (
    *("kind", "name", "opcode", "value", "castKind", "storageClass", "inline", "init"),
    *("tagUsed", "isBitfield", "completeDefinition", "variadic"),
)

Node = dict[str, Any]


class Token(NamedTuple):
    path: str
    begin: int
    end: int
    spelling: "Token | None" = None  # Where the text is, if it came through a macro.
    is_macro_argument: bool = False


@dataclass
class Tree:
    declarations: list[Node]
    digests: dict[str, bytes]


class _Slimmer:
    """Keeps what the reader needs. clang names a file only when it differs from the last one."""

    def __init__(self) -> None:
        self.path = ""

    def __call__(self, raw: Node) -> object:
        if "offset" in raw:
            if "file" in raw:
                self.path = os.path.normpath(raw["file"])
            token = Token(self.path, raw["offset"], raw["offset"] + raw["tokLen"])
            return token._replace(is_macro_argument=True) if "isMacroArgExpansion" in raw else token
        if "expansionLoc" in raw:
            return raw["expansionLoc"]._replace(spelling=raw["spellingLoc"])
        if "kind" not in raw:
            return raw
        node = {key: raw[key] for key in _KEPT if key in raw}
        if "range" in raw:
            node["begin"], node["end"] = raw["range"]["begin"], raw["range"]["end"]
        if "type" in raw:
            node["type"] = raw["type"]["qualType"]
        if raw["kind"].endswith("Decl"):
            node["id"], node["at"] = raw["id"], raw.get("loc")
        if target := raw.get("referencedDecl") or raw.get("ownedTagDecl"):
            node["target"], node["name"] = target["id"], target.get("name")
        inner = raw.get("inner") or raw.get("array_filler", [])[1:]
        node["inner"] = [
            each for each in inner if not each.get("kind", "").endswith(("Comment", "Attr"))
        ]
        if raw["kind"] == "FunctionDecl" and has_body(node):
            # Every instance repeats its kernel and its template, but each is read only once.
            node["inner"][-1] = {"kind": "CompoundStmt", "packed": pickle.dumps(node["inner"][-1])}
        return node


def has_body(function: Node) -> bool:
    return bool(function["inner"]) and function["inner"][-1]["kind"] == "CompoundStmt"


def body_of(function: Node) -> Node:
    body: Node = pickle.loads(function["inner"][-1]["packed"])
    return body


def _run(sources: Sources, text: str, flags: list[str]) -> Tree:
    with tempfile.NamedTemporaryFile("r") as rule:
        command = [CLANG, *flags, "-MMD", "-MF", rule.name, "-xc", "-"]
        result = subprocess.run(
            command, input=text, cwd=sources.root, capture_output=True, text=True, check=False
        )
        if result.returncode != 0:
            errors = [line for line in result.stderr.splitlines() if "error" in line]
            raise RefusalError("compile", errors[0] if errors else result.stderr)
        paths = [os.path.normpath(word) for word in rule.read().split()[1:]]
    digests = {path: sources.digest(path) for path in paths if (sources.root / path).is_file()}
    top = json.loads(result.stdout, object_hook=_Slimmer())["inner"]
    return Tree([node for node in top if node["at"] and node["at"].path in digests], digests)


def parse(sources: Sources, paths: list[str], layout: str) -> Tree:
    """The declarations of the files, included one after another, but none of the system's."""
    text = "".join(f'#include "{path}"\n' for path in paths)
    flags = [*_FLAGS, f"-DMOTE_LIMBS={LAYOUTS[layout]}"]
    # Paths are relative, so a copy of the tree may share the cache.
    identity = repr((text, flags)).encode() + Path(__file__).read_bytes()
    entry = CACHE / hashlib.sha256(identity).hexdigest()
    if entry.exists():
        tree: Tree = pickle.loads(entry.read_bytes())
        if all(sources.digest(path) == digest for path, digest in tree.digests.items()):
            return tree
    tree = _run(sources, text, flags)
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as draft:
        pickle.dump(tree, draft)
    os.replace(draft.name, entry)
    return tree
