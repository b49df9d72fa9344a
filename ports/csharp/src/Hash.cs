using System.Text;
using Mote.Generated;
using static Mote.Generated.HashModule;

namespace Mote;

/// <summary>A hash function, such as <see cref="Sha256"/>.</summary>
public sealed partial record Hash
{
    private Hash(Generated.Hash descriptor) => Descriptor = descriptor;

    /// <summary>The length of a digest.</summary>
    public int Size => HashSize(Descriptor);

    internal Generated.Hash Descriptor { get; }

    /// <summary>The hash with this name, such as "sha256", in any letter case, or null.</summary>
    public static Hash? FromName(string name)
        => HashRegistryModule.HashByName(Encoding.UTF8.GetBytes(NotNull(name))) is { } found ? new(found) : null;

    /// <summary>Hashes a message.</summary>
    public byte[] Digest(ReadOnlySpan<byte> message)
    {
        byte[] digest = new byte[Size];
        Digest(message, digest);
        return digest;
    }

    /// <summary>Hashes a message into exactly <see cref="Size"/> bytes.</summary>
    public void Digest(ReadOnlySpan<byte> message, Span<byte> digest)
        => HashDigest(digest, Descriptor, message).ThrowIfFailed();

    /// <summary>Starts to hash a message in chunks.</summary>
    public Hasher Start()
    {
        var context = new Secret<HashContext>();
        HashStart(ref context.Unshared, Descriptor);
        return new(context, Size);
    }
}

/// <summary>A hash in progress, from <see cref="Hash.Start"/>.</summary>
public sealed class Hasher : IDisposable
{
    private readonly Secret<HashContext> _context;
    private readonly int _size;

    internal Hasher(Secret<HashContext> context, int size) => (_context, _size) = (context, size);

    /// <summary>Takes the next chunk.</summary>
    public void Update(ReadOnlySpan<byte> chunk)
    {
        using var context = _context.Lock();
        HashUpdate(ref context.Value, chunk);
    }

    /// <summary>Gives the digest, and ends the hash.</summary>
    public byte[] Finish()
    {
        using var context = _context.Lock();
        Dispose();
        byte[] digest = new byte[_size];
        HashFinish(digest, ref context.Value).ThrowIfFailed();
        return digest;
    }

    /// <summary>A copy that carries on from the same point.</summary>
    public Hasher Clone() => new(_context.Clone(), _size);

    /// <summary>Wipes the state.</summary>
    public void Dispose() => _context.Dispose();
}
