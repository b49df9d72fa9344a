"""Checks the curves in curves/ and regenerates their C. With a description, adds that curve."""

import argparse
import sys
from pathlib import Path

from .bounds import Overflow
from .description import ROOT, Curve, DescriptionError, load
from .fields import Field
from .output import all_files, write
from .validation import check, check_distinct


def _load_checked(paths: list[Path]) -> list[Curve]:
    headers = [
        *ROOT.glob("include/mote/*.h"),
        *ROOT.glob("src/*/descriptor.h"),
        ROOT / "src/curve/group.h",
    ]
    api = "".join(path.read_text() for path in headers)
    curves: list[Curve] = []
    for path in paths:
        try:
            curve = load(path)
            check_distinct(curve, curves, api)
            check(curve)
        except DescriptionError as error:
            sys.exit(f"{ascii(str(path))[1:-1]}: {error}")
        curves.append(curve)
    return curves


def _explain(curve: Curve) -> None:
    print(f"{curve.id}: a {curve.form.title()} curve with a {curve.order.bit_length()}-bit order.")
    print("The prime, generator, order, cofactor and embedding degree are sound.")
    kernels = Field(curve.prime, (curve,)).kernels
    for layout, kernel in kernels.items():
        print(f"  {layout.name:<10} {kernel.explain()}")
    print("The small profile, and any layout that is not listed, use the loop kernel.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.generator", description=__doc__)
    parser.add_argument("description", nargs="?", type=Path, help="a new curve's TOML file")
    new: Path | None = parser.parse_args().description

    paths = [path for path in sorted(ROOT.glob("curves/*.toml")) if path != (new and new.resolve())]
    curves = _load_checked([*paths, new] if new else paths)
    try:
        files = all_files(sorted(curves, key=lambda curve: curve.id))
    except Overflow as error:
        sys.exit(f"prime: {error}")
    if new:
        _explain(curves[-1])
        files[f"curves/{curves[-1].id}.toml"] = new.read_text(encoding="utf-8-sig")
    write(ROOT, files)


if __name__ == "__main__":
    main()
