// Alice sends Bob a message that is encrypted and signed.
import { AesKey, EddsaSecretKey, MoteError, XdhSecretKey } from "mote";
import { ed25519, exportKey, gcmOpen, gcmSeal, hkdf, randomBytes, sha256 } from "mote";
import { curve25519 } from "mote/curves";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {XdhSecretKey} own
 * @param {import("mote").XdhPublicKey} peer
 */
function sessionKey(own, peer) {
  return AesKey.expand(hkdf(sha256, own.agree(peer), 32, { info: encoder.encode("example") }));
}

const alice = XdhSecretKey.generate(curve25519);
const bob = XdhSecretKey.generate(curve25519);
const signingKey = EddsaSecretKey.generate(ed25519);
console.log(decoder.decode(exportKey(signingKey.publicKey())));

const nonce = randomBytes(12);
const sealed = gcmSeal(sessionKey(alice, bob.publicKey()), nonce, encoder.encode("Hello, Bob"));
const signature = signingKey.sign(sealed);
signingKey.publicKey().verify(sealed, signature);

const key = sessionKey(bob, alice.publicKey());
console.log(decoder.decode(gcmOpen(key, nonce, sealed)));

sealed[0] ^= 1;
try {
  gcmOpen(key, nonce, sealed);
} catch (error) {
  if (!(error instanceof MoteError)) throw error;
  console.log(`A changed message is refused: ${error.code}`);
}

for (const secret of [alice, bob, signingKey, key]) {
  secret.wipe();
}
