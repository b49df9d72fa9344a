"""Hashes, key derivation, the seeded generator and AES on every target, against OpenSSL."""

import hashlib
import hmac

import pytest
from cryptography.hazmat.decrepit.ciphers.modes import CFB, CFB8, OFB
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.x963kdf import X963KDF

from tests.harness import line, ok

HASHES = {"sha256": hashes.SHA256(), "sha384": hashes.SHA384(), "sha512": hashes.SHA512()}
MODES = {"ecb": lambda _: modes.ECB(), "cbc": modes.CBC, "ctr": modes.CTR}
MODES |= {"cfb8": CFB8, "cfb128": CFB, "ofb": OFB}
KEY_SIZES = 16, 24, 32
# Each side of a block, and of the groups that the bit planes and the vector loops take.
TEXT_SIZES = 0, 1, 15, 16, 17, 48, 64, 65, 127, 128, 255, 256, 400, 512, 513, 1000, 2037
WRONG_LENGTH = "reject wrong-length"


def whole_and_chunked(rng, expected, operation, *arguments):
    yield line(operation, *arguments), expected
    for step in rng.randint(1, 17), rng.randint(18, 700):
        yield line(f"{operation}-chunks", step, *arguments), expected


def flip_bit(rng, data):
    return (int.from_bytes(data) ^ 1 << rng.randrange(8 * len(data))).to_bytes(len(data))


def test_hashes_of_every_length(driver, rng):
    for name in HASHES:
        for size in *range(132), 239, 240, 256, 1000:
            message = rng.randbytes(size)
            digest = hashlib.new(name, message).digest()
            driver.check(whole_and_chunked(rng, ok(digest), "hash", name, message))


def test_hmac(driver, rng):
    for name in HASHES:
        for size in 0, 1, 63, 64, 65, 127, 128, 129, 300:
            key, message = rng.randbytes(size), rng.randbytes(rng.randrange(300))
            tag = hmac.digest(key, message, name)
            driver.check(whole_and_chunked(rng, ok(tag), "hmac", name, key, message))
            verdicts = {tag: "ok", flip_bit(rng, tag): "reject authentication-failed"}
            verdicts |= dict.fromkeys([b"", tag[:-1], tag + b"\0"], WRONG_LENGTH)
            driver.check(
                (line("hmac-verify", name, key, message, t), v) for t, v in verdicts.items()
            )


def test_key_derivation(driver, rng):
    for name, algorithm in HASHES.items():
        digest_size = algorithm.digest_size
        for size in 1, digest_size, digest_size + 1, 200, 255 * digest_size:
            secret, salt, info = (rng.randbytes(rng.choice([0, 20, 150])) for _ in range(3))
            prk = hmac.digest(salt, secret, name)
            key = HKDF(algorithm, size, salt, info).derive(secret)
            assert driver.call("hkdf", name, secret, salt, info, size) == [key]
            assert driver.call("hkdf-extract", name, secret, salt) == [prk]
            assert driver.call("hkdf-expand", name, prk, info, size) == [key]
            key = X963KDF(algorithm, size, info).derive(secret)
            assert driver.call("kdf2", name, secret, info, size) == [key]
            count = rng.randint(1, 5)
            key = hashlib.pbkdf2_hmac(name, secret, salt, count, size)
            assert driver.call("pbkdf2", name, secret, salt, count, size) == [key]
        assert driver.ask("hkdf", name, prk, b"", b"", 255 * digest_size + 1) == "reject too-long"
        assert driver.ask("hkdf-expand", name, prk[1:], b"", 16) == WRONG_LENGTH
        assert driver.ask("pbkdf2", name, prk, prk, 0, 16) == "reject invalid-parameter"


def drbg_output(name, seeds, size):
    """SP 800-90A, 10.1.2: the first output after these seeds."""
    key, value = bytes(HASHES[name].digest_size), b"\1" * HASHES[name].digest_size
    for seed in seeds:
        for separator in b"\0", b"\1":
            key = hmac.digest(key, value + separator + seed, name)
            value = hmac.digest(key, value, name)
    output = b""
    while len(output) < size:
        value = hmac.digest(key, value, name)
        output += value
    return output[:size]


def test_reseeding_and_limits_of_the_generator(driver, rng):
    for name in HASHES:
        first, extra, second, more = map(rng.randbytes, (32, 16, 48, 5))
        for size in 1, 100, 65536:
            expected = drbg_output(name, [first + extra, second + more], size)
            request = "hmac-drbg-reseed", name, first, extra, second, more, size
            assert driver.call(*request) == [expected]
        assert driver.ask("hmac-drbg", name, first, b"", b"", 65537) == "reject too-long"
        assert driver.ask("hmac-drbg", name, first[1:], extra, b"", 8) == WRONG_LENGTH
        assert driver.ask("hmac-drbg-reseed", name, first, b"", first[1:], more, 8) == WRONG_LENGTH


def check_mode(driver, rng, mode, iv, size):
    key, text = rng.randbytes(rng.choice(KEY_SIZES)), rng.randbytes(size)
    encrypted = Cipher(algorithms.AES(key), MODES[mode](iv)).encryptor().update(text)
    driver.check(whole_and_chunked(rng, ok(encrypted), "aes-encrypt", mode, key, iv, text))
    driver.check(whole_and_chunked(rng, ok(text), "aes-decrypt", mode, key, iv, encrypted))


@pytest.mark.parametrize("mode", MODES)
def test_aes_modes(driver, rng, mode):
    iv = b"" if mode == "ecb" else rng.randbytes(16)
    for size in TEXT_SIZES:
        if mode in ("ecb", "cbc") and size % 16:
            request = "aes-decrypt", mode, bytes(16), iv, bytes(size)
            driver.check(whole_and_chunked(rng, WRONG_LENGTH, *request))
        else:
            check_mode(driver, rng, mode, iv, size)
    for key, bad_iv in (bytes(17), iv), (b"", iv), (bytes(16), bytes(15)):
        driver.check(whole_and_chunked(rng, WRONG_LENGTH, "aes-encrypt", mode, key, bad_iv, b""))


def test_the_counter_carries_through_128_bits(driver, rng):
    for bits in 32, 64, 96, 128:
        for blocks_left in 1, 2, 9, 16, 23:
            counter = (rng.getrandbits(128 - bits) + 1 << bits) - blocks_left
            check_mode(driver, rng, "ctr", counter.to_bytes(16), 700)


def test_gcm(driver, rng):
    for size in TEXT_SIZES * 2:
        key = rng.randbytes(rng.choice(KEY_SIZES))
        nonce = rng.randbytes(rng.choice([12, 12, 8, 16, 33, 128]))
        aad, text = rng.randbytes(rng.choice(TEXT_SIZES)), rng.randbytes(size)
        tag = rng.randint(12, 16)
        sealed = AESGCM(key).encrypt(nonce, text, aad)[: size + tag]
        for expected, operation, *arguments in (
            (ok(sealed), "seal", nonce, aad, text, tag),
            (ok(text), "open", nonce, aad, sealed, tag),
            ("reject authentication-failed", "open", nonce, aad, flip_bit(rng, sealed), tag),
            ("reject authentication-failed", "open", nonce, aad + b"\0", sealed, tag),
            (WRONG_LENGTH, "open", nonce, aad, sealed[:11], tag),
            (WRONG_LENGTH, "seal", nonce, b"", b"", rng.choice([0, 11, 17])),
            (WRONG_LENGTH, "seal", b"", b"", b"", tag),
        ):
            driver.check(whole_and_chunked(rng, expected, operation, "aes-gcm", key, *arguments))
