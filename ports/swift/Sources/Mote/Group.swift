import MoteCore

/// A number modulo the order of a curve's group, for building protocols.
public struct Scalar: Sendable {
    let value: Storage<MoteCore.Scalar>

    private init(_ value: Storage<MoteCore.Scalar>) {
        self.value = value
    }

    /// Draws a uniform scalar that is not zero.
    public init(randomOn curve: Curve, using random: any RandomSource = SystemRandom()) throws {
        value = try Storage { scalarGenerate($0, curve, Entropy(random)) }
    }

    /// Reads `curve.scalarSize` big-endian bytes, and refuses a number not below the order.
    public init(curve: Curve, bytes: some ByteCollection) throws {
        value = try Storage(decoding: bytes, on: curve, with: scalarDecode)
    }

    /// Reduces a big-endian number of any length modulo the order.
    public init(curve: Curve, reducing bytes: some ByteCollection) {
        value = Storage()
        withBytes(bytes) { scalarReduce(value.ref, curve, $0) }
    }

    /// The scalar's curve.
    public var curve: Curve { value.ref.curve! }

    /// The number, in `curve.scalarSize` big-endian bytes.
    public var bytes: SecretBytes {
        SecretBytes(exactly: curve.scalarSize) { scalarEncode($0, value.ref) }
    }

    /// The sum. Throws `curveMismatch` for scalars of two curves, as the other operators do.
    public static func + (a: Self, b: Self) throws -> Self {
        try Self(a.value.changed { scalarAdd($0, b.value.ref) })
    }

    /// The difference.
    public static func - (a: Self, b: Self) throws -> Self {
        try Self(a.value.changed { scalarSubtract($0, b.value.ref) })
    }

    /// The product.
    public static func * (a: Self, b: Self) throws -> Self {
        try Self(a.value.changed { scalarMultiply($0, b.value.ref) })
    }

    /// The inverse. Zero has none.
    public func inverse() throws -> Self {
        try Self(value.changed(by: scalarInvert))
    }
}

/// An element of a curve's prime-order group, for building protocols.
public struct Point: Equatable, Sendable {
    let value: Storage<MoteCore.Point>

    init(_ value: Storage<MoteCore.Point>) {
        self.value = value
    }

    /// The curve's generator.
    public init(generatorOf curve: Curve) {
        value = Storage()
        pointGenerator(value.ref, curve)
    }

    /// A multiple of the generator, in constant time, and faster than by `*`.
    public init(generatorTimes scalar: Scalar) {
        value = Storage()
        expectSuccess(pointMultiplyGenerator(value.ref, scalar.value.ref))
    }

    /// Reads a point, and checks that it is on the curve and has the group's order, so the identity
    /// is refused. Weierstrass curves also read the compressed form.
    public init(curve: Curve, bytes: some ByteCollection) throws {
        value = try Storage(decoding: bytes, on: curve, with: pointDecode)
    }

    /// The point's curve.
    public var curve: Curve { value.ref.curve! }

    /// Whether the point is the group's identity.
    public var isIdentity: Bool { pointIsIdentity(value.ref) }

    /// 04, x and y, or x alone on a Montgomery curve. The point at infinity is one zero.
    public var bytes: [UInt8] {
        try! [UInt8](capacity: curve.pointSize) { pointEncode($0, &$1, value.ref) }
    }

    /// A Weierstrass point as 02 or 03 and x. The point at infinity is one zero.
    public func compressedBytes() throws -> [UInt8] {
        try [UInt8](capacity: curve.pointSize) { pointEncodeCompressed($0, &$1, value.ref) }
    }

    /// Whether the points are the same.
    public static func == (a: Self, b: Self) -> Bool {
        pointEqual(a.value.ref, b.value.ref)
    }

    /// The sum. Montgomery curves, whose points have no y, do not have this.
    public static func + (a: Self, b: Self) throws -> Self {
        try Self(a.value.changed { pointAdd($0, b.value.ref) })
    }

    /// The negative.
    public static prefix func - (point: Self) throws -> Self {
        try Self(point.value.changed(by: pointNegate))
    }

    /// The difference.
    public static func - (a: Self, b: Self) throws -> Self {
        try a + -b
    }

    /// A multiple, in constant time.
    public static func * (scalar: Scalar, point: Self) throws -> Self {
        try Self(point.value.changed { pointMultiply($0, scalar.value.ref) })
    }
}
