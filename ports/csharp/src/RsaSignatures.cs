using static Mote.Generated.RsaPkcs1Module;
using static Mote.Generated.RsaPssModule;

namespace Mote;

// The signatures of RFC 8017. PSS uses its one hash for MGF1 too.
public sealed partial class RsaSecretKey
{
    /// <summary>Signs a message with PSS, and a random salt as long as the digest.</summary>
    public byte[] SignPss(Hash hash, ReadOnlySpan<byte> message, IRandomSource? random = null)
        => SignPssDigest(hash, NotNull(hash).Digest(message), random);

    /// <summary>Signs the digest that the hash gave for a message, with PSS.</summary>
    public byte[] SignPssDigest(Hash hash, ReadOnlySpan<byte> digest, IRandomSource? random = null)
    {
        using var key = _key.Share();
        var (signature, entropy) = (new byte[Size], new Entropy(random));
        entropy.ThrowIfFailed(RsaPssSignDigest(signature, key.Value, NotNull(hash).Descriptor, digest, entropy));
        return signature;
    }

    /// <summary>Signs a message with PKCS #1 v1.5.</summary>
    public byte[] SignPkcs1(Hash hash, ReadOnlySpan<byte> message)
    {
        byte[] signature = new byte[Size];
        SignPkcs1(hash, message, signature);
        return signature;
    }

    /// <summary>Signs a message with PKCS #1 v1.5, into exactly <see cref="Size"/> bytes.</summary>
    public void SignPkcs1(Hash hash, ReadOnlySpan<byte> message, Span<byte> signature)
    {
        using var key = _key.Share();
        RsaPkcs1Sign(signature, key.Value, NotNull(hash).Descriptor, message).ThrowIfFailed();
    }

    /// <summary>Signs the digest that the hash gave for a message, with PKCS #1 v1.5.</summary>
    public byte[] SignPkcs1Digest(Hash hash, ReadOnlySpan<byte> digest)
    {
        using var key = _key.Share();
        byte[] signature = new byte[Size];
        RsaPkcs1SignDigest(signature, key.Value, NotNull(hash).Descriptor, digest).ThrowIfFailed();
        return signature;
    }
}

public sealed partial class RsaPublicKey
{
    /// <summary>In place of a salt's length, accepts a PSS signature with a salt of any length.</summary>
    public const int AnySaltSize = Generated.RsaTypesModule.RsaAnySaltSize;

    /// <summary>Whether a PSS signature is valid, with a salt of this length: by default, the digest's.</summary>
    public bool VerifyPss(Hash hash, ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature, int? saltSize = null)
        => RsaPssVerify(_value, NotNull(hash).Descriptor, SaltSize(hash, saltSize), message, signature).ToVerdict();

    /// <summary>Verifies a PSS signature against the digest that the hash gave for the message.</summary>
    public bool VerifyPssDigest(
        Hash hash, ReadOnlySpan<byte> digest, ReadOnlySpan<byte> signature, int? saltSize = null)
        => RsaPssVerifyDigest(_value, NotNull(hash).Descriptor, SaltSize(hash, saltSize), digest, signature)
            .ToVerdict();

    /// <summary>Whether a PKCS #1 v1.5 signature is valid.</summary>
    public bool VerifyPkcs1(Hash hash, ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
        => RsaPkcs1Verify(_value, NotNull(hash).Descriptor, message, signature).ToVerdict();

    /// <summary>Verifies a PKCS #1 v1.5 signature against the digest that the hash gave for the message.</summary>
    public bool VerifyPkcs1Digest(Hash hash, ReadOnlySpan<byte> digest, ReadOnlySpan<byte> signature)
        => RsaPkcs1VerifyDigest(_value, NotNull(hash).Descriptor, digest, signature).ToVerdict();

    private static int SaltSize(Hash hash, int? size)
    {
        Require(size is not < 0, Status.InvalidParameter);
        return size ?? hash.Size;
    }
}
