"""Cores whose wide multiply takes variable time never use it."""

import re

import pytest

from tests.harness import need, run

SOURCES = [
    "src/cipher/ghash.c",
    *(f"src/field/{name}.c" for name in ("modular", "inversion", "large_kernel", "large_integer")),
    *(f"src/curve/generated/{name}.c" for name in ("p256", "curve25519")),
]


def wide_products(core, source, *options):
    target = "--target=arm-none-eabi", f"-mcpu={core}", "-ffreestanding"
    code = run("clang-19", *target, *options, "-Os", "-Iinclude", "-Isrc", "-S", source, "-o-")
    return re.findall(r"__aeabi_lmul|[us]mull|[us]mlal", code)


@pytest.mark.parametrize("core", ["cortex-m0", "cortex-m3", "cortex-m23"])
def test_no_wide_product(core):
    need("clang-19")
    assert wide_products(core, SOURCES[0], "-DMOTE_NARROW_MULTIPLY=0")
    assert [source for source in SOURCES if wide_products(core, source)] == []
