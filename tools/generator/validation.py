"""Checks that a description is a secure curve that the templates can compute on."""

import re
from math import isqrt

from sympy import isprime

from . import points
from .bounds import MAX_SMALL_CONSTANT
from .description import Curve, require
from .pairing_validation import check_maps, check_pairing

MIN_ORDER_BITS = 220
# Above this, a multiplication is too long a method for Java's compiler to optimise.
MAX_PRIME_BITS = 660
# SEC 1, section 3.1.1.2.1, asks for no embedding degree below this.
MIN_EMBEDDING_DEGREE = 100
# RFC 8410 gives these identifiers to algorithms. Other key files are for Weierstrass curves.
RFC_8410_CURVES = {
    "1.3.101.110": "curve25519",
    "1.3.101.111": "curve448",
    "1.3.101.112": "ed25519",
    "1.3.101.113": "ed448",
}


def _check_equation(curve: Curve) -> None:
    p, a, b = curve.prime, curve.signed_a, curve.b
    if curve.form == "weierstrass":
        require(b != 0, "b", "is zero, which puts (0, 0), Mote's point at infinity, on the curve")
        require((4 * a**3 + 27 * b * b) % p != 0, "b", "makes the curve singular, with this a")
    elif curve.form == "edwards":
        require(a in (1, -1), "a", "must be 1 or -1 on an Edwards curve")
        require(b not in (0, curve.a), "b", "makes the curve singular: it must not be 0 or a")
    else:
        require(b == 1, "b", "must be 1 on a Montgomery curve")
        require(abs(a) != 2, "a", "makes the curve singular")
        is_small = a % 4 == 2 and abs(a + 2) // 4 <= MAX_SMALL_CONSTANT
        require(is_small, "a", "must be 2 modulo 4, with |a + 2| / 4 below 2^17")


def _check_group(curve: Curve) -> None:
    p, order = curve.prime, curve.order
    require(order.bit_length() <= p.bit_length() + 1, "order", "is too large for this prime")
    require(isprime(order), "order", "is not prime")
    for field, value in (("x", curve.x), ("y", curve.y)):
        require(0 <= value < p, field, "is not in [0, prime)")
    is_on_curve = points.is_on_curve(curve, curve.x, curve.y)
    require(is_on_curve, "x, y", "the generator is not on the curve that a and b give")
    generator = (curve.x, curve.y)
    require(generator != points.identity(curve), "x, y", "the generator is the identity")
    try:
        has_order = points.multiply(curve, order, generator) == points.identity(curve)
    except ValueError:
        has_order = False
    require(has_order, "order", "is not the order of the generator")

    # Then only one multiple of the order lies within Hasse's bound, and it counts the points.
    require(order * order > 16 * p, "order", "is too small beside the prime to fix the cofactor")
    cofactor = (p + 1 + isqrt(4 * p)) // order
    require(curve.cofactor == cofactor, "cofactor", f"must be {cofactor} for this order")


def _check_security(curve: Curve) -> None:
    p, order = curve.prime, curve.order
    require(order != p, "order", "equals the prime: the curve is anomalous, and easy to break")
    for degree in range(1, 12 if curve.pairing else MIN_EMBEDDING_DEGREE):
        problem = f"has embedding degree {degree}, so logarithms move to a small finite field"
        require(pow(p, degree, order) != 1, "order", problem)
    is_large = order.bit_length() >= MIN_ORDER_BITS
    require(is_large, "order", f"has fewer than {MIN_ORDER_BITS} bits, too few to be secure")


def check(curve: Curve) -> None:
    """Raises DescriptionError, which names the field at fault."""
    is_within_limit = curve.prime.bit_length() <= MAX_PRIME_BITS
    require(is_within_limit, "prime", f"has more than {MAX_PRIME_BITS} bits")
    require(isprime(curve.prime), "prime", "is not prime")
    _check_equation(curve)
    _check_group(curve)
    _check_security(curve)
    check_pairing(curve)
    check_maps(curve)
    if curve.oid in RFC_8410_CURVES:
        owner = RFC_8410_CURVES[curve.oid]
        require(curve.id == owner, "oid", f"belongs to {owner}")
    elif curve.oid:
        require(curve.form == "weierstrass", "oid", "is only for curves in Weierstrass form")


def check_distinct(curve: Curve, others: list[Curve], api: str) -> None:
    """Checks that the curve's names are free, given the text of the C headers."""
    clash = re.search(rf"\b(mote_(curve|pairing)_{curve.symbol})[ (;]", api)
    require(not clash, "file name", f"would clash with {clash and clash[1]} in the C API")
    for other in others:
        # Some languages drop the hyphens.
        is_alike = other.id.replace("-", "") == curve.id.replace("-", "")
        require(not is_alike, "file name", f"is taken by curves/{other.id}.toml")
        require(not curve.oid or curve.oid != other.oid, "oid", f"belongs to {other.id}")
