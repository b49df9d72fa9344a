"""python -m tools.translator check | all | LANGUAGE..."""

import argparse
import gc
import sys
from pathlib import Path

from tools.translator import checker, driver
from tools.translator.problems import Problem, SubsetError
from tools.translator.reader.clang import LAYOUTS

ROOT = Path(__file__).resolve().parents[2]


def check(source: Path) -> None:
    problems: list[Problem] = []
    for layout in LAYOUTS:
        try:
            checker.load(source, layout)
        except SubsetError as error:
            problems += error.problems
        gc.collect()
    if problems:
        raise SubsetError(problems)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.translator",
        description="Checks that src/ is in the subset, or translates it.",
    )
    parser.add_argument("jobs", nargs="+", choices=["check", "all", *driver.languages()])
    parser.add_argument("--source", type=Path, default=ROOT, help="holds include/ and src/")
    parser.add_argument("--output", type=Path, default=ROOT, help="gets ports/")
    options = parser.parse_args()
    if not (options.source / "src").is_dir():
        parser.error(f"{options.source} has no src/")
    # Trees live until their job ends, so collecting within one would only take time.
    gc.disable()
    try:
        if "check" in options.jobs:
            check(options.source)
        for language in driver.languages():
            if language in options.jobs or "all" in options.jobs:
                driver.translate(language, options.source, options.output)
                gc.collect()
    except SubsetError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
