import MoteCore

extension Curve: Hashable, CustomStringConvertible {
    /// Every curve of this build.
    public static var all: [Curve] {
        (0...).lazy.map(curveAt).prefix { $0 != nil }.compactMap { $0 }
    }

    /// The curve with this name, such as "p256", in any letter case.
    public static func named(_ name: String) -> Curve? {
        withBytes(name.utf8, body: curveByName)
    }

    /// The curve's name.
    public var name: String { curveName(self) }

    /// The curve's name.
    public var description: String { name }

    /// The shape of the curve's equation.
    public var form: CurveForm { curveForm(self) }

    /// The length of a coordinate, and so of an ECDH secret.
    public var fieldSize: Int { curveFieldSize(self) }

    /// The length of a scalar or a secret key: that of the group's order.
    public var scalarSize: Int { curveScalarSize(self) }

    /// The length of a point or a public key: 04, x and y, or x alone on a Montgomery curve.
    public var pointSize: Int { curvePointSize(self) }

    /// Each curve has one instance.
    public static func == (a: Curve, b: Curve) -> Bool { a === b }

    /// Hashes the instance's identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
