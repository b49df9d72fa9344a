using Mote.Generated;
using static Mote.Generated.EciesModule;

namespace Mote;

// Public-key encryption in the format of AMCL's ECIES, on Weierstrass and Edwards curves.
public sealed partial class EcPublicKey
{
    /// <summary>
    /// Encrypts a message with ECIES. Both sides agree on the hash, the two info strings (AMCL's P1 and P2), and the
    /// tag's size, which is at least 12 and at most the digest's.
    /// </summary>
    /// <returns>The ephemeral point, the AES-128-CBC text and the tag, joined.</returns>
    public byte[] Encrypt(
        Hash hash,
        ReadOnlySpan<byte> message,
        ReadOnlySpan<byte> kdfInfo = default,
        ReadOnlySpan<byte> macInfo = default,
        int tagSize = EciesTypesModule.EciesDefaultTagSize,
        IRandomSource? random = null)
    {
        Require(tagSize >= 0, Status.InvalidParameter);
        var entropy = new Entropy(random);
        byte[] ciphertext = new byte[EciesCiphertextSize(Curve.Descriptor, message.Length, tagSize)];
        entropy.ThrowIfFailed(
            EciesEncrypt(ciphertext, Value, NotNull(hash).Descriptor, tagSize, kdfInfo, macInfo, message, entropy));
        return ciphertext;
    }
}

public sealed partial class EcSecretKey
{
    /// <summary>Checks and decrypts what <see cref="EcPublicKey.Encrypt"/> gave. A forgery throws.</summary>
    public byte[] Decrypt(
        Hash hash,
        ReadOnlySpan<byte> ciphertext,
        ReadOnlySpan<byte> kdfInfo = default,
        ReadOnlySpan<byte> macInfo = default,
        int tagSize = EciesTypesModule.EciesDefaultTagSize)
    {
        Require(tagSize >= 0, Status.InvalidParameter);
        using var key = _key.Share();
        byte[] message = Buffers.ForSecret(Math.Min(ciphertext.Length, Array.MaxLength));
        int written = 0;
        EciesDecrypt(message, ref written, key.Value, NotNull(hash).Descriptor, tagSize, kdfInfo, macInfo, ciphertext)
            .ThrowIfFailed();
        return Buffers.TakeSecret(message.AsSpan(0, written));
    }
}
