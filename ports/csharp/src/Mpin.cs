using Mote.Generated;
using static Mote.Generated.AuthorityModule;
using static Mote.Generated.IdentityModule;
using static Mote.Generated.TokenModule;

namespace Mote;

// M-Pin, as Apache Milagro computes it. What is sent or stored is bytes: wipe shares, secrets and tokens after use.
// A negative PIN or date becomes a number of 2^31 or more, which the library refuses.

/// <summary>A client's name, hashed for one pairing and one hash.</summary>
public sealed class MpinIdentity
{
    /// <summary>How many PINs there are, from 0.</summary>
    public const int PinCount = MpinModule.MpinPinCount;

    internal readonly Generated.MpinIdentity Value;

    /// <summary>Hashes a name, in a time that depends on it, so a name must not be a secret.</summary>
    public MpinIdentity(Pairing pairing, Hash hash, ReadOnlySpan<byte> name)
    {
        Pairing = NotNull(pairing);
        MpinIdentifyVartime(ref Value, pairing.Descriptor, NotNull(hash).Descriptor, name).ThrowIfFailed();
    }

    /// <summary>The identity's pairing.</summary>
    public Pairing Pairing { get; }

    internal int PointSize => Pairing.Curve.PointSize;

    /// <summary>The identity's hash, which is its key in an <see cref="IMpinStore"/>.</summary>
    public byte[] GetStoreKey()
        => Codec<Generated.MpinIdentity>.Encode(MpinIdentityHash, Value, Pairing.Curve.FieldSize);

    /// <summary>Takes a PIN out of the client's secret, leaving the token to store.</summary>
    public byte[] ExtractPin(ReadOnlySpan<byte> secret, int pin)
    {
        byte[] token = Buffers.ForSecret(PointSize);
        MpinExtractPin(token, Value, secret, (uint)pin).ThrowIfFailed();
        return token;
    }

    /// <summary>
    /// Makes the token for a new PIN. Nothing here can tell that the old PIN is wrong, so keep the old token until the
    /// new one has logged in.
    /// </summary>
    public byte[] ChangePin(ReadOnlySpan<byte> token, int oldPin, int newPin)
    {
        byte[] newToken = Buffers.ForSecret(PointSize);
        MpinChangePin(newToken, Value, token, (uint)oldPin, (uint)newPin).ThrowIfFailed();
        return newToken;
    }
}

/// <summary>What an authority issues from its share of the master secret.</summary>
public static class MpinAuthority
{
    /// <summary>Draws a share.</summary>
    public static byte[] GenerateShare(Pairing pairing, IRandomSource? random = null)
    {
        var (share, entropy) = (Buffers.ForSecret(NotNull(pairing).Curve.FieldSize), new Entropy(random));
        entropy.ThrowIfFailed(MpinGenerateShare(share, pairing.Descriptor, entropy));
        return share;
    }

    /// <summary>Issues this authority's part of the server secret.</summary>
    public static byte[] IssueServerSecret(Pairing pairing, ReadOnlySpan<byte> share)
    {
        byte[] part = Buffers.ForSecret(NotNull(pairing).G2Size);
        MpinIssueServerSecret(part, pairing.Descriptor, share).ThrowIfFailed();
        return part;
    }

    /// <summary>Issues this authority's part of a client's secret.</summary>
    public static byte[] IssueClientSecret(MpinIdentity identity, ReadOnlySpan<byte> share)
    {
        byte[] part = Buffers.ForSecret(NotNull(identity).PointSize);
        MpinIssueClientSecret(part, identity.Value, share).ThrowIfFailed();
        return part;
    }

    /// <summary>Issues this authority's part of a client's permit for one <see cref="MpinTime.Date"/>.</summary>
    public static byte[] IssuePermit(MpinIdentity identity, int date, ReadOnlySpan<byte> share)
    {
        byte[] part = Buffers.ForSecret(NotNull(identity).PointSize);
        MpinIssuePermit(part, identity.Value, (uint)date, share).ThrowIfFailed();
        return part;
    }

    /// <summary>Adds another authority's part to a server secret, a client secret or a permit, in place.</summary>
    public static void Combine(Pairing pairing, Span<byte> sum, ReadOnlySpan<byte> part)
        => MpinCombine(sum, NotNull(pairing).Descriptor, part).ThrowIfFailed();
}

/// <summary>M-Pin's times, which are whole seconds from 1970 to 2106. Any other is refused.</summary>
public static class MpinTime
{
    /// <summary>The date of a time, in days since 1970 began in UTC.</summary>
    public static int Date(DateTimeOffset time) => (int)MpinDate(Seconds(time));

    internal static uint Seconds(DateTimeOffset time) => Seconds(time - DateTimeOffset.UnixEpoch);

    internal static uint Seconds(TimeSpan span)
    {
        long seconds = span.Ticks / TimeSpan.TicksPerSecond;
        Require(span >= TimeSpan.Zero && seconds <= uint.MaxValue, Status.InvalidParameter);
        return (uint)seconds;
    }
}
