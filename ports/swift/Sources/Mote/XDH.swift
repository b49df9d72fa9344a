import MoteCore

/// A secret key of RFC 7748: X25519 on curve25519, or X448 on curve448.
public struct XDHSecretKey: Sendable {
    let key: Storage<MoteCore.XDHSecretKey>

    /// Draws a new key.
    public init(curve: Curve, using random: any RandomSource = SystemRandom()) throws {
        key = try Storage { xdhGenerate($0, curve, Entropy(random)) }
    }

    /// Reads any `curve.fieldSize` bytes.
    public init(curve: Curve, bytes: some ByteCollection) throws {
        key = try Storage(decoding: bytes, on: curve, with: xdhSecretKeyDecode)
    }

    /// The key's curve.
    public var curve: Curve { key.ref.curve! }

    /// The key, as RFC 7748 encodes it.
    public var bytes: SecretBytes {
        SecretBytes(exactly: curve.fieldSize) { xdhSecretKeyEncode($0, key.ref) }
    }

    /// The public key. Each use computes it again.
    public var publicKey: XDHPublicKey { XDHPublicKey(of: self) }

    /// The shared secret. Refuses a peer's key of small order. Pass the result through a `KDF`
    /// before using it as a key.
    public func sharedSecret(with peer: XDHPublicKey) throws -> SecretBytes {
        try SecretBytes(count: curve.fieldSize) { xdh($0, key.ref, peer.key.ref) }
    }
}

/// A public key of RFC 7748.
public struct XDHPublicKey: Equatable, Sendable {
    let key: Storage<MoteCore.XDHPublicKey>

    fileprivate init(of secret: XDHSecretKey) {
        key = Storage()
        expectSuccess(xdhPublicKeyOf(key.ref, secret.key.ref))
    }

    /// Reads any `curve.fieldSize` bytes.
    public init(curve: Curve, bytes: some ByteCollection) throws {
        key = try Storage(decoding: bytes, on: curve, with: xdhPublicKeyDecode)
    }

    /// The key's curve.
    public var curve: Curve { key.ref.curve! }

    /// The key, as RFC 7748 encodes it.
    public var bytes: [UInt8] {
        [UInt8](exactly: curve.fieldSize) { xdhPublicKeyEncode($0, key.ref) }
    }

    /// Whether the keys have the same curve and bytes.
    public static func == (a: Self, b: Self) -> Bool { a.curve == b.curve && a.bytes == b.bytes }
}
