"""Affine arithmetic on big integers, for checking descriptions and computing tables."""

from .description import Curve

Point = tuple[int, int] | None
"""None is the point at infinity, which Edwards curves do not use."""


def identity(curve: Curve) -> Point:
    return (0, 1) if curve.form == "edwards" else None


def is_on_curve(curve: Curve, x: int, y: int) -> bool:
    a, b = curve.a, curve.b
    difference = {
        "weierstrass": x**3 + a * x + b - y * y,
        "edwards": a * x * x + y * y - 1 - b * x * x * y * y,
        "montgomery": x**3 + a * x * x + x - b * y * y,
    }[curve.form]
    return difference % curve.prime == 0


def negate(curve: Curve, point: Point) -> Point:
    if point is None:
        return None
    x, y = point
    return (-x % curve.prime, y) if curve.form == "edwards" else (x, -y % curve.prime)


def add(curve: Curve, first: Point, second: Point) -> Point:
    """The sum. An exceptional pair on an incomplete Edwards curve raises ValueError."""
    if first is None or second is None:
        return first or second
    p = curve.prime
    (x1, y1), (x2, y2) = first, second
    if curve.form == "edwards":
        cross = curve.b * x1 * x2 * y1 * y2
        return (
            (x1 * y2 + y1 * x2) * pow(1 + cross, -1, p) % p,
            (y1 * y2 - curve.a * x1 * x2) * pow(1 - cross, -1, p) % p,
        )
    if second == negate(curve, first):
        return None
    quadratic, linear = (curve.a, 1) if curve.form == "montgomery" else (0, curve.a)
    if first == second:
        slope = (3 * x1 * x1 + 2 * quadratic * x1 + linear) * pow(2 * y1, -1, p)
    else:
        slope = (y2 - y1) * pow(x2 - x1, -1, p)
    x3 = (slope * slope - quadratic - x1 - x2) % p
    return x3, (slope * (x1 - x3) - y1) % p


def multiply(curve: Curve, scalar: int, point: Point) -> Point:
    total = identity(curve)
    for bit in bin(scalar)[2:]:
        total = add(curve, total, total)
        if bit == "1":
            total = add(curve, total, point)
    return total
