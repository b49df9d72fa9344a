// Two parties agree on a key, and one sends the other a sealed and signed message.
using System.Security.Cryptography;
using System.Text;
using Mote;

using var alice = XdhSecretKey.Generate(Curve.Curve25519);
using var bob = XdhSecretKey.Generate(Curve.Curve25519);
using var signingKey = EddsaSecretKey.Generate(EddsaScheme.Ed25519);
byte[] publicKeyFile = signingKey.GetPublicKey().Export();

using AesKey aliceKey = SessionKey(alice, bob.GetPublicKey());
byte[] nonce = RandomNumberGenerator.GetBytes(AesKey.NonceSize);
byte[] ciphertext = aliceKey.Seal(nonce, "Hello, Bob"u8);
byte[] signature = signingKey.Sign(ciphertext);

if (!EddsaPublicKey.Import(EddsaScheme.Ed25519, publicKeyFile).Verify(ciphertext, signature))
{
    throw new CryptographicException("The message is not from Alice.");
}
using AesKey bobKey = SessionKey(bob, alice.GetPublicKey());
Console.WriteLine(Encoding.UTF8.GetString(bobKey.Open(nonce, ciphertext)));

static AesKey SessionKey(XdhSecretKey own, XdhPublicKey peer)
{
    Span<byte> shared = stackalloc byte[own.Curve.FieldSize];
    Span<byte> key = stackalloc byte[32];
    own.Agree(peer, shared);
    Kdf.Hkdf(Hash.Sha256, shared, salt: [], info: "example session"u8, key);
    var expanded = new AesKey(key);
    CryptographicOperations.ZeroMemory(shared);
    CryptographicOperations.ZeroMemory(key);
    return expanded;
}
