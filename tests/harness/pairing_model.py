"""Pairings and hashing to curves, straight from their definitions, in big integers."""

import functools
import hashlib
import itertools

from tests.harness.model import CURVES, big
from tools.generator.description import load_all
from tools.generator.quadratic import Fp2

DESCRIPTIONS = {curve.id: curve for curve in load_all()}


def power(multiply, one, base, exponent):
    result = one
    for bit in bin(exponent)[2:]:
        result = multiply(result, result)
        if bit == "1":
            result = multiply(result, base)
    return result


def slope(first, second):
    (x1, y1), (x2, y2) = first, second
    return x1 * x1 * 3 * (y1 * 2) ** -1 if x1 == x2 else (y2 - y1) * (x2 - x1) ** -1


def add(first, second):
    """The sum of points of the twist."""
    if first is None or second is None:
        return first or second
    if second == negate(first):
        return None
    x = slope(first, second) ** 2 - first[0] - second[0]
    return x, slope(first, second) * (first[0] - x) - first[1]


def negate(point):
    return point and (point[0], point[1] * -1)


def multiply(k, point):
    return power(add, None, point, k)


def square_root(a, degree):
    """A root in Fp or Fp2, or None, for a prime that is 3 modulo 4."""
    p = a.prime
    root, error = a ** ((p + 1) // 4), a ** (p // 2)
    if degree == 2:
        root *= Fp2(0, 1, p) if error == -1 else (error + 1) ** (p // 2)
    return root if root * root == a else None


class Pairing:
    """An element of Fp12 is its six coefficients of w, where w^6 is xi."""

    def __init__(self, name):
        self.name, self.curve, self.about = name, CURVES[name], DESCRIPTIONS[name].pairing
        self.generator = self.about.x, self.about.y
        self.b = self.about.y**2 - self.about.x**3
        self.one = self.sparse({0: self.fp2(1)})

    def fp2(self, real, imaginary=0):
        return Fp2(real, imaginary, self.curve.p)

    def sparse(self, terms):
        f = [self.fp2(0)] * 6
        for k, term in terms.items():
            f[k % 6] = term * self.about.xi ** (k // 6)
        return f

    def times(self, f, g):
        real, imaginary = [0] * 12, [0] * 12
        for (i, x), (j, y) in itertools.product(enumerate(f), enumerate(g)):
            (a, b), (c, d) = x.parts, y.parts
            real[i + j] += a * c - b * d
            imaginary[i + j] += a * d + b * c
        terms = list(map(self.fp2, real, imaginary))
        return [terms[k] + terms[k + 6] * self.about.xi for k in range(6)]

    def power(self, f, exponent):
        return power(self.times, self.one, f, exponent)

    def line(self, first, second, at):
        sign, gradient = 1 if self.about.twist == "d" else -1, slope(first, second)
        constant = gradient * first[0] - first[1]
        return self.sparse({0: self.fp2(at[1]), sign: gradient * -at[0], 3 * sign: constant})

    def pair(self, p, q):
        curve, u, is_bn = self.curve, self.about.seed, self.about.family == "bn"
        n = 6 * u + 2 if is_bn else u
        f, total = self.one, q
        for bit in bin(abs(n))[3:]:
            f, total = self.times(self.times(f, f), self.line(total, total, p)), add(total, total)
            if bit == "1":
                f, total = self.times(f, self.line(total, q, p)), add(total, q)
        if n < 0:
            # The conjugate stands for the inverse, since their ratio is in Fp6.
            f, total = [x * (-1) ** k for k, x in enumerate(f)], negate(total)
        for k in (curve.p, -(curve.p**2)) if is_bn else ():
            image = multiply(k % curve.n, q)
            f, total = self.times(f, self.line(total, image, p)), add(total, image)
        return self.power(f, (curve.p**12 - 1) // curve.n * (1 if is_bn else 3))

    def base(self, k):
        return multiply(k % self.curve.n, self.generator)

    def lift(self, x):
        y = square_root(x**3 + self.b, 2)
        return None if y is None else (x, y)

    def encode(self, elements):
        """A point of G2, or any other run of elements of Fp2."""
        return b"".join(x.to_bytes(self.curve.field_size) for x in elements)

    def encode_gt(self, f):
        return self.encode(f[k] for k in (0, 3, 1, 4, 2, 5))

    def decode_gt(self, data):
        size = self.curve.field_size
        parts = [big(data[i : i + size]) for i in range(0, len(data), size)]
        return [self.fp2(*parts[2 * k : 2 * k + 2]) for k in (0, 2, 4, 1, 3, 5)]


PAIRINGS = {name: Pairing(name) for name, curve in DESCRIPTIONS.items() if curve.pairing}


def expand_message(tag, message, size):
    def sha256(data):
        return hashlib.sha256(data).digest()

    tag = sha256(b"H2C-OVERSIZE-DST-" + tag) if len(tag) > 255 else tag
    suffix = tag + bytes([len(tag)])
    first, blocks = sha256(bytes(64) + message + size.to_bytes(2) + b"\0" + suffix), [bytes(32)]
    for number in range(1, size // 32 + 1):
        mixed = (big(first) ^ big(blocks[-1])).to_bytes(32)
        blocks.append(sha256(mixed + bytes([number]) + suffix))
    return b"".join(blocks[1:])


def map_to_curve(swu, u, degree):
    def right_side(x):
        return x**3 + swu.a * x + swu.b

    def sign(element):
        return (element.parts[0] or element.parts[1]) % 2

    zuu = swu.z * u * u
    x = swu.b * swu.a**-1 * ((zuu * zuu + zuu) ** -1 + 1) * -1
    if square_root(right_side(x), degree) is None:
        x *= zuu
    y = square_root(right_side(x), degree)
    y *= 1 if sign(y) == sign(u) else -1
    image_x, image_y = x, y
    for k in swu.kernel:
        t, v, w = (x - k) ** -1, (k * k * 3 + swu.a) * 2, right_side(k) * 4
        image_x += v * t + w * t**2
        image_y -= y * (v * t**2 + w * t**3 * 2)
    return image_x * swu.scale**2, image_y * swu.scale**3


@functools.cache
def hash_to_curve(name, degree, tag, message):
    """RFC 9380's random-oracle suite for a curve, or with degree 2 for its twist."""
    curve, about = CURVES[name], DESCRIPTIONS[name]
    size = curve.field_size + 16
    uniform = expand_message(tag, message, 2 * degree * size)
    numbers = [big(uniform[i : i + size]) for i in range(0, len(uniform), size)]
    if degree == 2:
        elements = Fp2(*numbers[:2], curve.p), Fp2(*numbers[2:], curve.p)
        total = add(*(map_to_curve(about.pairing.map, u, 2) for u in elements))
        u = about.pairing.seed
        cofactor = (u**8 - 4 * u**7 + 5 * u**6 - 4 * u**4 + 6 * u**3 - 4 * u**2 - 4 * u + 13) // 9
        return multiply(3 * (u * u - 1) * cofactor, total)
    points = [map_to_curve(about.map, Fp2(u, 0, curve.p), 1) for u in numbers]
    total = curve.add(*((x.parts[0], y.parts[0]) for x, y in points))
    return curve.multiply(1 - about.pairing.seed if about.pairing else 1, total)


def zcash(point, degree):
    """The compressed form of a point of BLS12-381."""
    if point is None:
        return b"\xc0" + bytes(48 * degree - 1)
    x, y = ([c] if degree == 1 else c.parts[::-1] for c in point)
    is_larger = list(y) > [-part % CURVES["bls12-381"].p for part in y]
    data = b"".join(part.to_bytes(48) for part in x)
    return bytes([data[0] | 0x80 | is_larger << 5]) + data[1:]
