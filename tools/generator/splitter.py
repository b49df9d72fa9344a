"""The constants of src/curve/splitter.h, which split a scalar along an endomorphism."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, gcd

from sympy import Matrix

from . import points
from .constants import byte_table
from .description import Curve, byte_size

Vector = Sequence[int | Fraction]

TEETH = 4
# Each rounded weight falls short by less than this.
ROUNDING_ERROR = Fraction(257, 256)


def _cube_root_of_one(prime: int) -> int:
    return next(root for n in range(2, prime) if (root := pow(n, prime // 3, prime)) != 1)


def endomorphism(curve: Curve) -> tuple[int, int]:
    """A cube root c of 1, and the L nearest the order for which (c x, y) is L (x, y)."""
    eigenvalue = _cube_root_of_one(curve.order)
    eigenvalue = max(eigenvalue, eigenvalue**2 % curve.order)
    image = points.multiply(curve, eigenvalue, (curve.x, curve.y))
    assert image
    return image[0] * pow(curve.x, -1, curve.prime) % curve.prime, eigenvalue


def _dot(first: Vector, second: Vector) -> Fraction:
    return Fraction(sum(x * y for x, y in zip(first, second, strict=True)))


def _projection(vector: Vector, onto: Vector) -> Fraction:
    return _dot(vector, onto) / _dot(onto, onto)


def _orthogonal(rows: list[list[int]]) -> list[Vector]:
    done: list[Vector] = []
    for row in rows:
        rest: Vector = row
        for other in done:
            share = _projection(row, other)
            rest = [x - share * y for x, y in zip(rest, other, strict=True)]
        done.append(rest)
    return done


def _short_basis(order: int, eigenvalue: int, count: int) -> list[list[int]]:
    """LLL in exact fractions. SymPy's rounds through floats, and fails at this size."""
    rows = [[order] + [0] * (count - 1)]
    for i in range(1, count):
        rows.append([-pow(eigenvalue, i, order), *(int(i == j) for j in range(1, count))])
    k = 1
    while k < count:
        orthogonal = _orthogonal(rows[: k + 1])
        for j in reversed(range(k)):
            multiple = round(_projection(rows[k], orthogonal[j]))
            rows[k] = [x - multiple * y for x, y in zip(rows[k], rows[j], strict=True)]
        previous, current = orthogonal[k - 1 :]
        slack = Fraction(99, 100) - _projection(rows[k], previous) ** 2
        if _dot(current, current) >= slack * _dot(previous, previous):
            k += 1
        else:
            rows[k - 1], rows[k] = rows[k], rows[k - 1]
            k = max(k - 1, 1)
    return rows


def _coordinates(vector: list[int], basis: list[list[int]]) -> list[Fraction]:
    return [Fraction(int(x.p), int(x.q)) for x in Matrix([vector]) * Matrix(basis).inv()]


def splitter(order: int, eigenvalue: int, count: int, test: int = 0) -> list[str]:
    """The C of SPLITTER. Every part is proved to be positive, and to fit its digits."""
    basis = _short_basis(order, eigenvalue, count)
    weights = _coordinates([1] + [0] * (count - 1), basis)
    basis = [[x if w >= 0 else -x for x in row] for row, w in zip(basis, weights, strict=True)]
    columns = list(zip(*basis, strict=True))

    # Before the offset, the parts are the sum of each basis vector times its rounding error.
    lows = [floor(ROUNDING_ERROR * sum(min(x, 0) for x in column)) for column in columns]
    highs = [ceil(ROUNDING_ERROR * sum(max(x, 0) for x in column)) for column in columns]
    centre = [
        sum(map(abs, column)) // 2 + 1 - low for column, low in zip(columns, lows, strict=True)
    ]
    multiples = list(map(round, _coordinates(centre, basis)))
    offset = [sum(m * x for m, x in zip(multiples, column, strict=True)) for column in columns]
    assert all(x + low >= 0 for x, low in zip(offset, lows, strict=True))
    bits = max(x + high for x, high in zip(offset, highs, strict=True)).bit_length()
    assert bits <= order.bit_length() // count + 16

    width = TEETH // count
    digit_count = -(-bits // width)
    size, fraction = -(-digit_count * width // 8), byte_size(order) + 1
    rounded = [
        floor(abs(weight) * 256**fraction).to_bytes(fraction, "little") for weight in weights
    ]
    numbers = [*(-x for row in basis for x in row), *offset]
    return [
        byte_table("SPLIT_WEIGHTS", b"".join(rounded)),
        byte_table(
            "SPLIT_VECTORS", b"".join((x % 256**size).to_bytes(size, "little") for x in numbers)
        ),
        byte_table("SPLIT_TEST", test.to_bytes(byte_size(test) or 1)),
        "static const mote_splitter SPLITTER = {",
        f".part_count = {count}, .digit_width = {width}, .digit_count = {digit_count},",
        f".scalar_size = {byte_size(order)}, .part_size = {size}, .weights = SPLIT_WEIGHTS,",
        f".vectors = SPLIT_VECTORS, .test = SPLIT_TEST, .test_bits = {test.bit_length()},",
        "};",
    ]


def g1_splitter(curve: Curve) -> list[str]:
    """A point that passes the test t has an order that divides t^2 - t + 1."""
    eigenvalue = endomorphism(curve)[1]
    test = curve.order - eigenvalue
    is_sound = curve.cofactor > 1 and gcd(test * test - test + 1, curve.cofactor) == 1
    return splitter(curve.order, eigenvalue, 2, test if is_sound else 0)
