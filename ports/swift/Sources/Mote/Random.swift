import MoteCore
import Synchronization

#if canImport(Darwin)
import Darwin
#elseif canImport(Musl)
import Musl
#else
import Glibc
#endif

/// A source of secret random bytes: the system's, a seeded generator, or the application's.
public protocol RandomSource {
    /// Fills the whole buffer, or throws. A caller reports an error that is not a `MoteError` as
    /// `entropyFailed`.
    func fill(_ buffer: UnsafeMutableRawBufferPointer) throws
}

extension RandomSource {
    /// Draws up to `SecretBytes.maxDerivedCount` bytes, such as a key or a nonce.
    public func bytes(count: Int) throws -> SecretBytes {
        try SecretBytes(requested: count, write: Entropy(self).fill)
    }
}

/// A source, as the library takes it.
struct Entropy: Random {
    private let source: any RandomSource

    init(_ source: any RandomSource) {
        self.source = source
    }

    func fill(_ bytes: Bytes) -> Status {
        do {
            try source.fill(UnsafeMutableRawBufferPointer(start: bytes.start, count: bytes.count))
            return .ok
        } catch {
            return (error as? MoteError)?.status ?? .entropyFailed
        }
    }
}

/// The operating system's generator, which every call uses unless it is given another.
public struct SystemRandom: RandomSource, Sendable {
    /// It has no state.
    public init() {}

    /// Fills the whole buffer, or throws `entropyFailed`.
    public func fill(_ buffer: UnsafeMutableRawBufferPointer) throws {
        guard let start = buffer.baseAddress else { return }
        #if canImport(Darwin)
        arc4random_buf(start, buffer.count)
        #else
        let limit = 256
        for offset in stride(from: 0, to: buffer.count, by: limit) {
            guard getentropy(start + offset, min(limit, buffer.count - offset)) == 0 else {
                throw MoteError.entropyFailed
            }
        }
        #endif
    }
}

/// HMAC-DRBG, to NIST SP 800-90A: a generator that the caller seeds.
///
/// It is a class, because a copy would repeat its output. For the same reason it throws `unseeded`
/// in a forked child, until it is reseeded there.
public final class DRBG: RandomSource, Sendable {
    private let state: Storage<MoteCore.DRBG>
    private let process = Mutex(getpid())

    /// Seeds a generator with at least 32 secret random bytes. The personalization may be public:
    /// it is the standard's nonce and then its personalization string.
    public init(
        entropy: some ByteCollection, personalization: some ByteCollection = [UInt8](),
        hash: Hash = .sha256
    ) throws {
        state = try Storage { drbg in
            withBytes(entropy, personalization) { drbgSeed(drbg, hash, $0, $1) }
        }
    }

    /// Mixes in at least 32 bytes of fresh entropy.
    public func reseed(
        entropy: some ByteCollection, additional: some ByteCollection = [UInt8]()
    ) throws {
        try withBytes(entropy, additional) { entropy, additional in
            try process.withLock { owner in
                try check(drbgReseed(state.ref, entropy, additional))
                owner = getpid()
            }
        }
    }

    /// Writes up to 65,536 random bytes. After 2^48 calls the generator must be reseeded.
    public func fill(_ buffer: UnsafeMutableRawBufferPointer) throws {
        let bytes = Bytes(UnsafeBufferPointer(buffer.bindMemory(to: UInt8.self)))
        try check(process.withLock { $0 == getpid() ? drbgGenerate(bytes, state.ref) : .unseeded })
    }
}
