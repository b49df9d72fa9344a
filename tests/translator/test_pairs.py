"""Random formulas on 64-bit words give the same results as pairs, in JavaScript, as in C."""

import itertools
import shutil

import pytest

from tests.harness import need, run, seeded
from tests.translator.test_corpus import EXTREMES, HERE
from tests.translator.trees import make_tree
from tools.translator import driver

FORMULAS = 200
SOURCE = """#include "base/primitives.h"
#include "mote/corpus.h"

static const uint64_t SMALL = 65536;
static const uint64_t LARGE = 0x80000001ffffffff;

MOTE_INLINE uint64_t inlined(const uint64_t *words, uint64_t x, uint32_t count) {
    uint64_t turned = mote_rotate_right_64(x, 64 - count);
    return turned + words[1];
}

static uint64_t called(uint64_t x, uint64_t y) {
    uint64_t sum = x;
    for (uint64_t i = 0xfffffffe; i < 0x100000001; i++) {
        sum = (sum << 7) ^ (sum >> 40) ^ i;
    }
    while (sum + 1 > (y | 0xff)) {
        sum >>= 9;
    }
    return sum;
}

static inline void run_case(uint8_t *output, const uint8_t *input) {
    uint64_t a = mote_load_le64(input);
    uint64_t b = mote_load_le64(&input[8]);
    uint64_t w[3];
    w[0] = mote_load_be64(&input[16]);
    w[1] = mote_load_le64(&input[24]);
    uint32_t n = (uint32_t)input[16] & 63;
    uint64_t x = 0;
STATEMENTS
}
"""
ENTRY = """#include "field/formulas.h"

void mote_corpus_run(uint8_t *output, size_t output_size, const uint8_t *input, size_t input_size) {
    mote_zero(output, output_size);
    for (size_t at = 0; at < input_size; at += MOTE_CORPUS_CASE_SIZE) {
        run_case(&output[at * MOTE_CORPUS_EXPANSION], &input[at]);
    }
}

mote_status mote_corpus_draw(uint8_t *bytes, size_t bytes_size, const mote_random *random) {
    return random->fill(random->context, bytes, bytes_size);
}
"""
LEAVES = ("a", "b", "x", "w[0]", "w[n & 1]", "w[2]", "(uint64_t)n", "SMALL", "LARGE")
# Each $ is a formula, and each # a constant count.
SHAPES = """
$ + $; $ - $; $ + $ - $ + $; 0 - $; $ * $; $ & $; $ | $; $ ^ $; ~$
$ << #; $ >> #; $ << n; $ >> n; (uint64_t)((int64_t)$ >> #); (uint64_t)((int64_t)$ >> n)
mote_rotate_right_64($, #); mote_rotate_right_64($, n | 1); mote_mask_64((uint32_t)$ & 1)
(uint64_t)(uint32_t)$; (uint64_t)(int32_t)$; (uint64_t)(int8_t)$; (uint64_t)(uint16_t)$
mote_multiply_32((uint32_t)$, (uint32_t)$) + $ + mote_multiply_32((uint32_t)$, (uint32_t)$)
$ - (uint64_t)mote_multiply_signed_32((int32_t)$, (int32_t)$); inlined(w, $, #); called($, $)
$ < $ ? $ : $; $ >= $ ? $ : $; $ == $ ? $ : $; (int64_t)$ > (int64_t)$ ? $ : $
n > 31 && $ != $ ? $ : $; n > 31 || $ <= $ ? $ : $
"""


def formula(rng, depth):
    if depth == 0:
        return rng.choice(LEAVES)
    shape = rng.choice(SHAPES.strip().replace("\n", "; ").split("; "))
    fills = {
        "$": lambda: formula(rng, rng.randrange(depth)),
        "#": lambda: str(rng.choice((1, 31, 32, 33, 63, rng.randrange(1, 64)))),
    }
    return "(" + "".join(fills[each]() if each in fills else each for each in shape) + ")"


def statements(rng):
    for index in range(FORMULAS):
        target, operator = rng.choice(("x", "w[2]")), rng.choice(("", "", "+", "-", "^"))
        yield "x = a; w[2] = b;"
        yield f"{target} {operator}= {formula(rng, 3)};"
        yield f"mote_store_le64(&output[{8 * index}], {target});"


@pytest.mark.parametrize("target", ["js"])
def test_formulas_match_c(target, tmp_path):
    need("clang-19")
    rng = seeded("pairs")
    source = SOURCE.replace("STATEMENTS", "\n".join(statements(rng)))
    # Only a kernel may multiply 64-bit words.
    make_tree(tmp_path, {"src/field/formulas.h": source, "src/corpus/run.c": ENTRY})
    shutil.copy(HERE / "corpus/include/mote/corpus.h", tmp_path / "include/mote")
    edges = [
        a.to_bytes(8, "little") + b.to_bytes(8, "little") + rng.randbytes(16)
        for a, b in itertools.product(EXTREMES, EXTREMES)
    ]
    (tmp_path / "input").write_bytes(b"".join(edges) + rng.randbytes(32 * 300))
    driver.translate(target, tmp_path, tmp_path)
    outputs = []
    for language in "c", target:
        run(HERE / "runners" / language / "run", tmp_path)
        outputs.append((tmp_path / "output").read_bytes())
    expected, found = outputs
    assert len(set(expected)) == 256
    assert len(found) == len(expected)
    wrong = {at % 2048 // 8 for at, (x, y) in enumerate(zip(*outputs, strict=True)) if x != y}
    assert not wrong, f"see these formulas in {tmp_path}/src/field/formulas.h"
