using Mote.Generated;
using static Mote.Generated.EddsaKeysModule;
using PublicCodec = Mote.Codec<Mote.Generated.EddsaPublicKey>;
using SecretCodec = Mote.Codec<Mote.Generated.EddsaSecretKey>;

namespace Mote;

/// <summary>A signature scheme of RFC 8032, such as <see cref="Ed25519"/>: a curve and its hash.</summary>
public sealed partial record EddsaScheme
{
    private EddsaScheme(Generated.EddsaScheme descriptor) => Descriptor = descriptor;

    /// <summary>The scheme's curve.</summary>
    public Curve Curve => new(EddsaCurve(Descriptor)!);

    /// <summary>The length of a secret or public key.</summary>
    public int KeySize => EddsaKeySize(Descriptor);

    /// <summary>The length of a signature.</summary>
    public int SignatureSize => 2 * KeySize;

    internal Generated.EddsaScheme Descriptor { get; }

    /// <summary>The scheme on this curve, or null if it has none.</summary>
    public static EddsaScheme? FromCurve(Curve curve)
        => EddsaLookupModule.EddsaSchemeOf(NotNull(curve).Descriptor) is { } found ? new(found) : null;
}

/// <summary>An EdDSA secret key, with its own public key.</summary>
public sealed partial class EddsaSecretKey : IDisposable
{
    private readonly Secret<Generated.EddsaSecretKey> _key;

    private EddsaSecretKey(EddsaScheme scheme, Secret<Generated.EddsaSecretKey> key) => (Scheme, _key) = (scheme, key);

    /// <summary>The key's scheme.</summary>
    public EddsaScheme Scheme { get; }

    /// <summary>Draws a new key.</summary>
    public static EddsaSecretKey Generate(EddsaScheme scheme, IRandomSource? random = null)
        => new(scheme, SecretCodec.Generate(EddsaGenerate, NotNull(scheme).Descriptor, random));

    /// <summary>Reads a seed of <see cref="EddsaScheme.KeySize"/> bytes.</summary>
    public static EddsaSecretKey Decode(EddsaScheme scheme, ReadOnlySpan<byte> bytes)
        => new(scheme, SecretCodec.ReadSecret(EddsaSecretKeyDecode, NotNull(scheme).Descriptor, bytes));

    /// <summary>Writes the seed.</summary>
    public byte[] Encode() => SecretCodec.Encode(EddsaSecretKeyEncode, _key, Scheme.KeySize);

    /// <summary>Gives the public key.</summary>
    public EddsaPublicKey GetPublicKey()
    {
        using var key = _key.Share();
        Generated.EddsaPublicKey publicKey = default;
        EddsaPublicKeyOf(ref publicKey, key.Value).ThrowIfFailed();
        return new(Scheme, publicKey);
    }

    /// <summary>Signs a message. It is read twice, and must not change during the call.</summary>
    public byte[] Sign(ReadOnlySpan<byte> message)
    {
        byte[] signature = new byte[Scheme.SignatureSize];
        Sign(message, signature);
        return signature;
    }

    /// <summary>Signs a message into exactly <see cref="EddsaScheme.SignatureSize"/> bytes.</summary>
    public void Sign(ReadOnlySpan<byte> message, Span<byte> signature)
    {
        using var key = _key.Share();
        EddsaSignModule.EddsaSign(signature, key.Value, message).ThrowIfFailed();
    }

    /// <summary>Starts to sign in chunks: give the whole message, rewind, give it again, and finish.</summary>
    public EddsaSigner StartSign() => new(_key, Scheme.SignatureSize);

    /// <summary>Wipes the key. A signer has its own copy.</summary>
    public void Dispose() => _key.Dispose();
}

/// <summary>A validated EdDSA public key.</summary>
public sealed partial class EddsaPublicKey
{
    private readonly Generated.EddsaPublicKey _value;

    internal EddsaPublicKey(EddsaScheme scheme, in Generated.EddsaPublicKey value)
        => (Scheme, _value) = (scheme, value);

    /// <summary>The key's scheme.</summary>
    public EddsaScheme Scheme { get; }

    /// <summary>Reads a key, and refuses one of small order.</summary>
    public static EddsaPublicKey Decode(EddsaScheme scheme, ReadOnlySpan<byte> bytes)
        => new(scheme, PublicCodec.Read(EddsaPublicKeyDecode, NotNull(scheme).Descriptor, bytes));

    /// <summary>Writes <see cref="EddsaScheme.KeySize"/> bytes.</summary>
    public byte[] Encode() => PublicCodec.Encode(EddsaPublicKeyEncode, _value, Scheme.KeySize);

    /// <summary>Whether the signature is valid. The check is cofactored, and refuses non-canonical encodings.</summary>
    public bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
        => EddsaVerifyModule.EddsaVerify(_value, message, signature).ToVerdict();

    /// <summary>Starts to verify a message in chunks. A signature of the wrong length throws.</summary>
    public EddsaVerifier StartVerify(ReadOnlySpan<byte> signature) => new(_value, signature);
}
