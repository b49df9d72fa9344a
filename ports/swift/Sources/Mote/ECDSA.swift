import MoteCore

extension ECSecretKey {
    /// Signs with ECDSA and the deterministic nonces of RFC 6979, giving r and then s.
    public func sign(_ message: some ByteCollection, hash: Hash = .sha256) throws -> [UInt8] {
        try withBytes(message) { message in
            try [UInt8](count: ecdsaSignatureSize(curve)) { ecdsaSign($0, key.ref, hash, message) }
        }
    }

    /// Signs the digest that `hash` gave for a message.
    public func sign(digest: some ByteCollection, hash: Hash = .sha256) throws -> [UInt8] {
        try withBytes(digest) { digest in
            try [UInt8](count: ecdsaSignatureSize(curve)) {
                ecdsaSignDigest($0, key.ref, hash, digest)
            }
        }
    }
}

extension ECPublicKey {
    /// Throws unless the raw ECDSA signature is valid. A high s is valid.
    public func verify(
        _ signature: some ByteCollection, for message: some ByteCollection, hash: Hash = .sha256
    ) throws {
        try check(withBytes(message, signature) { ecdsaVerify(key.ref, hash, $0, $1) })
    }

    /// Verifies against a digest of 20 to 64 bytes, which the caller computed from the message.
    public func verify(_ signature: some ByteCollection, digest: some ByteCollection) throws {
        try check(withBytes(digest, signature) { ecdsaVerifyDigest(key.ref, $0, $1) })
    }
}

/// The two encodings of an ECDSA signature.
public enum ECDSA {
    /// Converts a raw signature to DER, as OpenSSL and X.509 have it.
    public static func der(fromRaw signature: some ByteCollection) throws -> [UInt8] {
        try withBytes(signature) { signature in
            try [UInt8](capacity: ecdsaMaxDERSize) { ecdsaSignatureToDER($0, &$1, signature) }
        }
    }

    /// Converts a strict DER signature to a raw one.
    public static func raw(fromDER der: some ByteCollection, curve: Curve) throws -> [UInt8] {
        try withBytes(der) { der in
            try [UInt8](count: ecdsaSignatureSize(curve)) { ecdsaSignatureFromDER($0, der) }
        }
    }
}
