"""Runs each program of tests/unit, whose tests misuse the C API."""

import pytest

from tests.harness import ROOT, build, run

UNITS = sorted(source.stem for source in ROOT.glob("tests/unit/*.c"))


@pytest.mark.parametrize("target", ["c", "c-portable", "c-small", "c-sanitize"])
@pytest.mark.parametrize("unit", UNITS)
def test_unit(unit, target):
    program = f"unit-{unit}"
    assert run(build(target, program) / program).endswith(" passed, 0 failed\n")
