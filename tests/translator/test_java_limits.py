"""The JIT never compiles a method of over 8,000 bytes, and javac refuses one of over 65,535."""

import re
import struct
from pathlib import Path

import pytest

from tests.harness import need, run, seeded
from tests.translator.trees import make_tree
from tools.translator import driver

MASK = 2**64 - 1
STEPS, TABLE_SIZE = 600, 8500
HEADER = """#include "mote/config.h"
enum { MOTE_CORPUS_EXPANSION = 1 };
void mote_corpus_run(uint8_t *output, size_t output_size, const uint8_t *input, size_t input_size);
"""
SOURCE = """#include "base/primitives.h"
#include "mote/corpus.h"
static const MOTE_ROM uint64_t TABLE[{size}] = {{{table}}};
static uint64_t kernel(uint64_t x0, uint64_t x1) {{
    {steps}
    return {total};
}}
void mote_corpus_run(uint8_t *output, size_t output_size, const uint8_t *input,
                     size_t input_size) {{
    uint64_t sum = 0;
    for (size_t i = 0; i < {size}; i++) {{
        sum = (sum << 1) + sum + TABLE[i];
    }}
    mote_store_le64(&output[output_size - 8], kernel(sum, mote_load_le64(&input[input_size - 8])));
}}
"""


@pytest.mark.parametrize("target", ["java"])
def test_huge_kernels_and_tables_are_split(target, tmp_path):
    need("clang-19", "javap")
    rng = seeded("java limits")
    table = [rng.getrandbits(64) for _ in range(TABLE_SIZE)]
    steps = [
        f"uint64_t x{i} = (x{i - 1} ^ 0x9e3779b97f4a7c15) + (x{i - 2} >> 7) + x1;"
        for i in range(2, STEPS)
    ]
    # A kernel's column is as long as this, and must not take exponential time to print.
    total = " + ".join(f"x{i}" for i in [0, *range(STEPS - 40, STEPS)])
    source = SOURCE.format(
        size=TABLE_SIZE, table=", ".join(map(hex, table)), steps="\n".join(steps), total=total
    )
    make_tree(tmp_path, {"include/mote/corpus.h": HEADER, "src/run.c": source})

    x = [sum(each * pow(3, i, 2**64) for i, each in enumerate(reversed(table))) & MASK, table[0]]
    while len(x) < STEPS:
        x.append(((x[-1] ^ 0x9E3779B97F4A7C15) + (x[-2] >> 7) + x[1]) & MASK)
    (tmp_path / "input").write_bytes(struct.pack("<Q", x[1]))
    driver.translate(target, tmp_path, tmp_path)
    run(Path(__file__).parent / "runners/java/run", tmp_path)
    assert (tmp_path / "output").read_bytes() == struct.pack("<Q", (x[0] + sum(x[-40:])) & MASK)

    listing = run("javap", "-c", "-p", "-cp", tmp_path / "classes", "example.mote.core.Run")
    sizes = {"kernel": [], "table": []}
    for name, size in re.findall(
        r"(?s) (kernel|table)\w*\([^)]*\);\n +Code:.*?(\d+): .return", listing
    ):
        sizes[name].append(int(size))
    assert max(sizes["table"]) < 65535 < sum(sizes["table"])
    assert max(sizes["kernel"]) < 8000 < sum(sizes["kernel"])
