// Alice sends Bob a signed, encrypted note.

import Mote

// Each side makes a key, and sends the other its public half.
let alice = try XDHSecretKey(curve: .curve25519)
let bob = try XDHSecretKey(curve: .curve25519)

func sessionKey(_ own: XDHSecretKey, _ peer: XDHPublicKey) throws -> AESKey {
    let shared = try own.sharedSecret(with: peer)
    return try AESKey(bytes: KDF.hkdf(secret: shared, info: "example note".utf8, count: 32))
}

// Alice encrypts and signs. Bob already has her public signing key, as a PEM file.
let identity = try EdDSASecretKey(scheme: .ed25519)
let pem = try identity.publicKey.file()
let nonce = try Array(SystemRandom().bytes(count: AESKey.nonceSize))
let sealed = try sessionKey(alice, bob.publicKey).seal("Meet at noon.".utf8, nonce: nonce)
let signature = identity.sign(alice.publicKey.bytes + nonce + sealed)

// Bob verifies and decrypts. Either step throws if anything was changed.
let sender = try EdDSAPublicKey(scheme: .ed25519, file: pem)
try sender.verify(signature, for: alice.publicKey.bytes + nonce + sealed)
let note = try sessionKey(bob, alice.publicKey).open(sealed, nonce: nonce)
print(String(decoding: note, as: UTF8.self))
