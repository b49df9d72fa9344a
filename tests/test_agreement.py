"""Every target answers the same random and malformed requests alike, error names included."""

import functools
import re
from collections import defaultdict

import pytest

from tests.harness import ROOT, line, seeded
from tests.harness.curve_cases import TOPICS, cases, flip, has_y
from tests.harness.model import CURVES
from tests.harness.vectors import AES_MODES, HASHES, OWN_FILES, read_cases

REQUESTS_PER_OPERATION = 60
# Two digits are right both as a number and as hex, so a word that may be either can become one.
NUMBERS = ["00", "01", "11", "12", "15", "16", "17", "32", "33", "64", "65", "99"]


def mutate_bytes(data, rng):
    cut = rng.randrange(len(data) + 1)
    choices = [b"", data[:cut], data[cut:], data[:-1], data + b"\0", b"\0" + data, data + data]
    choices += [bytes(len(data)), b"\xff" * len(data), rng.randbytes(rng.randrange(140))]
    # Most lengths are checked first, so keep the length often enough to get past that.
    return rng.choice([rng.choice(choices), rng.randbytes(len(data)), data and flip(data, rng)])


def mutate_word(word, rng):
    for names in HASHES, AES_MODES, list(CURVES):
        if word in names:
            return rng.choice(names)
    if word.isdecimal() and len(word) <= 6:
        return rng.choice(NUMBERS)
    if re.fullmatch("-|([0-9a-f]{2})+", word):
        return line(mutate_bytes(bytes.fromhex(word.strip("-")), rng))
    return word


def mutate(request, rng):
    """Changes up to three arguments: with two faults, the order of the checks shows."""
    words = request.split()
    for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 3]) if words[1:] else 0):
        place = rng.randrange(1, len(words))
        words[place] = mutate_word(words[place], rng)
    return " ".join(words)


def examples(rng):
    yield from (request for file in OWN_FILES for request, _ in read_cases(file))
    yield from (request for topic in TOPICS for request, _ in cases(topic))
    for curve in CURVES.values():
        random, public = rng.randbytes(300), curve.encode(curve.generator)
        yield line("generate", curve.name, random)
        if has_y(curve):
            yield line("ecies-encrypt", curve.name, "sha256", public, b"1", b"2", 16, b"3", random)


@pytest.fixture(scope="session")
def reference(driver_for):
    """Gives the requests of an operation, with the default C build's answers."""
    by_operation = defaultdict(list)
    for request in examples(seeded("examples")):
        by_operation[request.split()[0]].append(request)

    @functools.cache
    def answers(operation):
        assert by_operation[operation], f"add an example of {operation} to tests/vectors"
        rng = seeded(operation)
        chosen = rng.choices(by_operation[operation], k=REQUESTS_PER_OPERATION)
        requests = [mutate(request, rng) for request in chosen]
        pairs = [(request, driver_for("c").ask(request)) for request in requests]
        # A mutation may name a curve that the request is not defined on.
        return [pair for pair in pairs if pair[1] != "unsupported"]

    return answers


def operations(topic):
    table = topic.read_text().partition(f"{topic.stem}_operations[]")[2]
    return re.findall(r'\{"([a-z0-9-]+)",', table)


TABLES = {
    topic.stem: names
    for topic in sorted(ROOT.glob("tests/driver/*.c"))
    if (names := operations(topic))
}


@pytest.mark.parametrize("topic", TABLES)
def test_same_answers(driver, reference, topic):
    for operation in TABLES[topic]:
        assert len(reference(operation)) > REQUESTS_PER_OPERATION // 3, operation
        assert any(answer.startswith("ok") for _, answer in reference(operation)), operation
        driver.check(reference(operation))


def test_every_operation_is_documented():
    manual = (ROOT / "docs/driver.md").read_text()
    assert [
        name for names in TABLES.values() for name in names if not re.search(f"`{name}[ `]", manual)
    ] == []


def test_unknown_requests_are_unsupported(driver):
    requests = ["no-such-operation 00", "hash md5 -", "public no-such-curve 01"]
    driver.check((request, "unsupported") for request in requests)
