using Mote.Generated;
using static Mote.Generated.EcdsaModule;

namespace Mote;

// ECDSA with the deterministic nonces of RFC 6979, on Weierstrass and Edwards curves.
public sealed partial class EcSecretKey
{
    /// <summary>Signs a message with ECDSA. The signature is raw: see <see cref="EcdsaSignature"/>.</summary>
    public byte[] Sign(Hash hash, ReadOnlySpan<byte> message)
    {
        byte[] signature = new byte[EcdsaSignature.Size(Curve)];
        Sign(hash, message, signature);
        return signature;
    }

    /// <summary>Signs a message into exactly <see cref="EcdsaSignature.Size"/> bytes.</summary>
    public void Sign(Hash hash, ReadOnlySpan<byte> message, Span<byte> signature)
    {
        using var key = _key.Share();
        EcdsaSign(signature, key.Value, NotNull(hash).Descriptor, message).ThrowIfFailed();
    }

    /// <summary>Signs the digest that the hash gave for a message.</summary>
    public byte[] SignDigest(Hash hash, ReadOnlySpan<byte> digest)
    {
        using var key = _key.Share();
        byte[] signature = new byte[EcdsaSignature.Size(Curve)];
        EcdsaSignDigest(signature, key.Value, NotNull(hash).Descriptor, digest).ThrowIfFailed();
        return signature;
    }
}

public sealed partial class EcPublicKey
{
    /// <summary>Whether a raw ECDSA signature is valid. A high s is valid.</summary>
    public bool Verify(Hash hash, ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
        => EcdsaVerify(Value, NotNull(hash).Descriptor, message, signature).ToVerdict();

    /// <summary>Verifies against a digest of 20 to 64 bytes, which the caller computed from the message.</summary>
    public bool VerifyDigest(ReadOnlySpan<byte> digest, ReadOnlySpan<byte> signature)
        => EcdsaVerifyDigest(Value, digest, signature).ToVerdict();
}

/// <summary>The two forms of an ECDSA signature. A raw one is r and then s, each as long as a scalar.</summary>
public static class EcdsaSignature
{
    /// <summary>The length of a raw signature.</summary>
    public static int Size(Curve curve) => EcdsaSignatureSize(NotNull(curve).Descriptor);

    /// <summary>Converts a raw signature to DER, as OpenSSL and X.509 have it.</summary>
    public static byte[] ToDer(ReadOnlySpan<byte> signature)
    {
        Span<byte> der = stackalloc byte[EcdsaTypesModule.EcdsaMaxDerSize];
        int written = 0;
        EcdsaDerModule.EcdsaSignatureToDer(der, ref written, signature).ThrowIfFailed();
        return der[..written].ToArray();
    }

    /// <summary>Converts a strict DER signature to a raw one.</summary>
    public static byte[] FromDer(Curve curve, ReadOnlySpan<byte> der)
    {
        byte[] signature = new byte[Size(curve)];
        EcdsaDerModule.EcdsaSignatureFromDer(signature, der).ThrowIfFailed();
        return signature;
    }
}
