import Mote

extension Curve {
    fileprivate var hasXDH: Bool { name == "curve25519" || name == "curve448" }
}

extension Request {
    /// A number times a point, or times the generator.
    fileprivate func multiple(on curve: Curve) throws -> Point {
        let (scalar, point) = try (Scalar(curve: curve, reducing: bytes()), bytes())
        return try point.isEmpty
            ? Point(generatorTimes: scalar) : scalar * Point(curve: curve, bytes: point)
    }

    fileprivate func ecSecretKey() throws -> (ECSecretKey, Hash) {
        let (curve, hash) = try (curve(), hash())
        return try (ECSecretKey(curve: curve, bytes: bytes()), hash)
    }

    fileprivate func ecPublicKey() throws -> (ECPublicKey, Hash) {
        let (curve, hash) = try (curve(), hash())
        return try (ECPublicKey(curve: curve, bytes: bytes()), hash)
    }

    fileprivate func ecies(_ hash: Hash) throws -> ECIES {
        let (kdfInfo, macInfo) = try (bytes(), bytes())
        return try ECIES(hash: hash, tagSize: number(), kdfInfo: kdfInfo, macInfo: macInfo)
    }
}

let curveOperations: [Operation] = [
    Operation("mul") { try [$0.multiple(on: $0.curve()).bytes] },
    Operation("point-subtract") { r in
        let curve = try r.curve()
        return try [(r.multiple(on: curve) - r.multiple(on: curve)).bytes]
    },
    Operation("point-compress") { try [$0.multiple(on: $0.curve()).compressedBytes()] },
    Operation("point-kind") { r in
        let point = try r.multiple(on: r.curve())
        let isGenerator = point == Point(generatorOf: point.curve)
        return [point.isIdentity ? "identity" : isGenerator ? "generator" : "other"]
    },
    Operation("scalar-arithmetic") { r in
        let a = try Scalar(curve: r.curve(), bytes: r.bytes())
        let b = try Scalar(curve: a.curve, bytes: r.bytes())
        return try [(a + b).bytes, (a - b).bytes, (a * b).bytes]
    },
    Operation("scalar-invert") {
        try [Scalar(curve: $0.curve(), bytes: $0.bytes()).inverse().bytes]
    },
    Operation("generate") { r in
        let (curve, random) = try (r.curve(), r.random())
        if let scheme = EdDSAScheme.on(curve) {
            return try [EdDSASecretKey(scheme: scheme, using: random).bytes]
        }
        if curve.hasXDH { return try [XDHSecretKey(curve: curve, using: random).bytes] }
        return try [ECSecretKey(curve: curve, using: random).bytes]
    },
    Operation("public") { r in
        let (curve, bytes) = try (r.curve(), r.bytes())
        if let scheme = EdDSAScheme.on(curve) {
            return try [EdDSASecretKey(scheme: scheme, bytes: bytes).publicKey.bytes]
        }
        if curve.hasXDH { return try [XDHSecretKey(curve: curve, bytes: bytes).publicKey.bytes] }
        return try [ECSecretKey(curve: curve, bytes: bytes).publicKey.bytes]
    },
    Operation("validate") { r in
        let (curve, bytes) = try (r.curve(), r.bytes())
        if let scheme = EdDSAScheme.on(curve) {
            _ = try EdDSAPublicKey(scheme: scheme, bytes: bytes)
        } else if curve.hasXDH {
            _ = try XDHPublicKey(curve: curve, bytes: bytes)
        } else {
            _ = try ECPublicKey(curve: curve, bytes: bytes)
        }
        return []
    },
    Operation("ecdh") { r in
        let curve = try r.curve()
        if curve.hasXDH {
            let key = try XDHSecretKey(curve: curve, bytes: r.bytes())
            return try [key.sharedSecret(with: XDHPublicKey(curve: curve, bytes: r.bytes()))]
        }
        let key = try ECSecretKey(curve: curve, bytes: r.bytes())
        return try [key.sharedSecret(with: ECPublicKey(curve: curve, bytes: r.bytes()))]
    },
    Operation("ecdsa-sign") { r in
        let (key, hash) = try r.ecSecretKey()
        return try [key.sign(r.bytes(), hash: hash)]
    },
    Operation("ecdsa-sign-digest") { r in
        let (key, hash) = try r.ecSecretKey()
        return try [key.sign(digest: r.bytes(), hash: hash)]
    },
    Operation("ecdsa-verify") { r in
        let ((key, hash), message) = try (r.ecPublicKey(), r.bytes())
        try key.verify(r.bytes(), for: message, hash: hash)
        return []
    },
    Operation("ecdsa-verify-digest") { r in
        let (key, digest) = try (ECPublicKey(curve: r.curve(), bytes: r.bytes()), r.bytes())
        try key.verify(r.bytes(), digest: digest)
        return []
    },
    Operation("ecies-encrypt") { r in
        let (key, hash) = try r.ecPublicKey()
        return try [r.ecies(hash).encrypt(r.bytes(), to: key, using: r.random())]
    },
    Operation("ecies-decrypt") { r in
        let (key, hash) = try r.ecSecretKey()
        let ecies = try r.ecies(hash)
        return try [ecies.decrypt([r.bytes(), r.bytes(), r.bytes()].joined(), with: key)]
    },
    Operation("eddsa-sign") { r in
        try [EdDSASecretKey(scheme: r.scheme(), bytes: r.bytes()).sign(r.bytes())]
    },
    Operation("eddsa-verify") { r in
        let (key, message) = try (EdDSAPublicKey(scheme: r.scheme(), bytes: r.bytes()), r.bytes())
        try key.verify(r.bytes(), for: message)
        return []
    },
    Operation("eddsa-sign-chunks") { r in
        var signer = try EdDSASigner(key: EdDSASecretKey(scheme: r.scheme(), bytes: r.bytes()))
        try signer.update(r.bytes())
        try signer.rewind()
        while !r.isFinished {
            try signer.update(r.bytes())
        }
        return try [signer.finish()]
    },
    Operation("eddsa-verify-chunks") { r in
        let key = try EdDSAPublicKey(scheme: r.scheme(), bytes: r.bytes())
        var verifier = try EdDSAVerifier(key: key, signature: r.bytes())
        while !r.isFinished {
            try verifier.update(r.bytes())
        }
        try verifier.finish()
        return []
    },
]
