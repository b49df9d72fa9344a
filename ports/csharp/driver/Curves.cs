namespace Mote.Driver;

/// <summary>The group, keys, key agreement, signatures and encryption.</summary>
internal static class Curves
{
    public static readonly Dictionary<string, Action<Request>> Operations = new()
    {
        ["mul"] = r => r.Give(Multiple(r, r.Curve()).Encode()),
        ["point-subtract"] = OnCurve((r, curve) => r.Give((Multiple(r, curve) - Multiple(r, curve)).Encode())),
        ["point-compress"] = r => r.Give(Multiple(r, r.Curve()).Encode(compressed: true)),
        ["point-kind"] = r => r.Give(Kind(Multiple(r, r.Curve()))),
        ["scalar-arithmetic"] = OnCurve(ScalarArithmetic),
        ["scalar-invert"] = r => r.Give(Scalar.Decode(r.Curve(), r.Bytes()).Invert().Encode()),
        ["generate"] = ByFamily(
            (r, scheme) => r.Give(EddsaSecretKey.Generate(scheme, r.Random()).Encode()),
            (r, curve) => r.Give(XdhSecretKey.Generate(curve, r.Random()).Encode()),
            (r, curve) => r.Give(EcSecretKey.Generate(curve, r.Random()).Encode())),
        ["public"] = ByFamily(
            (r, scheme) => r.Give(EddsaSecretKey.Decode(scheme, r.Bytes()).GetPublicKey().Encode()),
            (r, curve) => r.Give(XdhSecretKey.Decode(curve, r.Bytes()).GetPublicKey().Encode()),
            (r, curve) => r.Give(EcSecretKey.Decode(curve, r.Bytes()).GetPublicKey().Encode())),
        ["validate"] = ByFamily(
            (r, scheme) => EddsaPublicKey.Decode(scheme, r.Bytes()),
            (r, curve) => XdhPublicKey.Decode(curve, r.Bytes()),
            (r, curve) => EcPublicKey.Decode(curve, r.Bytes())),
        ["ecdh"] = OnCurve((r, curve) => r.Give(HasXdh(curve)
            ? XdhSecretKey.Decode(curve, r.Bytes()).Agree(XdhPublicKey.Decode(curve, r.Bytes()))
            : EcSecretKey.Decode(curve, r.Bytes()).Agree(EcPublicKey.Decode(curve, r.Bytes())))),
        ["ecdsa-sign"] = WithSecretKey((r, key, hash) => key.Sign(hash, r.Bytes())),
        ["ecdsa-sign-digest"] = WithSecretKey((r, key, hash) => key.SignDigest(hash, r.Bytes())),
        ["ecdsa-verify"] = WithPublicKey((r, key, hash) => Request.Accept(key.Verify(hash, r.Bytes(), r.Bytes()))),
        ["ecdsa-verify-digest"] = r =>
            Request.Accept(EcPublicKey.Decode(r.Curve(), r.Bytes()).VerifyDigest(r.Bytes(), r.Bytes())),
        ["ecies-encrypt"] = WithPublicKey((r, key, hash) => r.Give(EciesEncrypt(r, key, hash))),
        ["ecies-decrypt"] = WithSecretKey(EciesDecrypt),
        ["eddsa-sign"] = r => r.Give(EddsaSecretKey.Decode(r.Scheme(), r.Bytes()).Sign(r.Bytes())),
        ["eddsa-verify"] = r =>
            Request.Accept(EddsaPublicKey.Decode(r.Scheme(), r.Bytes()).Verify(r.Bytes(), r.Bytes())),
        ["eddsa-sign-chunks"] = EddsaSignChunks,
        ["eddsa-verify-chunks"] = EddsaVerifyChunks,
    };

    private static bool HasXdh(Curve curve) => curve.Name is "curve25519" or "curve448";

    private static Action<Request> OnCurve(Action<Request, Curve> operation) => r => operation(r, r.Curve());

    private static Action<Request> ByFamily(
        Action<Request, EddsaScheme> eddsa, Action<Request, Curve> xdh, Action<Request, Curve> plain)
        => OnCurve((r, curve) =>
        {
            if (EddsaScheme.FromCurve(curve) is { } scheme)
            {
                eddsa(r, scheme);
            }
            else
            {
                (HasXdh(curve) ? xdh : plain)(r, curve);
            }
        });

    private static Action<Request> WithSecretKey(Func<Request, EcSecretKey, Hash, byte[]> operation) => r =>
    {
        var (curve, hash) = (r.Curve(), r.Hash());
        r.Give(operation(r, EcSecretKey.Decode(curve, r.Bytes()), hash));
    };

    private static Action<Request> WithPublicKey(Action<Request, EcPublicKey, Hash> operation) => r =>
    {
        var (curve, hash) = (r.Curve(), r.Hash());
        operation(r, EcPublicKey.Decode(curve, r.Bytes()), hash);
    };

    private static CurvePoint Multiple(Request r, Curve curve)
    {
        using var scalar = Scalar.Reduce(curve, r.Bytes());
        byte[] point = r.Bytes();
        return point.Length == 0 ? CurvePoint.MultiplyGenerator(scalar) : CurvePoint.Decode(curve, point) * scalar;
    }

    private static string Kind(CurvePoint point)
        => point.IsIdentity ? "identity" : point == CurvePoint.Generator(point.Curve) ? "generator" : "other";

    private static void ScalarArithmetic(Request r, Curve curve)
    {
        var (a, b) = (Scalar.Decode(curve, r.Bytes()), Scalar.Decode(curve, r.Bytes()));
        r.Give((a + b).Encode());
        r.Give((a - b).Encode());
        r.Give((a * b).Encode());
    }

    private static byte[] EciesEncrypt(Request r, EcPublicKey key, Hash hash) => key.Encrypt(
        hash, kdfInfo: r.Bytes(), macInfo: r.Bytes(), tagSize: r.Number(), message: r.Bytes(), random: r.Random());

    private static byte[] EciesDecrypt(Request r, EcSecretKey key, Hash hash)
    {
        var (kdfInfo, macInfo, tagSize) = (r.Bytes(), r.Bytes(), r.Number());
        return key.Decrypt(hash, [.. r.Bytes(), .. r.Bytes(), .. r.Bytes()], kdfInfo, macInfo, tagSize);
    }

    private static void EddsaSignChunks(Request r)
    {
        using EddsaSigner signer = EddsaSecretKey.Decode(r.Scheme(), r.Bytes()).StartSign();
        signer.Update(r.Bytes());
        signer.Rewind();
        while (r.HasArgument)
        {
            signer.Update(r.Bytes());
        }
        r.Give(signer.Finish());
    }

    private static void EddsaVerifyChunks(Request r)
    {
        using EddsaVerifier verifier = EddsaPublicKey.Decode(r.Scheme(), r.Bytes()).StartVerify(r.Bytes());
        while (r.HasArgument)
        {
            verifier.Update(r.Bytes());
        }
        Request.Accept(verifier.Finish());
    }
}
