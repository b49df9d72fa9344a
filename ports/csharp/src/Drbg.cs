using Mote.Generated;
using static Mote.Generated.DrbgModule;

namespace Mote;

/// <summary>HMAC-DRBG, to NIST SP 800-90A: a generator that the caller seeds.</summary>
public sealed class Drbg : IRandomSource, IDisposable
{
    /// <summary>The least entropy that seeds or reseeds a generator, in bytes.</summary>
    public const int MinEntropySize = DrbgTypesModule.DrbgMinEntropySize;

    private readonly Secret<Generated.Drbg> _state = new();

    /// <summary>
    /// Seeds a generator with secret random bytes. The personalization may be public: it is the standard's nonce and
    /// then its personalization string.
    /// </summary>
    public Drbg(Hash hash, ReadOnlySpan<byte> entropy, ReadOnlySpan<byte> personalization = default)
        => DrbgSeed(ref _state.Unshared, NotNull(hash).Descriptor, entropy, personalization).ThrowIfFailed();

    /// <summary>Mixes in fresh entropy, and any additional input.</summary>
    public void Reseed(ReadOnlySpan<byte> entropy, ReadOnlySpan<byte> additional = default)
    {
        using var state = _state.Lock();
        DrbgReseed(ref state.Value, entropy, additional).ThrowIfFailed();
    }

    /// <summary>Writes up to 65,536 random bytes. After 2^48 calls the generator must be reseeded.</summary>
    public void Fill(Span<byte> bytes)
    {
        using var state = _state.Lock();
        DrbgGenerate(bytes, ref state.Value).ThrowIfFailed();
    }

    /// <summary>Wipes the state.</summary>
    public void Dispose() => _state.Dispose();
}
