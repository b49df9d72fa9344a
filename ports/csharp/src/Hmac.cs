using Mote.Generated;
using static Mote.Generated.HmacModule;

namespace Mote;

/// <summary>HMAC, to RFC 2104. A key has any length. An instance takes one message in chunks.</summary>
public sealed class Hmac : IDisposable
{
    private readonly Secret<HmacContext> _context;
    private readonly int _size;

    /// <summary>Starts to authenticate a message in chunks.</summary>
    public Hmac(Hash hash, ReadOnlySpan<byte> key)
        : this(new Secret<HmacContext>(), NotNull(hash).Size) => HmacStart(ref _context.Unshared, hash.Descriptor, key);

    private Hmac(Secret<HmacContext> context, int size) => (_context, _size) = (context, size);

    /// <summary>Computes a message's tag.</summary>
    public static byte[] Compute(Hash hash, ReadOnlySpan<byte> key, ReadOnlySpan<byte> message)
    {
        byte[] tag = new byte[NotNull(hash).Size];
        Compute(hash, key, message, tag);
        return tag;
    }

    /// <summary>Computes a message's tag into exactly <see cref="Hash.Size"/> bytes.</summary>
    public static void Compute(Hash hash, ReadOnlySpan<byte> key, ReadOnlySpan<byte> message, Span<byte> tag)
        => HmacModule.Hmac(tag, NotNull(hash).Descriptor, key, message).ThrowIfFailed();

    /// <summary>Whether the tag is the message's whole tag. Compares in constant time.</summary>
    public static bool Verify(Hash hash, ReadOnlySpan<byte> key, ReadOnlySpan<byte> message, ReadOnlySpan<byte> tag)
        => HmacVerify(NotNull(hash).Descriptor, key, message, tag).ToVerdict();

    /// <summary>Takes the next chunk.</summary>
    public void Update(ReadOnlySpan<byte> chunk)
    {
        using var context = _context.Lock();
        HmacUpdate(ref context.Value, chunk);
    }

    /// <summary>Gives the tag, and ends the message.</summary>
    public byte[] Finish()
    {
        using var context = _context.Lock();
        Dispose();
        byte[] tag = new byte[_size];
        HmacFinish(tag, ref context.Value).ThrowIfFailed();
        return tag;
    }

    /// <summary>Checks the tag as <see cref="Verify"/> does, and ends the message.</summary>
    public bool FinishVerify(ReadOnlySpan<byte> tag)
    {
        using var context = _context.Lock();
        Dispose();
        return HmacFinishVerify(ref context.Value, tag).ToVerdict();
    }

    /// <summary>A copy that carries on from the same point, which can save setting up the key again.</summary>
    public Hmac Clone() => new(_context.Clone(), _size);

    /// <summary>Wipes the state.</summary>
    public void Dispose() => _context.Dispose();
}
