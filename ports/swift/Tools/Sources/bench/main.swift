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

for curve in Curve.all {
    try measureXDH(curve)
    try EdDSAScheme.on(curve).map(measureEdDSA)
    try measurePlainKeys(curve)
}
try measureSymmetric("64B", count: 64)
try measureSymmetric("16KiB", count: 16 << 10)
