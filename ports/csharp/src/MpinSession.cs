using static Mote.Generated.MpinModule;
using static Mote.Generated.SessionModule;
using Codec = Mote.Codec<Mote.Generated.MpinSession>;

namespace Mote;

/// <summary>One side's result of M-Pin Full.</summary>
public sealed class MpinSession : IDisposable
{
    private readonly Secret<Generated.MpinSession> _state;

    internal MpinSession(Secret<Generated.MpinSession> state) => _state = state;

    /// <summary>The tag that shows the other side that this side has the keys.</summary>
    public byte[] GetTag() => Codec.EncodeInTurn(MpinSessionTag, _state, MpinTagSize);

    /// <summary>Checks the other side's tag, and gives a key for each direction. A wrong tag wipes them.</summary>
    public (byte[] SendingKey, byte[] ReceivingKey) Confirm(ReadOnlySpan<byte> peerTag)
    {
        using var state = _state.Lock();
        byte[] sending = Buffers.ForSecret(MpinKeySize), receiving = Buffers.ForSecret(MpinKeySize);
        MpinSessionConfirm(sending, receiving, ref state.Value, peerTag).ThrowIfFailed();
        return (sending, receiving);
    }

    /// <summary>Apache Milagro's key, for a peer that sends no tag. Nothing shows that the peer has it.</summary>
    public byte[] GetUnconfirmedKey() => Codec.EncodeInTurn(MpinSessionUnconfirmedKey, _state, MpinUnconfirmedKeySize);

    /// <summary>Wipes the session.</summary>
    public void Dispose() => _state.Dispose();
}
