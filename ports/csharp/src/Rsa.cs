using static Mote.Generated.RsaDerModule;
using static Mote.Generated.RsaModule;
using static Mote.Generated.RsaOaepModule;
using static Mote.Generated.RsaTypesModule;
using PublicCodec = Mote.Codec<Mote.Generated.RsaPublicKey>;
using SecretCodec = Mote.Codec<Mote.Generated.RsaSecretKey>;

namespace Mote;

/// <summary>An RSA secret key with two primes, for PSS, PKCS #1 v1.5 signatures and OAEP.</summary>
public sealed partial class RsaSecretKey : IDisposable
{
    private readonly Secret<Generated.RsaSecretKey> _key;

    private RsaSecretKey(Secret<Generated.RsaSecretKey> key) => (_key, Size) = (key, RsaSecretKeySize(key.Unshared));

    /// <summary>The length of the modulus, and so of a signature or a ciphertext.</summary>
    public int Size { get; }

    /// <summary>Draws a new key as FIPS 186-5 does, with the exponent 65537. The bits are a multiple of 32.</summary>
    public static RsaSecretKey Generate(int bits, IRandomSource? random = null)
        => new(SecretCodec.Generate(Generated.RsaGenerateModule.RsaGenerate, bits, random));

    /// <summary>Reads an RSAPrivateKey in DER, and checks that its numbers belong together.</summary>
    public static RsaSecretKey Decode(ReadOnlySpan<byte> der) => new(SecretCodec.ReadSecret(RsaSecretKeyDecode, der));

    /// <summary>Writes an RSAPrivateKey in DER. Wipe it after use.</summary>
    public byte[] Encode() => Export(KeyFormat.Pkcs1Der);

    /// <summary>Gives the public key.</summary>
    public RsaPublicKey GetPublicKey()
    {
        using var key = _key.Share();
        Generated.RsaPublicKey publicKey = default;
        RsaPublicKeyOf(ref publicKey, key.Value).ThrowIfFailed();
        return new(publicKey);
    }

    /// <summary>Decrypts with OAEP. Every bad ciphertext gives <see cref="Status.DecryptionFailed"/>.</summary>
    public byte[] Decrypt(Hash hash, ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> label = default)
    {
        using var key = _key.Share();
        Span<byte> message = stackalloc byte[Size];
        int written = 0;
        RsaOaepDecrypt(message, ref written, key.Value, NotNull(hash).Descriptor, label, ciphertext).ThrowIfFailed();
        return Buffers.TakeSecret(message[..written]);
    }

    /// <summary>Wipes the key.</summary>
    public void Dispose() => _key.Dispose();
}

/// <summary>An RSA public key.</summary>
public sealed partial class RsaPublicKey
{
    /// <summary>The length of the shortest modulus, in bits.</summary>
    public const int MinBits = RsaMinBits;

    /// <summary>The length of the longest modulus, in bits.</summary>
    public const int MaxBits = RsaMaxBits;

    private readonly Generated.RsaPublicKey _value;

    internal RsaPublicKey(in Generated.RsaPublicKey value) => _value = value;

    /// <summary>The length of the modulus, in bits.</summary>
    public int Bits => RsaBits(_value);

    /// <summary>The length of the modulus, and so of a signature or a ciphertext.</summary>
    public int Size => RsaSize(_value);

    /// <summary>Reads an RSAPublicKey in DER. Its exponent is odd, at least 3, and below 2^256.</summary>
    public static RsaPublicKey Decode(ReadOnlySpan<byte> der) => new(PublicCodec.Read(RsaPublicKeyDecode, der));

    /// <summary>Writes an RSAPublicKey in DER.</summary>
    public byte[] Encode() => Export(KeyFormat.Pkcs1Der);

    /// <summary>The length of the longest message that <see cref="Encrypt"/> takes with this hash.</summary>
    public int MaxMessageSize(Hash hash) => RsaOaepMaxMessageSize(_value, NotNull(hash).Descriptor);

    /// <summary>Encrypts with OAEP, whose hash serves for MGF1 too.</summary>
    public byte[] Encrypt(
        Hash hash, ReadOnlySpan<byte> message, ReadOnlySpan<byte> label = default, IRandomSource? random = null)
    {
        var (ciphertext, entropy) = (new byte[Size], new Entropy(random));
        entropy.ThrowIfFailed(RsaOaepEncrypt(ciphertext, _value, NotNull(hash).Descriptor, label, message, entropy));
        return ciphertext;
    }
}
