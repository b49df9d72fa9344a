using static Mote.Generated.EddsaSignModule;
using static Mote.Generated.EddsaVerifyModule;

namespace Mote;

/// <summary>Signing of a message that is read twice, from <see cref="EddsaSecretKey.StartSign"/>.</summary>
public sealed class EddsaSigner : IDisposable
{
    private readonly Secret<Generated.EddsaSigner> _state = new();
    private readonly int _signatureSize;

    internal EddsaSigner(Secret<Generated.EddsaSecretKey> secret, int signatureSize)
    {
        using var key = secret.Share();
        EddsaSignStart(ref _state.Unshared, key.Value).ThrowIfFailed();
        _signatureSize = signatureSize;
    }

    /// <summary>Takes the next chunk of the message, in either pass.</summary>
    public void Update(ReadOnlySpan<byte> chunk)
    {
        using var state = _state.Lock();
        EddsaSignUpdate(ref state.Value, chunk);
    }

    /// <summary>Ends the first pass and starts the second.</summary>
    public void Rewind()
    {
        using var state = _state.Lock();
        EddsaSignRewind(ref state.Value).ThrowIfFailed();
    }

    /// <summary>Gives the signature. If the passes differed it throws, since one would reveal the key.</summary>
    public byte[] Finish()
    {
        using var state = _state.Lock();
        Dispose();
        byte[] signature = new byte[_signatureSize];
        EddsaSignFinish(signature, ref state.Value).ThrowIfFailed();
        return signature;
    }

    /// <summary>Wipes the state.</summary>
    public void Dispose() => _state.Dispose();
}

/// <summary>Verification of a message in chunks, from <see cref="EddsaPublicKey.StartVerify"/>.</summary>
public sealed class EddsaVerifier : IDisposable
{
    private readonly Secret<Generated.EddsaVerifier> _state = new();

    internal EddsaVerifier(in Generated.EddsaPublicKey key, ReadOnlySpan<byte> signature)
        => EddsaVerifyStart(ref _state.Unshared, key, signature).ThrowIfFailed();

    /// <summary>Takes the next chunk of the message.</summary>
    public void Update(ReadOnlySpan<byte> chunk)
    {
        using var state = _state.Lock();
        EddsaVerifyUpdate(ref state.Value, chunk);
    }

    /// <summary>Whether the signature is valid for all the chunks.</summary>
    public bool Finish()
    {
        using var state = _state.Lock();
        Dispose();
        return EddsaVerifyFinish(ref state.Value).ToVerdict();
    }

    /// <summary>Wipes the state, which holds the end of the message.</summary>
    public void Dispose() => _state.Dispose();
}
