namespace Mote.Tests;

internal static class PairingTests
{
    public static void OperatorsAreBilinearAndLeaveTheirOperands()
    {
        var (p, q) = (CurvePoint.Generator(Curve.Bn254), G2Point.Generator(Pairing.Bn254));
        var (k, e) = (Scalar.Generate(Curve.Bn254, Seeded()), Pairing.Pair(p, q));
        That(Pairing.Pair(p * k, q) == e.Pow(k) && Pairing.Pair(p, (q * k) + q) == e.Pow(k) * e);
        That(q == G2Point.Generator(Pairing.Bn254) && e == Pairing.Pair(p, q) && e != e.Invert());
        That(new HashSet<G2Point> { q, -(-q), -q }.Count == 2);
        That(Pairing.Pair(p, q - q).IsOne);
    }

    public static void TwoPairingsDoNotMix()
    {
        var (p, q) = (CurvePoint.Generator(Curve.Bn254), G2Point.Generator(Pairing.Bn254cx));
        using PairingProduct product = Pairing.Bn254.StartProduct();
        Refuses(Status.CurveMismatch, () => Pairing.Pair(p, q));
        Refuses(Status.CurveMismatch, () => _ = q + G2Point.Generator(Pairing.Bn254));
        Refuses(Status.CurveMismatch, () => product.Add(p, q.Prepare()));
        Refuses(Status.CurveMismatch, () => Zcash.Encode(q));
        That(product.Finish().IsOne);
        Refuses(Status.InvalidState, () => product.Finish());
    }

    public static void EveryPairingIsFoundByItsName()
    {
        That(Pairing.All.Contains(Pairing.Bls12_381) && Pairing.FromName("p256") is null);
        That(Pairing.All.All(pairing => Pairing.FromName(pairing.ToString()) == pairing));
    }

    public static void OnlyAProvenKeyIsAggregated()
    {
        var (first, second) = (BlsKey(1), BlsKey(2));
        var received = BlsPublicKey.Decode(second.GetPublicKey().Encode());
        Refuses(Status.InvalidSignature, () => received.WithProof(first.Prove()));
        BlsPublicKey both = first.GetPublicKey() + received.WithProof(second.Prove());
        Refuses(Status.UnprovenKey, () => _ = first.GetPublicKey() + received);
        byte[] signature = BlsSignature.Aggregate([first.Sign("yes"u8), second.Sign("yes"u8)]);
        That(both.Verify("yes"u8, signature) && !both.Verify("no"u8, signature) && !both.Verify("yes"u8, []));
        Refuses(Status.WrongLength, () => BlsSignature.Aggregate([signature[..1], signature[1..]]));
    }
}
