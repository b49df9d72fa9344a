"""The corpus gives the same results in every language as in C. See docs/translator.md."""

import itertools
import shutil
import struct
from pathlib import Path

import pytest

from tests.harness import need, run, seeded
from tests.translator.trees import make_tree
from tools.translator import driver

HERE = Path(__file__).parent
TOPICS = ("narrow", "wide", "memory", "control")
RESULTS_PER_TOPIC = 64
EXTREMES = (0, 1, 0x7F, 0x80, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**63 - 1, 2**63, 2**64 - 1)


def make_cases():
    rng = seeded("corpus")
    pairs = itertools.product(EXTREMES, EXTREMES, ("little", "big"))
    edges = [a.to_bytes(8, "little") + b.to_bytes(8, order) for a, b, order in pairs]
    # Some words are read from the first four bytes of the second number.
    edges += [a.to_bytes(8, "little") + (a % 2**32).to_bytes(4, "big") * 2 for a in EXTREMES]
    return [(edge + rng.randbytes(32))[:32] for edge in edges + [b""] * 300]


CASES = make_cases()


def results_of(language, work):
    make_tree(work)
    shutil.copytree(HERE / "corpus", work, dirs_exist_ok=True)
    (work / "input").write_bytes(b"".join(CASES))
    if language != "c":
        driver.translate(language, work, work)
    run(HERE / "runners" / language / "run", work)
    return [word for (word,) in struct.iter_unpack("<Q", (work / "output").read_bytes())]


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    need("clang-19")
    results = results_of("c", tmp_path_factory.mktemp("c"))
    assert len(results) == len(CASES) * len(TOPICS) * RESULTS_PER_TOPIC
    assert len(set(results)) > 20 * len(CASES)
    return results


@pytest.mark.parametrize("target", driver.languages())
def test_results_match_c(target, expected, tmp_path):
    differences = {}
    for index, (want, got) in enumerate(zip(expected, results_of(target, tmp_path), strict=True)):
        if want != got:
            case, position = divmod(index, len(TOPICS) * RESULTS_PER_TOPIC)
            topic, result = divmod(position, RESULTS_PER_TOPIC)
            where = f"{TOPICS[topic]}.c, result {result}"
            differences.setdefault(where, f"{got:#x} for {want:#x} on {CASES[case].hex()}")
    assert not differences, "\n".join(f"{where}: {what}" for where, what in differences.items())
