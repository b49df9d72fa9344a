"""Runs the benchmarks, and prints Mote's times beside its peers'. See docs/benchmarks.md."""

import argparse
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIGURES = tomllib.loads((ROOT / "bench/figures.toml").read_text())
PORTS = sorted(tasks.parent.name for tasks in ROOT.glob("ports/*/tasks"))
YARDSTICK = "xdh/curve25519"

# Microseconds, by operation and then by implementation.
Times = dict[str, dict[str, float]]


def parse(lines: str) -> Times:
    times: Times = {}
    for line in lines.splitlines():
        try:
            operation, implementation, microseconds = line.split("\t")
            times.setdefault(operation, {})[implementation] = float(microseconds)
        except ValueError:
            sys.exit(f"expected operation<TAB>implementation<TAB>microseconds, not {line!r}")
    return times


def run(*command: str | Path) -> str:
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed with status {result.returncode}")
    return result.stdout


def time_c(filters: list[str]) -> Times:
    run(ROOT / "scripts/setup", "bench")
    folders = [run(ROOT / "tests/build", name, "bench").strip() for name in ("c", "bench-portable")]
    return parse("".join(run(f"{folder}/bench/bench", *filters) for folder in folders))


def time_port(port: str, filters: list[str]) -> Times:
    tasks = ROOT / "ports" / port / "tasks"
    run(tasks, "setup")
    return parse(run(tasks, "bench", *filters))


def scale_of(c_times: Times) -> float:
    """How much slower this machine is than the one of figures.toml."""
    return c_times[YARDSTICK]["libsodium"] / float(FIGURES["yardstick"])


def references(language: str, operation: str, c_times: Times) -> dict[str, float]:
    """The `amcl` and `target` times on this machine, where there are any."""
    if language in FIGURES["times_c"]:
        c = c_times.get(operation, {})
        time = c.get("mote-portable", c.get("mote"))
        return {"target": time * FIGURES["times_c"][language]} if time else {}
    figures = FIGURES["languages"].get(language, {}).get(operation, {})
    return {name: time * scale_of(c_times) for name, time in figures.items()}


def number(microseconds: float) -> str:
    return f"{microseconds:,.0f}" if microseconds >= 100 else f"{microseconds:#.3g}"


def rows(language: str, times: Times, c_times: Times) -> Iterator[list[str]]:
    """A heading, and a row for each time of Mote's. A ratio above 1 means that Mote is faster."""
    names = {name for by_name in times.values() for name in by_name}
    columns = [*sorted(name for name in names if not name.startswith("mote")), "AMCL, scaled"]
    yield [language, "mote", *columns, "target"]
    for operation, measured in times.items():
        for own in (name for name in measured if name.startswith("mote")):
            variant, time = own.removeprefix("mote"), measured[own]
            scaled = references(language + variant, operation, c_times)
            others = [*map(measured.get, columns[:-1]), scaled.get("amcl")]
            cells = [f"{number(other)} {other / time:5.2f}x" if other else "" for other in others]
            target = scaled.get("target")
            verdict = (
                f"{number(target)} {'met' if time <= target else 'MISSED':>6}" if target else ""
            )
            yield [f"{operation} {variant[1:]}", number(time), *cells, verdict]


def print_table(table: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for label, *cells in table:
        padded = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        print("   ".join([label.ljust(widths[0]), *padded]).rstrip())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=["c", *PORTS], help="default: all")
    parser.add_argument("--only", nargs="*", default=[], help="parts of the operations' names")
    options = parser.parse_args()

    print("Microseconds. A ratio above 1 means that Mote is faster.", flush=True)
    for language in [options.language] if options.language else ["c", *PORTS]:
        if language == "c":
            c_times = time_c([*options.only, YARDSTICK] if options.only else [])
            times = c_times
        else:
            times = time_port(language, options.only)
            c_times = time_c([YARDSTICK, *(times if language in FIGURES["times_c"] else [])])
        print(f"\nReference figures are scaled by {scale_of(c_times):.2f} for this machine.")
        print_table(list(rows(language, times, c_times)))


if __name__ == "__main__":
    main()
