import MoteCore

/// HMAC, to RFC 2104. A copy carries on from the same point, which saves setting up a key again.
public struct HMAC: Sendable {
    private let hash: Hash
    private var context = Storage<HMACContext>()

    /// A message's tag. The key has any length.
    public static func tag(
        for message: some ByteCollection, key: some ByteCollection, hash: Hash = .sha256
    ) -> [UInt8] {
        withBytes(key, message) { key, message in
            [UInt8](exactly: hash.size) { hmac($0, hash, key, message) }
        }
    }

    /// Throws unless the tag is the message's whole tag. Compares in constant time.
    public static func verify(
        _ tag: some ByteCollection, for message: some ByteCollection, key: some ByteCollection,
        hash: Hash = .sha256
    ) throws {
        try check(withBytes(key, message, tag) { hmacVerify(hash, $0, $1, $2) })
    }

    /// Starts to authenticate a message in chunks.
    public init(key: some ByteCollection, hash: Hash = .sha256) {
        self.hash = hash
        withBytes(key) { hmacStart(context.ref, hash, $0) }
    }

    /// Takes the next chunk.
    public mutating func update(_ chunk: some ByteCollection) {
        withBytes(chunk) { hmacUpdate(context.uniqueRef(), $0) }
    }

    /// The tag of the chunks so far. More may follow.
    public func tag() -> [UInt8] {
        var copy = context
        return [UInt8](exactly: hash.size) { hmacFinish($0, copy.uniqueRef()) }
    }

    /// Throws unless the tag is that of the chunks so far. Compares in constant time.
    public func verify(_ tag: some ByteCollection) throws {
        var copy = context
        try check(withBytes(tag) { hmacFinishVerify(copy.uniqueRef(), $0) })
    }
}
