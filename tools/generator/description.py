"""Reads a curve's description, a small TOML file."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FORMS = ("weierstrass", "edwards", "montgomery")
NUMBERS = ("prime", "a", "b", "order", "cofactor", "x", "y")
MAX_FILE_SIZE = 1 << 16


class DescriptionError(Exception):
    """A description that cannot be used, with the field at fault."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field


@dataclass(frozen=True)
class Curve:
    """A curve, with its coefficients reduced modulo the prime."""

    id: str
    form: str
    prime: int
    a: int
    b: int
    order: int
    cofactor: int
    x: int
    y: int
    oid: str | None = None
    tuned: bool = False

    @property
    def symbol(self) -> str:
        """The id as part of a C name."""
        return self.id.replace("-", "_")

    @property
    def signed_a(self) -> int:
        """The coefficient a, as the integer nearest zero."""
        return self.a - self.prime if 2 * self.a > self.prime else self.a


def byte_size(number: int) -> int:
    return (number.bit_length() + 7) // 8


def _number(field: str, value: Any) -> int:
    if type(value) is int:
        return value
    if isinstance(value, str) and re.fullmatch(r"-?0x[0-9a-f]+", value, re.IGNORECASE):
        return int(value, 16)
    problem = "is missing" if value is None else f"is {value!r}"
    raise DescriptionError(field, f'{problem}; expected an integer, or hexadecimal such as "0x1f"')


def _table(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_FILE_SIZE:
            raise DescriptionError("file", f"is larger than {MAX_FILE_SIZE} bytes")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise DescriptionError("file", f"cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise DescriptionError("file", f"is not TOML in UTF-8: {error}") from error


def load(path: Path) -> Curve:
    """Reads one description. The file's name is the curve's id."""
    table = _table(path)
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", path.stem.lower()):
        raise DescriptionError("file name", "must be letters, digits and hyphens, from a letter")
    for field in sorted(table.keys() - {*NUMBERS, "form", "oid", "tuned"}):
        raise DescriptionError(ascii(field), "is not a field of a description")

    form = str(table.get("form")).lower()
    if form not in FORMS:
        raise DescriptionError("form", f"must be one of {', '.join(FORMS)}")
    numbers = {field: _number(field, table.get(field)) for field in NUMBERS}
    if numbers["prime"] < 5:
        raise DescriptionError("prime", "must be at least 5")
    for field in ("a", "b"):
        numbers[field] %= numbers["prime"]
    oid = table.get("oid")
    if oid is not None and not (
        isinstance(oid, str) and re.fullmatch(r"([01]\.[1-3]?\d|2\.\d+)(\.\d+)+", oid, re.ASCII)
    ):
        raise DescriptionError("oid", 'must be a dotted identifier, such as "1.3.132.0.34"')
    tuned = table.get("tuned", False)
    if not isinstance(tuned, bool):
        raise DescriptionError("tuned", "must be true or false")
    return Curve(path.stem.lower(), form, oid=oid, tuned=tuned, **numbers)


def load_all(root: Path = ROOT) -> list[Curve]:
    """Every curve of the project, by id."""
    return sorted(map(load, root.glob("curves/*.toml")), key=lambda curve: curve.id)
