namespace Mote.Bench;

// Pairings, M-Pin and BLS signatures. .NET has no class for any of them.
internal static partial class Cases
{
    private const int Pin = 1234;

    private static IEnumerable<Case> Pairings(Pairing pairing)
    {
        Scalar Factor() => Scalar.Generate(pairing.Curve);
        CurvePoint P() => CurvePoint.MultiplyGenerator(Factor());
        G2Point Q() => G2Point.Generator(pairing) * Factor();
        yield return Of($"pairing/{pairing}", _ => (P: P(), Q: Q()), (x, _) => Pairing.Pair(x.P, x.Q).Dispose());
        yield return Of($"g2-mul/{pairing}", _ => (Q: Q(), K: Factor()), (x, _) => (x.Q * x.K).Dispose());
        yield return Of(
            $"gt-power/{pairing}", _ => (F: Pairing.Pair(P(), Q()), K: Factor()), (x, _) => x.F.Pow(x.K).Dispose());
    }

    private static IEnumerable<Case> Mpin(Pairing pairing)
    {
        byte[] share = MpinAuthority.GenerateShare(pairing);
        DateTimeOffset now = DateTimeOffset.UtcNow;
        MpinIdentity Identity(byte[] name) => new(pairing, Hash.Sha256, name);
        byte[] Token(int index)
            => With(Identity(Messages[index]), x => x.ExtractPin(MpinAuthority.IssueClientSecret(x, share), Pin));
        (byte[] Commitment, byte[] Proof) LogIn(byte[] token, byte[] name)
        {
            using var client = new MpinClient(Identity(name), token, Pin);
            return (client.GetCommitment(), client.Sign(now));
        }

        byte[] secret = MpinAuthority.IssueServerSecret(pairing, share);
        var server = new MpinServer(pairing, secret, new ForgetfulStore(), needsPermits: false, TimeSpan.FromDays(1));
        yield return Of($"mpin-client/{pairing}", Token, (token, name) => LogIn(token, name));
        yield return Of(
            $"mpin-server/{pairing}",
            i => LogIn(Token(i), Messages[i]),
            (x, name) => server.Verify(Identity(name), x.Commitment, x.Proof, now));
    }

    private static IEnumerable<Case> Bls()
    {
        yield return Of("bls-sign/bls12-381", _ => BlsSecretKey.Generate(), (key, message) => key.Sign(message));
        yield return Of(
            "bls-verify/bls12-381",
            i => With(BlsSecretKey.Generate(), key => (Key: key.GetPublicKey(), Signature: key.Sign(Messages[i]))),
            (x, message) => Accept(x.Key.Verify(message, x.Signature)));
    }

    /// <summary>Everyone is newly enrolled at each call, so a proof can be timed again.</summary>
    private sealed class ForgetfulStore : IMpinStore
    {
        public bool TryLoad(ReadOnlySpan<byte> key, Span<byte> record)
        {
            record.Clear();
            return true;
        }

        public bool TryReplace(ReadOnlySpan<byte> key, ReadOnlySpan<byte> expected, ReadOnlySpan<byte> record) => true;
    }
}
