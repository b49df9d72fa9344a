using Mote.Generated;

namespace Mote;

/// <summary>Key derivation. Each call fills the whole of its last argument, which may overlap no input.</summary>
public static class Kdf
{
    /// <summary>HKDF, to RFC 5869. The salt and info may be empty. The key is at most 255 digests long.</summary>
    public static void Hkdf(
        Hash hash, ReadOnlySpan<byte> secret, ReadOnlySpan<byte> salt, ReadOnlySpan<byte> info, Span<byte> key)
        => KdfModule.Hkdf(Apart(key, secret, salt, info), NotNull(hash).Descriptor, secret, salt, info).ThrowIfFailed();

    /// <summary>HKDF's first step, for a pseudorandom key of exactly <see cref="Hash.Size"/> bytes.</summary>
    public static void HkdfExtract(Hash hash, ReadOnlySpan<byte> secret, ReadOnlySpan<byte> salt, Span<byte> prk)
        => KdfModule.HkdfExtract(Apart(prk, secret, salt), NotNull(hash).Descriptor, secret, salt).ThrowIfFailed();

    /// <summary>HKDF's second step, from a pseudorandom key of at least <see cref="Hash.Size"/> bytes.</summary>
    public static void HkdfExpand(Hash hash, ReadOnlySpan<byte> prk, ReadOnlySpan<byte> info, Span<byte> key)
        => KdfModule.HkdfExpand(Apart(key, prk, info), NotNull(hash).Descriptor, prk, info).ThrowIfFailed();

    /// <summary>KDF2, which is the function of ANSI X9.63. The info may be empty.</summary>
    public static void Kdf2(Hash hash, ReadOnlySpan<byte> secret, ReadOnlySpan<byte> info, Span<byte> key)
        => KdfModule.Kdf2(Apart(key, secret, info), NotNull(hash).Descriptor, secret, info).ThrowIfFailed();

    /// <summary>PBKDF2 with HMAC, to RFC 8018, for a key from a password. Takes at least one iteration.</summary>
    public static void Pbkdf2(
        Hash hash, ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, int iterations, Span<byte> key)
    {
        Require(iterations >= 0, Status.InvalidParameter);
        KdfModule.Pbkdf2(Apart(key, password, salt), NotNull(hash).Descriptor, password, salt, (uint)iterations)
            .ThrowIfFailed();
    }

    private static Span<byte> Apart(
        Span<byte> key, ReadOnlySpan<byte> first, ReadOnlySpan<byte> second, ReadOnlySpan<byte> third = default)
    {
        Require(!key.Overlaps(first) && !key.Overlaps(second) && !key.Overlaps(third), Status.InvalidParameter);
        return key;
    }
}
