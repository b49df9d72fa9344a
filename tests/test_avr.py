"""A run on an 8-bit processor, where `int` has 16 bits and flash is an address space of its own."""

import hashlib
import re
import subprocess

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from tests.harness import build, need, run


@pytest.fixture
def firmware():
    need("avr-gcc", "simavr")
    return build("avr", "avr") / "avr"


def test_sha256_and_x25519(firmware):
    data = bytes(range(255, 55, -1))
    peer = X25519PublicKey.from_public_bytes(data[32:64])
    shared = X25519PrivateKey.from_private_bytes(data[:32]).exchange(peer)
    command = ["simavr", "-m", "atmega1284p", "-f", "16000000", firmware]
    serial = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300).stderr
    assert re.findall("[0-9a-f]{64}", serial) == [hashlib.sha256(data).hexdigest(), shared.hex()]


def test_constants_stay_out_of_ram(firmware):
    sizes = dict(re.findall(r"^(\.\w+) +(\d+)", run("avr-size", "-A", firmware), re.MULTILINE))
    assert int(sizes[".text"]) > 0
    assert int(sizes[".data"]) + int(sizes.get(".bss", 0)) == 0
