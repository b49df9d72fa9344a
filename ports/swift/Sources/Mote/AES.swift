import MoteCore

/// An expanded AES key, for any number of messages and threads at once.
///
/// Prefer `seal` and `open`. The plain modes of NIST SP 800-38A neither pad nor authenticate.
public struct AESKey: Sendable {
    /// The length of a block, and so of an IV.
    public static let blockSize = aesBlockSize

    let key: Storage<MoteCore.AESKey>

    /// Expands a key of 16, 24 or 32 bytes.
    public init(bytes: some ByteCollection) throws {
        key = try Storage { key in withBytes(bytes) { aesKeyExpand(key, $0) } }
    }

    /// Encrypts a whole message, without authentication. ECB takes an empty IV.
    public func encrypt(
        _ message: some ByteCollection, mode: AESMode, iv: some ByteCollection
    ) throws -> [UInt8] {
        try withBytes(iv, message) { iv, input in
            try [UInt8](count: input.count) { aesEncrypt($0, key.ref, mode, iv, input) }
        }
    }

    /// Decrypts a whole message, without authentication. ECB takes an empty IV.
    public func decrypt(
        _ ciphertext: some ByteCollection, mode: AESMode, iv: some ByteCollection
    ) throws -> [UInt8] {
        try withBytes(iv, ciphertext) { iv, input in
            try [UInt8](count: input.count) { aesDecrypt($0, key.ref, mode, iv, input) }
        }
    }
}

/// An encryption or decryption in a plain mode, in chunks.
public struct AESStream: Sendable {
    private var context: Storage<AESContext>

    /// Starts to encrypt.
    public init(encryptingWith key: AESKey, mode: AESMode, iv: some ByteCollection) throws {
        context = try Storage { new in withBytes(iv) { aesStartEncrypt(new, key.key.ref, mode, $0) }
        }
    }

    /// Starts to decrypt.
    public init(decryptingWith key: AESKey, mode: AESMode, iv: some ByteCollection) throws {
        context = try Storage { new in withBytes(iv) { aesStartDecrypt(new, key.key.ref, mode, $0) }
        }
    }

    /// Takes a chunk of any length. ECB and CBC give the blocks that it completes, and keep the rest.
    public mutating func update(_ chunk: some ByteCollection) throws -> [UInt8] {
        try withBytes(chunk) { chunk in
            try [UInt8](capacity: chunk.count + aesBlockSize) {
                aesUpdate($0, &$1, context.uniqueRef(), chunk)
            }
        }
    }

    /// Wipes the stream. Throws `wrongLength` if ECB or CBC was left with part of a block.
    public mutating func finish() throws {
        try check(aesFinish(context.uniqueRef()))
    }
}
