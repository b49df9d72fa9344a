"""Pairings and M-Pin between targets. test_curves.py compares each target with the model."""

import pytest

from tests.harness import PORTS, ok
from tests.harness.mpin_cases import DAY, NOW
from tests.harness.pairing_cases import gt_generator
from tests.harness.pairing_model import PAIRINGS

LANGUAGES = ["c", *PORTS]
START = "bls12-381", "sha256", b"alice@example.org"


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name != "alt-bn128")) for name in PAIRINGS],
)
def test_the_vectors_are_the_models(name):
    pairing = PAIRINGS[name]
    assert pairing.pair(pairing.curve.generator, pairing.generator) == gt_generator(name)


@pytest.mark.parametrize("target", LANGUAGES)
def test_a_client_logs_in_to_a_server_in_another_language(target, driver_for, rng):
    place = LANGUAGES.index(target)
    client, server, authority = (
        driver_for(LANGUAGES[(place + i) % len(LANGUAGES)]) for i in range(3)
    )
    first, second, x, y, rho, omega = (
        authority.call("mpin-share", START[0], rng.randbytes(1000))[0] for _ in range(6)
    )
    date = NOW // DAY
    server_secret, secret, permit = authority.call("mpin-issue", *START, date, first, second)
    [token] = client.call("mpin-token", *START, secret, 1234)

    _, commitment, proof = client.call("mpin-sign", *START, token, permit, date, 1234, x, NOW, b"")
    login = "verify", NOW + 2, commitment, NOW, b"", proof
    answer = server.ask("mpin-events", *START, server_secret, 1, 0, 0, "enrol", *login, *login)
    assert answer == ok("ok", "ok", "replay")

    mistyped = client.call("mpin-respond", *START, token, permit, date, 1243, x, y)
    words = *START, server_secret, date, mistyped[1], y, mistyped[2], mistyped[0]
    assert server.ask("mpin-pin-error", *words) == ok(9)

    attempt = *START, token, permit, date, 1234, x, y
    _, commitment, proof = client.call("mpin-respond", *attempt)
    offer, _ = client.call("mpin-client-key", *attempt, rho, commitment)
    words = *START, server_secret, date, commitment, y, proof, omega, offer
    reply, key = server.call("mpin-server-key", *words)
    assert client.call("mpin-client-key", *attempt, rho, reply) == [offer, key]
