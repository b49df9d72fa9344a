import Mote
import XCTest

/// Bad input gets a named error, and never a trap.
final class MisuseTests: XCTestCase {
    func testExtremeNumbers() throws {
        let aes = try AESKey(bytes: seed)
        let key = try ECSecretKey(curve: .p256, bytes: seed)
        for number in [Int.min, -1, Int.max] {
            let error: MoteError = number < 0 ? .invalidParameter : .tooLong
            assertThrows(error, try KDF.hkdf(secret: seed, count: number))
            assertThrows(error, try KDF.kdf2(secret: seed, count: number))
            assertThrows(error, try SystemRandom().bytes(count: number))
            assertThrows(
                .invalidParameter,
                try KDF.pbkdf2(password: seed, salt: seed, iterations: number, count: 16))

            var buffer = seed
            var stream = try GCMStream(key: aes, nonce: nonce)
            assertThrows(.wrongLength, try aes.seal(message, nonce: nonce, tagSize: number))
            assertThrows(.wrongLength, try aes.open(message, nonce: nonce, tagSize: number))
            assertThrows(
                .wrongLength, try aes.seal(inPlace: &buffer, nonce: nonce, tagSize: number))
            assertThrows(.wrongLength, try stream.finish(tagSize: number))
            let ecies = ECIES(hash: .sha512, tagSize: number)
            assertThrows(.invalidParameter, try ecies.encrypt(message, to: key.publicKey))
            assertThrows(.invalidParameter, try ecies.decrypt(message, with: key))
        }
    }

    func testEveryTruncationIsRefused() throws {
        let key = try ECSecretKey(curve: .p256, bytes: seed)
        let signature = try key.sign(message)
        let readers: [([UInt8], (ArraySlice<UInt8>) throws -> Any)] = try [
            (seed, { try ECSecretKey(curve: .p256, bytes: $0) }),
            (seed, { try XDHPublicKey(curve: .curve25519, bytes: $0) }),
            (seed, { try EdDSASecretKey(scheme: .ed25519, bytes: $0) }),
            (key.publicKey.bytes, { try ECPublicKey(curve: .p256, bytes: $0) }),
            (signature, { try key.publicKey.verify($0, for: message) }),
            (ECDSA.der(fromRaw: signature), { try ECDSA.raw(fromDER: $0, curve: .p256) }),
            (Array(key.file(.der)), { try ECSecretKey(curve: .p256, file: $0) }),
            (key.publicKey.file(.der), { try KeyInfo(file: $0) }),
            (ECIES().encrypt(message, to: key.publicKey), { try ECIES().decrypt($0, with: key) }),
        ]
        for (whole, read) in readers {
            _ = try read(whole[...])
            for count in whole.indices {
                XCTAssertThrowsError(try read(whole.prefix(count))) { XCTAssert($0 is MoteError) }
            }
        }
    }

    func testCurvesDoNotMix() throws {
        let key = try ECSecretKey(curve: .p256)
        let other = try ECSecretKey(curve: .ed25519)
        assertThrows(.curveMismatch, try key.sharedSecret(with: other.publicKey))
        assertThrows(.curveMismatch, try Scalar(randomOn: .p256) * Point(generatorOf: .ed25519))
        assertThrows(.unsupportedOperation, try XDHSecretKey(curve: .p256))
        assertThrows(.unsupportedOperation, try ECSecretKey(curve: .curve25519).sign(message))
    }

    func testFinishedStreamsAreRefused() throws {
        let key = try AESKey(bytes: seed)
        var gcm = try GCMStream(key: key, nonce: nonce)
        _ = try gcm.encrypt(message)
        assertThrows(.invalidState, try gcm.authenticate(message))
        _ = try gcm.finish()
        assertThrows(.invalidState, try gcm.encrypt(message))

        var ecb = try AESStream(encryptingWith: key, mode: .ecb, iv: [])
        try ecb.finish()
        assertThrows(.invalidState, try ecb.update(message))

        var signer = try EdDSASigner(key: EdDSASecretKey(scheme: .ed25519))
        assertThrows(.invalidState, try signer.finish())
    }

    func testAFailedSourceIsNoticed() {
        struct Broken: RandomSource {
            let error: any Error
            func fill(_: UnsafeMutableRawBufferPointer) throws { throw error }
        }
        let (foreign, own) = (Broken(error: CancellationError()), Broken(error: MoteError.unseeded))
        assertThrows(.entropyFailed, try EdDSASecretKey(scheme: .ed25519, using: foreign))
        assertThrows(.unseeded, try ECSecretKey(curve: .p256, using: own))
        assertThrows(.wrongLength, try DRBG(entropy: seed.dropLast()))
    }
}
