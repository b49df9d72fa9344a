namespace Mote.Driver;

/// <summary>Pairings, their groups, and hashing to curves.</summary>
internal static class Pairings
{
    private static readonly Dictionary<string, Func<byte[], byte[], byte[]>> Suites = new()
    {
        ["p256"] = (tag, message) => HashToCurve.P256(tag, message).Encode(),
        ["bls12-381-g1"] = (tag, message) => Zcash.Encode(HashToCurve.Bls12_381G1(tag, message)),
        ["bls12-381-g2"] = (tag, message) => Zcash.Encode(HashToCurve.Bls12_381G2(tag, message)),
    };

    public static readonly Dictionary<string, Action<Request>> Operations = new()
    {
        ["pairing"] = On((r, pairing) => r.Give(Pairing.Pair(G1(r, pairing), G2(r, pairing)).Encode())),
        ["pairing-product"] = On(Product),
        ["g2-mul"] = WithScalar((r, pairing, scalar) => (G2(r, pairing) * scalar).Encode()),
        ["gt-power"] = WithScalar((r, pairing, scalar) => GtElement.Decode(pairing, r.Bytes()).Pow(scalar).Encode()),
        ["g2-subtract"] = On((r, pairing) =>
        {
            var (a, b) = (G2(r, pairing), G2(r, pairing));
            GiveDifference(r, a == b, (a - b).IsIdentity ? null : (a - b).Encode());
        }),
        ["gt-divide"] = On((r, pairing) =>
        {
            var (a, b) = (GtElement.Decode(pairing, r.Bytes()), GtElement.Decode(pairing, r.Bytes()));
            GiveDifference(r, a == b, (a / b).IsOne ? null : (a / b).Encode());
        }),
        ["pairing-check"] = On((r, pairing) => r.Give(
            pairing != Pairing.AltBn128 ? throw new NotSupportedException() : Pairing.CheckEip197(r.Bytes()) ? 1 : 0)),
        ["hash-to-curve"] = r => r.Give(r.Choice(Suites)(r.Bytes(), r.Bytes())),
        ["zcash-g1"] = r => r.Give(Zcash.DecodeG1Vartime(r.Bytes()).Encode()),
        ["zcash-g2"] = r => r.Give(Zcash.DecodeG2Vartime(r.Bytes()).Encode()),
    };

    private static Action<Request> On(Action<Request, Pairing> operation) => r => operation(r, r.Pairing());

    private static Action<Request> WithScalar(Func<Request, Pairing, Scalar, byte[]> operation)
        => On((r, pairing) => r.Give(operation(r, pairing, Scalar.Reduce(pairing.Curve, r.Bytes()))));

    private static CurvePoint G1(Request r, Pairing pairing)
        => r.Bytes() is [_, ..] bytes ? CurvePoint.Decode(pairing.Curve, bytes) : CurvePoint.Generator(pairing.Curve);

    private static G2Point G2(Request r, Pairing pairing)
        => r.Bytes() is [_, ..] bytes ? G2Point.Decode(pairing, bytes) : G2Point.Generator(pairing);

    private static void GiveDifference(Request r, bool isEqual, byte[]? difference)
    {
        r.Give(isEqual ? "equal" : "unequal");
        if (difference is null)
        {
            r.Give("identity");
        }
        else
        {
            r.Give(difference);
        }
    }

    private static void Product(Request r, Pairing pairing)
    {
        using PairingProduct product = pairing.StartProduct();
        for (int plainCount = r.Number(); r.HasArgument; plainCount--)
        {
            var (scalar, p, q) = (Scalar.Reduce(pairing.Curve, r.Bytes()), G1(r, pairing), G2(r, pairing));
            if (plainCount > 0)
            {
                product.Add(p * scalar, q);
            }
            else
            {
                product.Add(p * scalar, q.Prepare());
            }
        }
        r.Give(product.Finish().Encode());
    }
}
