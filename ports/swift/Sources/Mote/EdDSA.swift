import MoteCore

extension EdDSAScheme {
    /// The scheme on this curve, if it has one.
    public static func on(_ curve: Curve) -> EdDSAScheme? { eddsaSchemeOf(curve) }

    /// The scheme's curve.
    public var curve: Curve { eddsaCurve(self)! }

    /// The length of a secret or public key.
    public var keySize: Int { eddsaKeySize(self) }

    /// The length of a signature.
    public var signatureSize: Int { 2 * keySize }
}

/// A secret key of RFC 8032, such as Ed25519's.
public struct EdDSASecretKey: Sendable {
    let key: Storage<MoteCore.EdDSASecretKey>

    /// Draws a new key.
    public init(scheme: EdDSAScheme, using random: any RandomSource = SystemRandom()) throws {
        key = try Storage { eddsaGenerate($0, scheme, Entropy(random)) }
    }

    /// Reads a seed of `scheme.keySize` bytes.
    public init(scheme: EdDSAScheme, bytes: some ByteCollection) throws {
        key = try Storage(decoding: bytes, on: scheme, with: eddsaSecretKeyDecode)
    }

    /// The key's scheme.
    public var scheme: EdDSAScheme { key.ref.scheme! }

    /// The seed.
    public var bytes: SecretBytes {
        SecretBytes(exactly: scheme.keySize) { eddsaSecretKeyEncode($0, key.ref) }
    }

    /// The public key.
    public var publicKey: EdDSAPublicKey { EdDSAPublicKey(of: self) }

    /// Signs a message, which must not change during the call.
    public func sign(_ message: some ByteCollection) -> [UInt8] {
        withBytes(message) { message in
            [UInt8](exactly: scheme.signatureSize) { eddsaSign($0, key.ref, message) }
        }
    }
}

/// A validated public key of RFC 8032.
public struct EdDSAPublicKey: Equatable, Sendable {
    let key: Storage<MoteCore.EdDSAPublicKey>

    fileprivate init(of secret: EdDSASecretKey) {
        key = Storage()
        expectSuccess(eddsaPublicKeyOf(key.ref, secret.key.ref))
    }

    /// Reads a key, and refuses one that is not canonical or has small order.
    public init(scheme: EdDSAScheme, bytes: some ByteCollection) throws {
        key = try Storage(decoding: bytes, on: scheme, with: eddsaPublicKeyDecode)
    }

    /// The key's scheme.
    public var scheme: EdDSAScheme { key.ref.scheme! }

    /// The key, as RFC 8032 encodes it.
    public var bytes: [UInt8] {
        [UInt8](exactly: scheme.keySize) { eddsaPublicKeyEncode($0, key.ref) }
    }

    /// Throws unless the signature is valid. Verification is cofactored.
    public func verify(_ signature: some ByteCollection, for message: some ByteCollection) throws {
        try check(withBytes(message, signature) { eddsaVerify(key.ref, $0, $1) })
    }

    /// Whether the keys are the same.
    public static func == (a: Self, b: Self) -> Bool { a.scheme === b.scheme && a.bytes == b.bytes }
}

/// Signs a message in chunks: give the whole message, rewind, give it again, and finish.
public struct EdDSASigner: Sendable {
    private let scheme: EdDSAScheme
    private var context = Storage<MoteCore.EdDSASigner>()

    /// Starts the first pass.
    public init(key: EdDSASecretKey) {
        scheme = key.scheme
        expectSuccess(eddsaSignStart(context.ref, key.key.ref))
    }

    /// Takes the next chunk of the message, in either pass.
    public mutating func update(_ chunk: some ByteCollection) {
        withBytes(chunk) { eddsaSignUpdate(context.uniqueRef(), $0) }
    }

    /// Ends the first pass and starts the second.
    public mutating func rewind() throws {
        try check(eddsaSignRewind(context.uniqueRef()))
    }

    /// Gives the signature and wipes the signer. Throws `messageChanged` if the passes differed,
    /// since such a signature would reveal the key.
    public mutating func finish() throws -> [UInt8] {
        try [UInt8](count: scheme.signatureSize) { eddsaSignFinish($0, context.uniqueRef()) }
    }
}

/// Verifies a message that arrives in chunks.
public struct EdDSAVerifier: Sendable {
    private var context: Storage<MoteCore.EdDSAVerifier>

    /// Starts to verify.
    public init(key: EdDSAPublicKey, signature: some ByteCollection) throws {
        context = try Storage { new in
            withBytes(signature) { eddsaVerifyStart(new, key.key.ref, $0) }
        }
    }

    /// Takes the next chunk of the message.
    public mutating func update(_ chunk: some ByteCollection) {
        withBytes(chunk) { eddsaVerifyUpdate(context.uniqueRef(), $0) }
    }

    /// Throws unless the signature is valid for all the chunks.
    public mutating func finish() throws {
        try check(eddsaVerifyFinish(context.uniqueRef()))
    }
}
