namespace Mote.Driver;

/// <summary>RSA and its key files.</summary>
internal static class Rsa
{
    public static readonly Dictionary<string, Action<Request>> Operations = new()
    {
        ["rsa-generate"] = r => r.Give(RsaSecretKey.Generate(r.Number(), r.Random()).Encode()),
        ["rsa-public"] = r => r.Give(Secret(r).GetPublicKey().Encode()),
        ["rsa-sign"] = Pkcs1((r, hash) => r.Give(Secret(r).SignPkcs1(hash, r.Bytes()))),
        ["rsa-verify"] = Pkcs1((r, hash) => Request.Accept(Public(r).VerifyPkcs1(hash, r.Bytes(), r.Bytes()))),
        ["rsa-sign-pss"] = Hashed((r, hash) => r.Give(Secret(r).SignPss(hash, r.Bytes(), r.Random()))),
        ["rsa-verify-pss"] = Hashed((r, hash) => Request.Accept(
            Public(r).VerifyPss(hash, r.Bytes(), r.Bytes(), r.HasArgument ? r.Number() : RsaPublicKey.AnySaltSize))),
        ["rsa-encrypt"] = Hashed((r, hash) =>
            r.Give(Public(r).Encrypt(hash, label: r.Bytes(), message: r.Bytes(), random: r.Random()))),
        ["rsa-decrypt"] = Hashed((r, hash) => r.Give(Secret(r).Decrypt(hash, label: r.Bytes(), ciphertext: r.Bytes()))),
        ["rsa-export"] = r =>
        {
            var (isSecret, format) = (r.IsSecret(), r.Choice<KeyFormat>());
            r.Give(isSecret ? Secret(r).Export(format) : Public(r).Export(format));
        },
        ["rsa-import"] = r =>
            r.Give(r.IsSecret() ? RsaSecretKey.Import(r.Bytes()).Encode() : RsaPublicKey.Import(r.Bytes()).Encode()),
    };

    private static RsaSecretKey Secret(Request r) => RsaSecretKey.Decode(r.Bytes());

    private static RsaPublicKey Public(Request r) => RsaPublicKey.Decode(r.Bytes());

    private static Action<Request> Hashed(Action<Request, Hash> operation) => r => operation(r, r.Hash());

    private static Action<Request> Pkcs1(Action<Request, Hash> operation)
        => r => operation(r, r.Word() == "pkcs1" ? r.Hash() : throw new NotSupportedException());
}
