namespace Mote.Driver;

/// <summary>Key files and DER signatures.</summary>
internal static class KeyFiles
{
    public static readonly Dictionary<string, Action<Request>> Operations = new()
    {
        ["key-export"] = r => r.Give(Export(KeyType(r), r.Choice<KeyFormat>(), r.Bytes())),
        ["key-import"] = r => r.Give(Import(KeyType(r), r.Bytes())),
        ["key-identify"] = r => r.Give(Describe(KeyFileInfo.Identify(r.Bytes()))),
        ["ecdsa-to-der"] = r => r.Give(EcdsaSignature.ToDer(r.Bytes())),
        ["ecdsa-from-der"] = r => r.Give(EcdsaSignature.FromDer(r.Curve(), r.Bytes())),
    };

    private enum Kind
    {
        Public,
        Secret,
    }

    private static KeyFileInfo KeyType(Request r)
        => new(Family: r.Choice<KeyFamily>(), IsSecret: r.Choice<Kind>() == Kind.Secret, Curve: r.Curve());

    private static string Describe(KeyFileInfo info)
        => $"{info.Family} {(info.IsSecret ? Kind.Secret : Kind.Public)} {info.Curve}".ToLowerInvariant();

    private static EddsaScheme Scheme(KeyFileInfo type) => Request.Known(EddsaScheme.FromCurve(type.Curve));

    private static byte[] Export(KeyFileInfo type, KeyFormat format, byte[] key) => (type.Family, type.IsSecret) switch
    {
        (KeyFamily.Ec, true) => EcSecretKey.Decode(type.Curve, key).Export(format),
        (KeyFamily.Ec, false) => EcPublicKey.Decode(type.Curve, key).Export(format),
        (KeyFamily.Xdh, true) => XdhSecretKey.Decode(type.Curve, key).Export(format),
        (KeyFamily.Xdh, false) => XdhPublicKey.Decode(type.Curve, key).Export(format),
        (_, true) => EddsaSecretKey.Decode(Scheme(type), key).Export(format),
        (_, false) => EddsaPublicKey.Decode(Scheme(type), key).Export(format),
    };

    private static byte[] Import(KeyFileInfo type, byte[] file) => (type.Family, type.IsSecret) switch
    {
        (KeyFamily.Ec, true) => EcSecretKey.Import(type.Curve, file).Encode(),
        (KeyFamily.Ec, false) => EcPublicKey.Import(type.Curve, file).Encode(),
        (KeyFamily.Xdh, true) => XdhSecretKey.Import(type.Curve, file).Encode(),
        (KeyFamily.Xdh, false) => XdhPublicKey.Import(type.Curve, file).Encode(),
        (_, true) => EddsaSecretKey.Import(Scheme(type), file).Encode(),
        (_, false) => EddsaPublicKey.Import(Scheme(type), file).Encode(),
    };
}
