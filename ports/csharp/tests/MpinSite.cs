namespace Mote.Tests;

/// <summary>One enrolled client and its server, whose clock stands still.</summary>
internal sealed class MpinSite : TimeProvider
{
    public const int Pin = 1234;
    public static readonly DateTimeOffset Start = DateTimeOffset.FromUnixTimeSeconds(1_700_000_000);

    private readonly Drbg _random = Seeded();

    public MpinSite(Func<IMpinStore, IMpinStore>? wrap = null, int maxFailures = 3)
    {
        byte[] share = MpinAuthority.GenerateShare(Pairing.Bn254, _random);
        byte[] secret = MpinAuthority.IssueServerSecret(Pairing.Bn254, share);
        IMpinStore store = wrap?.Invoke(Store) ?? Store;
        Token = Identity.ExtractPin(MpinAuthority.IssueClientSecret(Identity, share), Pin);
        Server = new(Pairing.Bn254, secret, store, needsPermits: false, maxFailures: maxFailures, clock: this);
        That(Store.Enrol(Identity));
    }

    public MpinIdentity Identity { get; } = new(Pairing.Bn254, Hash.Sha256, "alice@mote.example"u8);

    public MpinMemoryStore Store { get; } = new();

    public MpinServer Server { get; }

    public byte[] Token { get; }

    public DateTimeOffset Now { get; set; } = Start;

    public override DateTimeOffset GetUtcNow() => Now;

    public MpinClient Client(int pin = Pin) => new(Identity, Token, pin, random: _random);

    /// <summary>Makes a one-pass proof, and gives the call that presents it.</summary>
    public Action Proof(int pin = Pin)
    {
        using MpinClient client = Client(pin);
        var (commitment, proof) = (client.GetCommitment(), client.Sign(Start));
        return () => Server.Verify(Identity, commitment, proof, Start);
    }

    public void LogIn(int pin = Pin) => Proof(pin)();

    public (MpinSession Client, MpinSession Server) Sessions()
    {
        using MpinClient client = Client();
        byte[] offer = client.Offer(_random);
        MpinChallenge challenge = Server.Challenge(Identity, client.GetCommitment(), _random);
        var (reply, session) = challenge.Check(client.Respond(challenge.Encode())).Agree(offer, _random);
        return (client.Agree(reply), session);
    }
}
