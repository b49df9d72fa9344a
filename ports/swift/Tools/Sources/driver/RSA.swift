import Mote

extension Request {
    fileprivate func skipPKCS1() throws {
        guard try word() == "pkcs1" else { throw Unsupported() }
    }

    fileprivate func secretKey() throws -> (Hash, RSASecretKey) {
        try (hash(), RSASecretKey(der: bytes()))
    }

    fileprivate func publicKey() throws -> (Hash, RSAPublicKey) {
        try (hash(), RSAPublicKey(der: bytes()))
    }
}

let rsaOperations: [Operation] = [
    Operation("rsa-generate") { try [RSASecretKey(bits: $0.number(), using: $0.random()).der] },
    Operation("rsa-public") { try [RSASecretKey(der: $0.bytes()).publicKey.der] },
    Operation("rsa-sign") { r in
        try r.skipPKCS1()
        let (hash, key) = try r.secretKey()
        return try [key.signPKCS1(r.bytes(), hash: hash)]
    },
    Operation("rsa-verify") { r in
        try r.skipPKCS1()
        let ((hash, key), message) = try (r.publicKey(), r.bytes())
        try key.verifyPKCS1(r.bytes(), for: message, hash: hash)
        return []
    },
    Operation("rsa-sign-pss") { r in
        let (hash, key) = try r.secretKey()
        return try [key.signPSS(r.bytes(), hash: hash, using: r.random())]
    },
    Operation("rsa-verify-pss") { r in
        let ((hash, key), message, signature) = try (r.publicKey(), r.bytes(), r.bytes())
        let salt: PSSSalt = try r.isFinished ? .anySize : .size(r.number())
        try key.verifyPSS(signature, for: message, hash: hash, salt: salt)
        return []
    },
    Operation("rsa-encrypt") { r in
        let ((hash, key), label) = try (r.publicKey(), r.bytes())
        return try [key.encrypt(r.bytes(), label: label, hash: hash, using: r.random())]
    },
    Operation("rsa-decrypt") { r in
        let ((hash, key), label) = try (r.secretKey(), r.bytes())
        return try [key.decrypt(r.bytes(), label: label, hash: hash)]
    },
]
