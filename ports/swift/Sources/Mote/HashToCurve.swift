import MoteCore

/// RFC 9380's random-oracle suites with SHA-256, in constant time. The tag separates one protocol's
/// hashes from another's, and is not empty.
public enum HashToCurve {
    /// The suite P256_XMD:SHA-256_SSWU_RO_.
    public static func p256(_ message: some ByteCollection, tag: some ByteCollection) throws
        -> Point
    {
        try Point(hash(message, tag, with: hashToP256))
    }

    /// The suite BLS12381G1_XMD:SHA-256_SSWU_RO_.
    public static func bls12x381G1(_ message: some ByteCollection, tag: some ByteCollection) throws
        -> Point
    {
        try Point(hash(message, tag, with: hashToBLS12x381G1))
    }

    /// The suite BLS12381G2_XMD:SHA-256_SSWU_RO_.
    public static func bls12x381G2(_ message: some ByteCollection, tag: some ByteCollection) throws
        -> G2Point
    {
        try G2Point(hash(message, tag, with: hashToBLS12x381G2))
    }

    private static func hash<Layout>(
        _ message: some ByteCollection, _ tag: some ByteCollection,
        with suite: (Ref<Layout>, Bytes, Bytes) -> Status
    ) throws -> Storage<Layout> {
        try Storage { point in withBytes(tag, message) { suite(point, $0, $1) } }
    }
}
