import MoteCore

extension Pairing: Hashable, CustomStringConvertible {
    /// Every pairing of this build.
    public static var all: [Pairing] { Curve.all.compactMap(on) }

    /// The pairing on this curve, if it has one.
    public static func on(_ curve: Curve) -> Pairing? { pairingOf(curve) }

    /// The curve whose points are G1, and whose scalars serve all three groups.
    public var curve: Curve { pairingCurve(self)! }

    /// The curve's name.
    public var description: String { curve.name }

    /// The length of a point of G2.
    public var g2Size: Int { MoteCore.g2Size(self) }

    /// The length of an element of GT.
    public var gtSize: Int { MoteCore.gtSize(self) }

    /// The check of Ethereum's EIP-197 on alt-bn128: whether the product of the pairings of the
    /// input's pairs, 192 bytes each, is 1. Bad input throws.
    public static func eip197Check(_ input: some ByteCollection) throws -> Bool {
        var isOne = false
        try check(withBytes(input) { MoteCore.eip197Check(&isOne, $0) })
        return isOne
    }

    /// Each pairing has one instance.
    public static func == (a: Pairing, b: Pairing) -> Bool { a === b }

    /// Hashes the curve.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(curve)
    }
}

/// An element of a pairing's second group.
public struct G2Point: Equatable, Sendable {
    let value: Storage<G2>

    init(_ value: Storage<G2>) {
        self.value = value
    }

    /// The generator of G2.
    public init(generatorOf pairing: Pairing) {
        value = Storage()
        g2Generator(value.ref, pairing)
    }

    /// Reads a point, and checks that it is in G2 and is not infinity.
    public init(pairing: Pairing, bytes: some ByteCollection) throws {
        value = try Storage(decoding: bytes, on: pairing, with: g2Decode)
    }

    /// The point's pairing.
    public var pairing: Pairing { value.ref.pairing! }

    /// Whether the point is at infinity.
    public var isIdentity: Bool { g2IsIdentity(value.ref) }

    /// x and then y, each with its real part first. Infinity has no encoding, and throws.
    public func bytes() throws -> [UInt8] {
        try [UInt8](count: pairing.g2Size) { g2Encode($0, value.ref) }
    }

    /// Whether the points are the same.
    public static func == (a: Self, b: Self) -> Bool {
        g2Equal(a.value.ref, b.value.ref)
    }

    /// The sum. Throws `curveMismatch` for points of two pairings.
    public static func + (a: Self, b: Self) throws -> Self {
        try Self(a.value.changed { g2Add($0, b.value.ref) })
    }

    /// The negative.
    public static prefix func - (point: Self) -> Self {
        try! Self(point.value.changed(by: g2Negate))
    }

    /// The difference.
    public static func - (a: Self, b: Self) throws -> Self {
        try a + -b
    }

    /// A multiple, in constant time.
    public static func * (scalar: Scalar, point: Self) throws -> Self {
        try Self(point.value.changed { g2Multiply($0, scalar.value.ref) })
    }
}

/// The part of a pairing that depends on a point of G2 alone, for a point that is used often.
public struct PreparedG2Point: Sendable {
    fileprivate let lines: SecretBytes

    /// Prepares a point that is not infinity.
    public init(_ point: G2Point) throws {
        lines = try SecretBytes(count: g2PreparedSize(point.pairing)) {
            g2Prepare($0, point.value.ref)
        }
    }
}

/// An element of the group that a pairing maps to.
public struct GTElement: Equatable, Sendable {
    private let value: Storage<GT>

    fileprivate init(_ value: Storage<GT>) {
        self.value = value
    }

    /// The pairing of p and q, which is 1 if either is at infinity. Its time shows that, and
    /// nothing else about them.
    public init(pairing p: Point, _ q: G2Point) throws {
        value = try Storage { pair($0, p.value.ref, q.value.ref) }
    }

    /// Reads an element, and checks that it is in GT and is not 1.
    public init(pairing: Pairing, bytes: some ByteCollection) throws {
        value = try Storage(decoding: bytes, on: pairing, with: gtDecode)
    }

    /// The element's pairing.
    public var pairing: Pairing { value.ref.pairing! }

    /// Whether the element is 1.
    public var isOne: Bool { gtIsOne(value.ref) }

    /// The element, as AMCL encodes it. It is often a shared secret.
    public var bytes: SecretBytes {
        SecretBytes(exactly: pairing.gtSize) { gtEncode($0, value.ref) }
    }

    /// The inverse.
    public func inverse() -> Self {
        try! Self(value.changed(by: gtInvert))
    }

    /// A power, in constant time.
    public func power(_ exponent: Scalar) throws -> Self {
        try Self(value.changed { gtPower($0, exponent.value.ref) })
    }

    /// Whether the elements are the same.
    public static func == (a: Self, b: Self) -> Bool {
        gtEqual(a.value.ref, b.value.ref)
    }

    /// The product. Throws `curveMismatch` for elements of two pairings.
    public static func * (a: Self, b: Self) throws -> Self {
        try Self(a.value.changed { gtMultiply($0, b.value.ref) })
    }
}

/// A product of pairings, which is faster than multiplying their results.
public struct PairingProduct: Sendable {
    private var product = Storage<Product>()

    /// Starts at 1.
    public init(_ pairing: Pairing) {
        productStart(product.ref, pairing)
    }

    /// Multiplies by the pairing of p and q. A failure changes nothing.
    public mutating func add(_ p: Point, _ q: G2Point) throws {
        try check(productAdd(product.uniqueRef(), p.value.ref, q.value.ref))
    }

    /// The same, with a prepared point. It is fastest just after one that is not prepared.
    public mutating func add(_ p: Point, _ q: PreparedG2Point) throws {
        try check(withBytes(q.lines) { productAddPrepared(product.uniqueRef(), p.value.ref, $0) })
    }

    /// The product so far. More pairs may follow.
    public func result() -> GTElement {
        var copy = product
        return try! GTElement(Storage { productFinish($0, copy.uniqueRef()) })
    }
}
