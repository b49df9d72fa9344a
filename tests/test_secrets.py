"""No branch or address depends on a secret, as far as valgrind can see."""

import subprocess

import pytest

from tests.harness import build, builds, need

pytestmark = pytest.mark.parametrize("target", builds("secrets"))

LEAK = 9


def valgrind(target, part, name="secrets"):
    need("valgrind")
    program = build(target, name) / name
    command = ["valgrind", "--quiet", f"--error-exitcode={LEAK}", program, part]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("part", ["symmetric", "curves", "key_files", "rsa"])
def test_no_leak(target, part):
    result = valgrind(target, part)
    assert result.returncode == 0, result.stderr[:6000]


def test_no_leak_from_pairings(target):
    result = valgrind(target, "", "pairing_secrets")
    assert result.returncode == 0, result.stderr[:6000]


@pytest.mark.parametrize(
    ("part", "report"),
    [("leak_by_branch", "Conditional jump"), ("leak_by_index", "Use of uninitialised value")],
)
def test_a_planted_leak_is_found(target, part, report):
    result = valgrind(target, part)
    assert result.returncode == LEAK
    assert report in result.stderr
