using Mote.Generated;

namespace Mote;

/// <summary>X25519 on plain bytes, where <see cref="XdhSecretKey"/> is more than a protocol needs.</summary>
public static class X25519
{
    /// <summary>The length of a key or a shared secret.</summary>
    public const int Size = XdhTypesModule.X25519Size;

    /// <summary>Computes the public key of 32 secret random bytes.</summary>
    public static byte[] GetPublicKey(ReadOnlySpan<byte> secret)
    {
        Require(secret.Length == Size, Status.WrongLength);
        byte[] publicKey = new byte[Size];
        X25519Module.X25519PublicKey(publicKey, secret);
        return publicKey;
    }

    /// <summary>The shared secret. A peer's key of small order throws.</summary>
    public static byte[] Agree(ReadOnlySpan<byte> secret, ReadOnlySpan<byte> peer)
    {
        Require(secret.Length == Size && peer.Length == Size, Status.WrongLength);
        byte[] shared = Buffers.ForSecret(Size);
        X25519Module.X25519(shared, secret, peer).ThrowIfFailed();
        return shared;
    }
}
