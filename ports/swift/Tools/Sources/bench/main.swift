// Prints the lines of docs/benchmarks.md.

import Mote

let filters = CommandLine.arguments.dropFirst()
let inputCount = 32
let messages = try (0..<inputCount).map { _ in try Array(SystemRandom().bytes(count: 32)) }

/// Prints the mean of the fastest batch. The body gets the number of one of the inputs.
@MainActor
func measure(_ operation: String, _ body: (Int) throws -> Void) throws {
    guard filters.isEmpty || filters.contains(where: { operation.contains($0) }) else { return }
    var next = 0
    func microseconds(calls: Int) throws -> Double {
        let time = try ContinuousClock().measure {
            for _ in 0..<calls {
                try body(next)
                next = (next + 1) % inputCount
            }
        }
        return time / .microseconds(calls)
    }
    let estimate = try min(microseconds(calls: 1), microseconds(calls: 1))
    var best = estimate
    for _ in 0..<(estimate > 5000 ? 5 : 60) {
        best = try min(best, microseconds(calls: max(1, Int(1000 / estimate))))
    }
    print(operation, "mote", (best * 1000).rounded() / 1000, separator: "\t")
}

@MainActor
func measureXDH(_ curve: Curve) throws {
    guard let keys = try? messages.map({ _ in try XDHSecretKey(curve: curve) }) else { return }
    let peer = keys[0].publicKey
    try measure("xdh/\(curve)") { _ = try keys[$0].sharedSecret(with: peer) }
    try measure("xdh-public/\(curve)") { _ = keys[$0].publicKey }
}

@MainActor
func measureEdDSA(_ scheme: EdDSAScheme) throws {
    let keys = try messages.map { _ in try EdDSASecretKey(scheme: scheme) }
    let publicKeys = keys.map(\.publicKey)
    let signatures = zip(keys, messages).map { $0.sign($1) }
    try measure("eddsa-sign/\(scheme.curve)") { _ = keys[$0].sign(messages[$0]) }
    try measure("eddsa-verify/\(scheme.curve)") {
        try publicKeys[$0].verify(signatures[$0], for: messages[$0])
    }
}

@MainActor
func measurePlainKeys(_ curve: Curve) throws {
    let keys = try messages.map { _ in try ECSecretKey(curve: curve) }
    let publicKeys = keys.map(\.publicKey)
    let encodings = publicKeys.map(\.bytes)
    try measure("public/\(curve)") { _ = keys[$0].publicKey }
    try measure("validate/\(curve)") { _ = try ECPublicKey(curve: curve, bytes: encodings[$0]) }
    try measure("ecdh/\(curve)") { _ = try keys[$0].sharedSecret(with: publicKeys[0]) }
    guard curve.form != .montgomery else { return }

    let signatures = try zip(keys, messages).map { try $0.sign($1) }
    try measure("ecdsa-sign/\(curve)") { _ = try keys[$0].sign(messages[$0]) }
    try measure("ecdsa-verify/\(curve)") {
        try publicKeys[$0].verify(signatures[$0], for: messages[$0])
    }
    let ecies = ECIES()
    let ciphertexts = try zip(messages, publicKeys).map { try ecies.encrypt($0, to: $1) }
    try measure("ecies-encrypt/\(curve)") {
        _ = try ecies.encrypt(messages[$0], to: publicKeys[$0])
    }
    try measure("ecies-decrypt/\(curve)") { _ = try ecies.decrypt(ciphertexts[$0], with: keys[$0]) }
}

@MainActor
func measureSymmetric(_ size: String, count: Int) throws {
    let text = [UInt8](repeating: 1, count: count)
    let (secret, iv) = (messages[0], messages[1].prefix(16))
    let (short, long) = try (AESKey(bytes: secret.prefix(16)), AESKey(bytes: secret))
    try measure("sha256/\(size)") { _ in _ = Hash.sha256.digest(text) }
    try measure("sha512/\(size)") { _ in _ = Hash.sha512.digest(text) }
    try measure("hmac-sha256/\(size)") { _ in _ = HMAC.tag(for: text, key: secret) }
    try measure("aes-128-gcm/\(size)") { _ in _ = try short.seal(text, nonce: iv.prefix(12)) }
    try measure("aes-256-gcm/\(size)") { _ in _ = try long.seal(text, nonce: iv.prefix(12)) }
    try measure("aes-128-ctr/\(size)") { _ in _ = try short.encrypt(text, mode: .ctr, iv: iv) }
    try measure("aes-128-cbc/\(size)") { _ in _ = try short.encrypt(text, mode: .cbc, iv: iv) }
}

@MainActor
func measurePairing(_ pairing: Pairing) throws {
    let scalars = try messages.map { _ in try Scalar(randomOn: pairing.curve) }
    let points = scalars.map(Point.init(generatorTimes:))
    let q = try scalars[0] * G2Point(generatorOf: pairing)
    let element = try GTElement(pairing: points[0], q)
    try measure("pairing/\(pairing)") { _ = try GTElement(pairing: points[$0], q) }
    try measure("g2-mul/\(pairing)") { _ = try scalars[$0] * q }
    try measure("gt-power/\(pairing)") { _ = try element.power(scalars[$0]) }
}

struct ForgetfulStore: MPinStore {
    func load(key _: [UInt8]) -> [UInt8]? { MPin.newRecord }
    func replace(key _: [UInt8], expected _: [UInt8], with _: [UInt8]) -> Bool { true }
}

@MainActor
func measureMPin(_ pairing: Pairing) throws {
    let (share, now, pin) = try (MPin.generateShare(pairing: pairing), currentUnixTime(), 1234)
    let secret = try MPin.serverSecret(pairing: pairing, share: share)
    let server = try MPinServer(
        pairing: pairing, secret: secret, store: ForgetfulStore(), needsPermits: false)
    func identity(_ index: Int) throws -> MPinIdentity {
        try MPinIdentity(name: messages[index], pairing: pairing)
    }
    let tokens = try messages.indices.map(identity).map {
        try MPin.token(for: $0, secret: MPin.clientSecret(for: $0, share: share), pin: pin)
    }
    func logIn(_ index: Int) throws -> (commitment: [UInt8], proof: [UInt8]) {
        let client = try MPinClient(identity: identity(index), token: tokens[index], pin: pin)
        return try (client.commitment, client.sign(time: now))
    }
    let logins = try messages.indices.map(logIn)
    try measure("mpin-client/\(pairing)") { _ = try logIn($0) }
    try measure("mpin-server/\(pairing)") {
        let (commitment, proof) = logins[$0]
        try server.verify(proof, from: identity($0), commitment: commitment, time: now, now: now)
    }
}

@MainActor
func measureBLS() throws {
    let keys = try messages.map { try BLSSecretKey(seed: $0) }
    let publicKeys = keys.map(\.publicKey)
    let signatures = zip(keys, messages).map { $0.sign($1) }
    try measure("bls-sign/bls12-381") { _ = keys[$0].sign(messages[$0]) }
    try measure("bls-verify/bls12-381") {
        try publicKeys[$0].verify(signatures[$0], for: messages[$0])
    }
}

@MainActor
func measureRSA() throws {
    let key = try RSASecretKey(bits: 2048)
    let (publicKey, signatures) = try (
        key.publicKey, messages.map { try key.signPKCS1(digest: $0) }
    )
    try measure("rsa-sign/2048") { _ = try key.signPKCS1(digest: messages[$0]) }
    try measure("rsa-verify/2048") {
        try publicKey.verifyPKCS1(signatures[$0], digest: messages[$0])
    }
}

for curve in Curve.all {
    try measureXDH(curve)
    try EdDSAScheme.on(curve).map(measureEdDSA)
    try measurePlainKeys(curve)
}
try Pairing.all.forEach(measurePairing)
try [.bn254, .bls12x381].forEach(measureMPin)
try measureBLS()
try measureRSA()
try measureSymmetric("64B", count: 64)
try measureSymmetric("16KiB", count: 16 << 10)
