"""Runs the libFuzzer target briefly. $MOTE_FUZZ_RUNS sets the number of inputs."""

import os

import pytest

from tests.harness import ROOT, build, need, run
from tests.harness.key_files import NAMED, bits, element, integer, make_key, pem, sequence
from tests.harness.rsa_keys import rsa_key


def seeds():
    yield from rsa_key().files().values()
    yield rsa_key().pkcs8(bits(rsa_key().public, 0x81), version=1)
    for key in map(make_key, NAMED):
        files = key.files()
        yield from files.values()
        yield files["public", "pem"] + files["secret", "pem"]
        # The longer attributes overflow the buffer that PEM is decoded into.
        for size in 4, 600:
            der = key.pkcs8(element(0xA0, bytes(size)), bits(key.public, 0x81), version=1)
            yield from (der, pem("PRIVATE KEY", der))
        yield sequence(integer(key.curve.n - 1), integer(key.curve.n >> 9))


@pytest.mark.parametrize("target", ["c-sanitize"])
def test_key_files_and_signatures(target, tmp_path, rng):
    need("clang-19")
    # Only the parsers guide the fuzzer. The linker takes the rest from the sanitized library.
    sources = [ROOT / "tests/fuzz/keyfile.c", *ROOT.glob("src/encoding/*.c")]
    flags = ["-O1", "-g1", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"]
    library, fuzzer = build(target, "mote") / "libmote.a", tmp_path / "fuzzer"
    run("clang-19", *flags, "-Iinclude", "-Isrc", *sources, library, "-o", fuzzer)

    corpus = tmp_path / "corpus"
    corpus.mkdir()
    for index, seed in enumerate(seeds()):
        (corpus / str(index)).write_bytes(seed)
    runs = os.environ.get("MOTE_FUZZ_RUNS", "20000")
    run(fuzzer, corpus, f"-runs={runs}", f"-seed={rng.randrange(1, 1 << 31)}", cwd=tmp_path)
    assert len(list(corpus.iterdir())) > index + 1, "the fuzzer found no new path"
