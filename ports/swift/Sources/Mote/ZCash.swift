// ZCash's compressed encoding of the points of BLS12-381, which most other libraries use.

import MoteCore

extension Point {
    /// Reads a public point in variable time, and checks that it is in G1 and is not infinity.
    public init(zcashVartime bytes: some ByteCollection) throws {
        value = try Storage(decoding: bytes, with: zcashG1DecodeVartime)
    }

    /// A point of BLS12-381 in 48 bytes.
    public func zcashBytes() throws -> [UInt8] {
        try [UInt8](count: zcashG1Size) { zcashG1Encode($0, value.ref) }
    }
}

extension G2Point {
    /// Reads a public point in variable time, and checks that it is in G2 and is not infinity.
    public init(zcashVartime bytes: some ByteCollection) throws {
        value = try Storage(decoding: bytes, with: zcashG2DecodeVartime)
    }

    /// A point of BLS12-381's G2 in 96 bytes.
    public func zcashBytes() throws -> [UInt8] {
        try [UInt8](count: zcashG2Size) { zcashG2Encode($0, value.ref) }
    }
}
