using static Mote.Generated.ClientModule;
using Codec = Mote.Codec<Mote.Generated.MpinClient>;

namespace Mote;

/// <summary>
/// One attempt to log in. It gives one proof, even to two threads, since two answers to one commitment would give away
/// the client's secret. Dispose of it if it is abandoned.
/// </summary>
public sealed class MpinClient : IDisposable
{
    private readonly Secret<Generated.MpinClient> _state = new();
    private readonly int _pointSize;

    /// <summary>Starts an attempt with a token and a PIN, and a permit with its date if the server needs one.</summary>
    public MpinClient(
        MpinIdentity identity,
        ReadOnlySpan<byte> token,
        int pin,
        ReadOnlySpan<byte> permit = default,
        int date = 0,
        IRandomSource? random = null)
    {
        _pointSize = NotNull(identity).PointSize;
        var entropy = new Entropy(random);
        entropy.ThrowIfFailed(
            MpinClientStart(ref _state.Unshared, identity.Value, token, (uint)pin, permit, (uint)date, entropy));
    }

    /// <summary>The commitment to send, before the proof: Apache's UT with a permit, and U without.</summary>
    public byte[] GetCommitment() => Codec.EncodeInTurn(MpinClientCommitment, _state, _pointSize);

    /// <summary>U, which a server needs only to find the PIN error.</summary>
    public byte[] GetPinCommitment() => Codec.EncodeInTurn(MpinClientPinCommitment, _state, _pointSize);

    /// <summary>Asks for M-Pin Full, once and before the proof: gives Z, to send with the commitment.</summary>
    public byte[] Offer(IRandomSource? random = null)
    {
        using var state = _state.Lock();
        var (offer, entropy) = (new byte[_pointSize], new Entropy(random));
        entropy.ThrowIfFailed(MpinClientOffer(offer, ref state.Value, entropy));
        return offer;
    }

    /// <summary>
    /// Answers the server's challenge with the proof, which spends the attempt. Whoever chooses the challenge can make
    /// the proof a signature, so answer only an authenticated server.
    /// </summary>
    public byte[] Respond(ReadOnlySpan<byte> challenge)
    {
        using var state = _state.Lock();
        byte[] proof = new byte[_pointSize];
        MpinClientRespond(proof, ref state.Value, challenge).ThrowIfFailed();
        return proof;
    }

    /// <summary>Makes a one-pass proof, which spends the attempt. With no message it is a plain login.</summary>
    public byte[] Sign(DateTimeOffset time, ReadOnlySpan<byte> message = default)
    {
        using var state = _state.Lock();
        byte[] proof = new byte[_pointSize];
        MpinClientSign(proof, ref state.Value, MpinTime.Seconds(time), message).ThrowIfFailed();
        return proof;
    }

    /// <summary>Ends M-Pin Full with the server's reply, after an offer and a proof.</summary>
    public MpinSession Agree(ReadOnlySpan<byte> reply)
    {
        using var state = _state.Lock();
        var session = new Secret<Generated.MpinSession>();
        return new(session.KeepIf(MpinClientAgree(ref session.Unshared, ref state.Value, reply)));
    }

    /// <summary>Wipes the attempt.</summary>
    public void Dispose() => _state.Dispose();
}
