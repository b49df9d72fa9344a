using System.Security.Cryptography;

namespace Mote.Bench;

// RSA, with one key for Mote and for .NET. Each 32-byte message stands for a digest.
internal static partial class Cases
{
    private static IEnumerable<Case> Rsa()
    {
        var (name, padding) = (HashAlgorithmName.SHA256, RSASignaturePadding.Pkcs1);
        var platform = new Lazy<RSA>(() => RSA.Create(2048));
        RsaSecretKey Key(int index) => RsaSecretKey.Decode(platform.Value.ExportRSAPrivateKey());
        byte[] Signature(int index) => platform.Value.SignHash(Messages[index], name, padding);
        return
        [
            Of("rsa-sign/2048", Key, (key, digest) => key.SignPkcs1Digest(Hash.Sha256, digest)),
            Of("rsa-sign/2048", _ => platform.Value, (key, digest) => key.SignHash(digest, name, padding), "dotnet"),
            Of(
                "rsa-verify/2048",
                i => (Key: Key(i).GetPublicKey(), Signature: Signature(i)),
                (x, digest) => Accept(x.Key.VerifyPkcs1Digest(Hash.Sha256, digest, x.Signature))),
            Of(
                "rsa-verify/2048",
                Signature,
                (signature, digest) => Accept(platform.Value.VerifyHash(digest, signature, name, padding)),
                "dotnet"),
        ];
    }
}
