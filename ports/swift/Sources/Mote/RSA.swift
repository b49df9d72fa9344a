// RSA, by RFC 8017. PSS and OAEP use their one hash for MGF1 too.

import MoteCore

/// An RSA secret key with two primes.
public struct RSASecretKey: Sendable {
    let key: Storage<MoteCore.RSASecretKey>

    /// Draws a key as FIPS 186-5 does, with the exponent 65537. `bits` is a multiple of 32 from
    /// 2048 to 8192.
    public init(bits: Int, using random: any RandomSource = SystemRandom()) throws {
        key = try Storage { rsaGenerate($0, max(bits, 0), Entropy(random)) }
    }

    /// Reads PKCS #1's RSAPrivateKey, and checks that its numbers belong together.
    public init(der: some ByteCollection) throws {
        key = try Storage(decoding: der, with: rsaSecretKeyDecode)
    }

    /// The key as PKCS #1's RSAPrivateKey.
    public var der: SecretBytes {
        try! SecretBytes(capacity: rsaMaxSecretDERSize) { rsaSecretKeyEncode($0, &$1, key.ref) }
    }

    /// The public key.
    public var publicKey: RSAPublicKey { RSAPublicKey(of: self) }

    /// The length of a signature or a ciphertext.
    public var size: Int { rsaSecretKeySize(key.ref) }

    /// Signs with PSS, and a random salt as long as the digest.
    public func signPSS(
        _ message: some ByteCollection, hash: Hash = .sha256,
        using random: any RandomSource = SystemRandom()
    ) throws -> [UInt8] {
        try sign(message) { rsaPSSSign($0, key.ref, hash, $1, Entropy(random)) }
    }

    /// Signs the digest that `hash` gave for a message, with PSS.
    public func signPSS(
        digest: some ByteCollection, hash: Hash = .sha256,
        using random: any RandomSource = SystemRandom()
    ) throws -> [UInt8] {
        try sign(digest) { rsaPSSSignDigest($0, key.ref, hash, $1, Entropy(random)) }
    }

    /// Signs with PKCS #1 v1.5.
    public func signPKCS1(_ message: some ByteCollection, hash: Hash = .sha256) throws -> [UInt8] {
        try sign(message) { rsaPKCS1Sign($0, key.ref, hash, $1) }
    }

    /// Signs the digest that `hash` gave for a message, with PKCS #1 v1.5.
    public func signPKCS1(digest: some ByteCollection, hash: Hash = .sha256) throws -> [UInt8] {
        try sign(digest) { rsaPKCS1SignDigest($0, key.ref, hash, $1) }
    }

    private func sign(_ input: some ByteCollection, by write: (Bytes, Bytes) -> Status) throws
        -> [UInt8]
    {
        try withBytes(input) { input in try [UInt8](count: size) { write($0, input) } }
    }

    /// Decrypts with OAEP. Every bad ciphertext throws `decryptionFailed`. The message is usually a
    /// key, so it comes as a secret.
    public func decrypt(
        _ ciphertext: some ByteCollection, label: some ByteCollection = [UInt8](),
        hash: Hash = .sha256
    ) throws -> SecretBytes {
        try withBytes(label, ciphertext) { label, ciphertext in
            try SecretBytes(capacity: size) {
                rsaOAEPDecrypt($0, &$1, key.ref, hash, label, ciphertext)
            }
        }
    }
}

/// The salt that a PSS signature must have.
public enum PSSSalt: Sendable {
    /// As long as the digest, which is what Mote writes.
    case digestSize
    /// This many bytes.
    case size(Int)
    /// Any length.
    case anySize

    fileprivate func size(with hash: Hash) throws -> Int {
        switch self {
        case .digestSize: hash.size
        case .anySize: rsaAnySaltSize
        case .size(..<0): throw MoteError.invalidParameter
        // No key has room for a longer salt, and no length may be taken for `anySize`.
        case .size(let size): min(size, rsaMaxSize)
        }
    }
}

/// An RSA public key of 2048 to 8192 bits.
public struct RSAPublicKey: Equatable, Sendable {
    let key: Storage<MoteCore.RSAPublicKey>

    fileprivate init(of secret: RSASecretKey) {
        key = Storage()
        expectSuccess(rsaPublicKeyOf(key.ref, secret.key.ref))
    }

    /// Reads PKCS #1's RSAPublicKey. Its exponent is odd, at least 3, and below 2^256.
    public init(der: some ByteCollection) throws {
        key = try Storage(decoding: der, with: rsaPublicKeyDecode)
    }

    /// The key as PKCS #1's RSAPublicKey.
    public var der: [UInt8] {
        try! [UInt8](capacity: rsaMaxPublicDERSize) { rsaPublicKeyEncode($0, &$1, key.ref) }
    }

    /// The length of the modulus in bits.
    public var bits: Int { rsaBits(key.ref) }

    /// The length of a signature or a ciphertext.
    public var size: Int { rsaSize(key.ref) }

    /// Throws unless the PSS signature is valid.
    public func verifyPSS(
        _ signature: some ByteCollection, for message: some ByteCollection, hash: Hash = .sha256,
        salt: PSSSalt = .digestSize
    ) throws {
        let salt = try salt.size(with: hash)
        try check(withBytes(message, signature) { rsaPSSVerify(key.ref, hash, salt, $0, $1) })
    }

    /// Verifies a PSS signature against the digest that `hash` gave for the message.
    public func verifyPSS(
        _ signature: some ByteCollection, digest: some ByteCollection, hash: Hash = .sha256,
        salt: PSSSalt = .digestSize
    ) throws {
        let salt = try salt.size(with: hash)
        try check(withBytes(digest, signature) { rsaPSSVerifyDigest(key.ref, hash, salt, $0, $1) })
    }

    /// Throws unless the PKCS #1 v1.5 signature is valid.
    public func verifyPKCS1(
        _ signature: some ByteCollection, for message: some ByteCollection, hash: Hash = .sha256
    ) throws {
        try check(withBytes(message, signature) { rsaPKCS1Verify(key.ref, hash, $0, $1) })
    }

    /// Verifies a PKCS #1 v1.5 signature against the digest that `hash` gave for the message.
    public func verifyPKCS1(
        _ signature: some ByteCollection, digest: some ByteCollection, hash: Hash = .sha256
    ) throws {
        try check(withBytes(digest, signature) { rsaPKCS1VerifyDigest(key.ref, hash, $0, $1) })
    }

    /// The length of the longest message that `encrypt` takes.
    public func maxMessageSize(hash: Hash = .sha256) -> Int {
        rsaOAEPMaxMessageSize(key.ref, hash)
    }

    /// Encrypts with OAEP.
    public func encrypt(
        _ message: some ByteCollection, label: some ByteCollection = [UInt8](),
        hash: Hash = .sha256, using random: any RandomSource = SystemRandom()
    ) throws -> [UInt8] {
        try withBytes(label, message) { label, message in
            try [UInt8](count: size) {
                rsaOAEPEncrypt($0, key.ref, hash, label, message, Entropy(random))
            }
        }
    }

    /// Whether the keys are the same.
    public static func == (a: Self, b: Self) -> Bool { a.der == b.der }
}
