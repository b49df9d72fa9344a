"""Builds a libFuzzer target and runs it briefly. $MOTE_FUZZ_RUNS sets the number of inputs."""

import os

from tests.harness import ROOT, build, need, run


def fuzz(name, guiding, seeds, target, folder, rng):
    """Only the sources that match `guiding` guide the fuzzer. The linker takes the rest from the
    target's library."""
    need("clang-19")
    sources = [ROOT / f"tests/fuzz/{name}.c", *(f for each in guiding for f in ROOT.glob(each))]
    flags = ["-O1", "-g1", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"]
    library, fuzzer = build(target, "mote") / "libmote.a", folder / "fuzzer"
    run("clang-19", *flags, "-Iinclude", "-Isrc", *sources, library, "-o", fuzzer)

    corpus = folder / "corpus"
    corpus.mkdir()
    for index, seed in enumerate(seeds):
        (corpus / str(index)).write_bytes(seed)
    runs = os.environ.get("MOTE_FUZZ_RUNS", "20000")
    run(fuzzer, corpus, f"-runs={runs}", f"-seed={rng.randrange(1, 1 << 31)}", cwd=folder)
    assert len(list(corpus.iterdir())) > index + 1, "the fuzzer found no new path"
