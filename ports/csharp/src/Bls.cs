using Mote.Generated;
using static Mote.Generated.BlsKeysModule;
using static Mote.Generated.BlsModule;
using static Mote.Generated.BlsTypesModule;
using PublicCodec = Mote.Codec<Mote.Generated.BlsPublicKey>;
using SecretCodec = Mote.Codec<Mote.Generated.BlsSecretKey>;

namespace Mote;

/// <summary>A secret key for BLS signatures on BLS12-381, with proofs of possession, as in Ethereum.</summary>
public sealed class BlsSecretKey : IDisposable
{
    /// <summary>The length of a secret key.</summary>
    public const int Size = BlsSecretKeySize;

    /// <summary>The length of the shortest seed.</summary>
    public const int MinSeedSize = BlsMinSeedSize;

    private readonly Secret<Generated.BlsSecretKey> _key;

    private BlsSecretKey(Secret<Generated.BlsSecretKey> key) => _key = key;

    /// <summary>Draws a new key.</summary>
    public static BlsSecretKey Generate(IRandomSource? random = null)
    {
        var (key, entropy) = (new Secret<Generated.BlsSecretKey>(), new Entropy(random));
        entropy.ThrowIfFailed(BlsGenerate(ref key.Unshared, entropy));
        return new(key);
    }

    /// <summary>Derives a key from a secret seed, by the KeyGen of draft-irtf-cfrg-bls-signature.</summary>
    public static BlsSecretKey Derive(ReadOnlySpan<byte> seed, ReadOnlySpan<byte> info = default)
    {
        var key = new Secret<Generated.BlsSecretKey>();
        return new(key.KeepIf(BlsDerive(ref key.Unshared, seed, info)));
    }

    /// <summary>Reads <see cref="Size"/> big-endian bytes.</summary>
    public static BlsSecretKey Decode(ReadOnlySpan<byte> bytes)
        => new(SecretCodec.ReadSecret(BlsSecretKeyDecode, bytes));

    /// <summary>Writes the bytes that <see cref="Decode"/> reads.</summary>
    public byte[] Encode() => SecretCodec.Encode(BlsSecretKeyEncode, _key, Size);

    /// <summary>Computes the public key. It counts as proven.</summary>
    public BlsPublicKey GetPublicKey()
    {
        using var key = _key.Share();
        Generated.BlsPublicKey publicKey = default;
        BlsPublicKeyOf(ref publicKey, key.Value).ThrowIfFailed();
        return new(publicKey);
    }

    /// <summary>Signs a message.</summary>
    public byte[] Sign(ReadOnlySpan<byte> message)
    {
        byte[] signature = new byte[BlsSignature.Size];
        Sign(message, signature);
        return signature;
    }

    /// <summary>Signs a message into exactly <see cref="BlsSignature.Size"/> bytes.</summary>
    public void Sign(ReadOnlySpan<byte> message, Span<byte> signature)
    {
        using var key = _key.Share();
        BlsSign(signature, key.Value, message).ThrowIfFailed();
    }

    /// <summary>Proves possession of this key, for <see cref="BlsPublicKey.WithProof"/>.</summary>
    public byte[] Prove() => SecretCodec.Encode(BlsProve, _key, BlsSignature.Size);

    /// <summary>Wipes the key.</summary>
    public void Dispose() => _key.Dispose();
}

/// <summary>
/// An immutable, validated public key. Only a proven key may be aggregated, since a key made from other people's keys
/// could forge their part of a signature.
/// </summary>
public sealed class BlsPublicKey
{
    /// <summary>The length of a public key.</summary>
    public const int Size = BlsPublicKeySize;

    internal readonly Generated.BlsPublicKey Value;

    internal BlsPublicKey(in Generated.BlsPublicKey value) => Value = value;

    /// <summary>Whether the key may be aggregated.</summary>
    public bool IsProven => Value.IsProven;

    /// <summary>
    /// The sum of two proven keys, which verifies their aggregate signature on one message. A sum at infinity verifies
    /// nothing, and has no encoding.
    /// </summary>
    public static BlsPublicKey operator +(BlsPublicKey left, BlsPublicKey right)
    {
        Generated.BlsPublicKey sum = NotNull(left).Value;
        BlsPublicKeyAdd(ref sum, NotNull(right).Value).ThrowIfFailed();
        return new(sum);
    }

    /// <summary>Reads and validates a key, which is not yet proven.</summary>
    public static BlsPublicKey Decode(ReadOnlySpan<byte> bytes) => new(PublicCodec.Read(BlsPublicKeyDecode, bytes));

    /// <summary>Writes <see cref="Size"/> bytes.</summary>
    public byte[] Encode() => PublicCodec.Encode(BlsPublicKeyEncode, Value, Size);

    /// <summary>Whether the signature is valid.</summary>
    public bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
        => BlsVerify(Value, message, signature).ToVerdict();

    /// <summary>This key as a proven one. A wrong proof throws.</summary>
    public BlsPublicKey WithProof(ReadOnlySpan<byte> proof)
    {
        Generated.BlsPublicKey proven = Value;
        BlsCheckProof(ref proven, proof).ThrowIfFailed();
        return new(proven);
    }

    /// <summary>This key as a proven one, where its proof was checked before the key was stored.</summary>
    public BlsPublicKey AssumeProven()
    {
        Generated.BlsPublicKey proven = Value;
        BlsAssumeProven(ref proven);
        return new(proven);
    }
}

/// <summary>Aggregate BLS signatures.</summary>
public static class BlsSignature
{
    /// <summary>The length of a signature or a proof.</summary>
    public const int Size = BlsSignatureSize;

    /// <summary>Makes one signature of one or more.</summary>
    public static byte[] Aggregate(IEnumerable<byte[]> signatures)
    {
        byte[][] parts = [.. NotNull(signatures)];
        Require(parts.All(signature => NotNull(signature).Length == Size), Status.WrongLength);
        byte[] aggregate = new byte[Size];
        BlsAggregate(aggregate, Buffers.Join(parts)).ThrowIfFailed();
        return aggregate;
    }
}

/// <summary>The verification of an aggregate signature on several messages.</summary>
public sealed class BlsVerifier : IDisposable
{
    private readonly Secret<Generated.BlsVerifier> _state = new();

    /// <summary>Starts with no signer.</summary>
    public BlsVerifier() => BlsVerifierStart(ref _state.Unshared);

    /// <summary>Takes one signer's proven key and message. After a refusal, no signature verifies.</summary>
    public void Add(BlsPublicKey key, ReadOnlySpan<byte> message)
    {
        using var state = _state.Lock();
        BlsVerifierAdd(ref state.Value, NotNull(key).Value, message).ThrowIfFailed();
    }

    /// <summary>Whether the signature is valid for all the signers, of whom there must be one.</summary>
    public bool Finish(ReadOnlySpan<byte> signature)
    {
        using var state = _state.Lock();
        Dispose();
        return BlsVerifierFinish(ref state.Value, signature).ToVerdict();
    }

    /// <summary>Ends the verification.</summary>
    public void Dispose() => _state.Dispose();
}
