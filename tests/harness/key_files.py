"""Key files built field by field, so that tests can cover any curve and make unusual files."""

import base64
import functools
import hashlib
from dataclasses import dataclass

from tests.harness import seeded
from tests.harness.model import CURVES, Curve, EdDSA, little

FAMILIES = {"weierstrass": "ec", "montgomery": "xdh", "edwards": "eddsa"}
NAMED = [name for name, curve in CURVES.items() if curve.oid]


def element(tag, *contents):
    body = b"".join(contents)
    size = len(body).to_bytes(3, "big").lstrip(b"\0")
    length = bytes([len(body)]) if len(body) < 128 else bytes([128 + len(size)]) + size
    return bytes([tag]) + length + body


sequence = functools.partial(element, 0x30)
octets = functools.partial(element, 4)


def integer(value):
    return element(2, value.to_bytes(value.bit_length() // 8 + 1, "big"))


def bits(data, tag=3):
    return element(tag, b"\0", data)


def oid(dotted):
    first, second, *rest = map(int, dotted.split("."))
    arcs = [40 * first + second, *rest]
    shifts = [(arc, s) for arc in arcs for s in range(0, (arc | 1).bit_length(), 7)[::-1]]
    return element(6, bytes(arc >> s & 127 | (128 if s else 0) for arc, s in shifts))


EC_PUBLIC_KEY = oid("1.2.840.10045.2.1")


def pem(label, der, width=64):
    digits = base64.b64encode(der).decode()
    lines = [digits[i : i + width] for i in range(0, len(digits), width)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()


@dataclass(frozen=True)
class Key:
    """Use dataclasses.replace for a file with unusual contents."""

    curve: Curve
    secret: bytes
    public: bytes

    @property
    def family(self):
        return FAMILIES[self.curve.form]

    @property
    def algorithm(self):
        return sequence(EC_PUBLIC_KEY if self.family == "ec" else b"", oid(self.curve.oid))

    def sec1(self, named=True, public=True):
        parameters = element(0xA0, oid(self.curve.oid)) if named else b""
        point = element(0xA1, bits(self.public)) if public else b""
        return sequence(integer(1), octets(self.secret), parameters, point)

    def pkcs8(self, *extra, version=0, wrapped=None):
        usual = self.sec1(named=False) if self.family == "ec" else octets(self.secret)
        return sequence(integer(version), self.algorithm, octets(wrapped or usual), *extra)

    def spki(self):
        return sequence(self.algorithm, bits(self.public))

    def files(self):
        """Each usual file, by its kind and format."""
        found = {
            ("secret", "der"): self.pkcs8(),
            ("secret", "pem"): pem("PRIVATE KEY", self.pkcs8()),
            ("public", "der"): self.spki(),
            ("public", "pem"): pem("PUBLIC KEY", self.spki()),
        }
        if self.family == "ec":
            found["secret", "sec1-der"] = self.sec1()
            found["secret", "sec1-pem"] = pem("EC PRIVATE KEY", self.sec1())
        return found


def clamp(curve, data):
    """RFC 7748, section 5, and RFC 8032, sections 5.1.5 and 5.2.5."""
    top = 1 << curve.p.bit_length() - 1
    return little(data) % top & -curve.cofactor | top


def plain_key(curve, k):
    return Key(curve, curve.scalar(k), curve.encode(curve.base(k)))


@functools.cache
def make_key(name, index=0):
    curve, rng = CURVES[name], seeded(f"{name} key {index}")
    if curve.form == "weierstrass":
        return plain_key(curve, rng.randrange(1, curve.n))
    if curve.form == "montgomery":
        secret = rng.randbytes(curve.field_size)
        return Key(curve, secret, curve.encode(curve.base(clamp(curve, secret)))[::-1])
    seed = rng.randbytes(EdDSA(curve).size)
    wide = hashlib.sha512(seed).digest() if len(seed) == 32 else hashlib.shake_256(seed).digest(114)
    return Key(curve, seed, EdDSA(curve).encode(curve.base(clamp(curve, wide))))
