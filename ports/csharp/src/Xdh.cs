using static Mote.Generated.XdhModule;
using PublicCodec = Mote.Codec<Mote.Generated.XdhPublicKey>;
using SecretCodec = Mote.Codec<Mote.Generated.XdhSecretKey>;

namespace Mote;

/// <summary>A secret key of RFC 7748: X25519 on curve25519, or X448 on curve448.</summary>
public sealed partial class XdhSecretKey : IDisposable
{
    private readonly Secret<Generated.XdhSecretKey> _key;

    private XdhSecretKey(Curve curve, Secret<Generated.XdhSecretKey> key) => (Curve, _key) = (curve, key);

    /// <summary>The key's curve.</summary>
    public Curve Curve { get; }

    /// <summary>Draws a new key.</summary>
    public static XdhSecretKey Generate(Curve curve, IRandomSource? random = null)
        => new(curve, SecretCodec.Generate(XdhGenerate, NotNull(curve).Descriptor, random));

    /// <summary>Reads any <see cref="Curve.FieldSize"/> bytes.</summary>
    public static XdhSecretKey Decode(Curve curve, ReadOnlySpan<byte> bytes)
        => new(curve, SecretCodec.ReadSecret(XdhSecretKeyDecode, NotNull(curve).Descriptor, bytes));

    /// <summary>Writes the bytes that <see cref="Decode"/> reads.</summary>
    public byte[] Encode() => SecretCodec.Encode(XdhSecretKeyEncode, _key, Curve.FieldSize);

    /// <summary>Computes the public key.</summary>
    public XdhPublicKey GetPublicKey()
    {
        using var key = _key.Share();
        Generated.XdhPublicKey publicKey = default;
        XdhPublicKeyOf(ref publicKey, key.Value).ThrowIfFailed();
        return new(Curve, publicKey);
    }

    /// <summary>
    /// The shared secret. Pass it through <see cref="Kdf"/> before using it as a key. A peer's key of small order
    /// throws.
    /// </summary>
    public byte[] Agree(XdhPublicKey peer)
    {
        byte[] shared = Buffers.ForSecret(Curve.FieldSize);
        Agree(peer, shared);
        return shared;
    }

    /// <summary>Writes the shared secret into exactly <see cref="Curve.FieldSize"/> bytes.</summary>
    public void Agree(XdhPublicKey peer, Span<byte> shared)
    {
        using var key = _key.Share();
        Xdh(shared, key.Value, NotNull(peer).Value).ThrowIfFailed();
    }

    /// <summary>Wipes the key.</summary>
    public void Dispose() => _key.Dispose();
}

/// <summary>A public key of RFC 7748.</summary>
public sealed partial class XdhPublicKey
{
    internal readonly Generated.XdhPublicKey Value;

    internal XdhPublicKey(Curve curve, in Generated.XdhPublicKey value) => (Curve, Value) = (curve, value);

    /// <summary>The key's curve.</summary>
    public Curve Curve { get; }

    /// <summary>Reads any <see cref="Curve.FieldSize"/> bytes.</summary>
    public static XdhPublicKey Decode(Curve curve, ReadOnlySpan<byte> bytes)
        => new(curve, PublicCodec.Read(XdhPublicKeyDecode, NotNull(curve).Descriptor, bytes));

    /// <summary>Writes the bytes that <see cref="Decode"/> reads.</summary>
    public byte[] Encode() => PublicCodec.Encode(XdhPublicKeyEncode, Value, Curve.FieldSize);
}
