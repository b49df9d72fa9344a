using System.Diagnostics;
using System.Security.Cryptography;

namespace Mote.Bench;

/// <summary>One implementation of an operation. Its call takes the index of a key and a message.</summary>
internal sealed record Case(string Operation, string Implementation, Func<Action<int>> Prepare);

internal static partial class Cases
{
    public const int KeyCount = 32;

    private static readonly byte[][] Messages = Many(_ => RandomNumberGenerator.GetBytes(32));

    public static IEnumerable<Case> All()
        => Curve.All.SelectMany(OnCurve)
            .Concat(Platform(Curve.P256, ECCurve.NamedCurves.nistP256))
            .Concat(Pairing.All.SelectMany(Pairings))
            .Concat(Mpin(Pairing.Bn254))
            .Concat(Mpin(Pairing.Bls12_381))
            .Concat(Bls())
            .Concat(Rsa())
            .Concat(Symmetric("64B", 64))
            .Concat(Symmetric("16KiB", 16 << 10));

    private static T[] Many<T>(Func<int, T> make) => [.. Enumerable.Range(0, KeyCount).Select(make)];

    private static Case Of<T>(string operation, Func<int, T> make, Action<T, byte[]> call, string by = "mote")
        => new(operation, by, () =>
        {
            T[] inputs = Many(make);
            return i => call(inputs[i], Messages[i]);
        });

    private static void Accept(bool isValid) => Trace.Assert(isValid, "a signature was refused");

    private static IEnumerable<Case> OnCurve(Curve curve)
    {
        if (curve.Name is "curve25519" or "curve448")
        {
            return Xdh(curve);
        }
        return Plain(curve).Concat(EddsaScheme.FromCurve(curve) is { } scheme ? Eddsa(scheme) : []);
    }

    private static IEnumerable<Case> Xdh(Curve curve)
    {
        byte[] shared = new byte[curve.FieldSize];
        XdhSecretKey Key(int index) => XdhSecretKey.Generate(curve);
        XdhPublicKey Peer(int index) => Key(index).GetPublicKey();
        yield return Of($"xdh/{curve}", i => (Key: Key(i), Peer: Peer(i)), (x, _) => x.Key.Agree(x.Peer, shared));
        yield return Of($"xdh-public/{curve}", Key, (key, _) => key.GetPublicKey());
    }

    private static IEnumerable<Case> Eddsa(EddsaScheme scheme)
    {
        EddsaSecretKey Key(int index) => EddsaSecretKey.Generate(scheme);
        yield return Of($"eddsa-sign/{scheme.Curve}", Key, (key, message) => key.Sign(message));
        yield return Of(
            $"eddsa-verify/{scheme.Curve}",
            i => With(Key(i), key => (Key: key.GetPublicKey(), Signature: key.Sign(Messages[i]))),
            (x, message) => Accept(x.Key.Verify(message, x.Signature)));
    }

    private static IEnumerable<Case> Plain(Curve curve)
    {
        Hash hash = Hash.Sha256;
        byte[] shared = new byte[curve.FieldSize];
        EcSecretKey Key(int index) => EcSecretKey.Generate(curve);
        EcPublicKey Peer(int index) => Key(index).GetPublicKey();
        yield return Of($"public/{curve}", Key, (key, _) => key.GetPublicKey());
        yield return Of($"validate/{curve}", i => Peer(i).Encode(), (bytes, _) => EcPublicKey.Decode(curve, bytes));
        yield return Of($"ecdh/{curve}", i => (Key: Key(i), Peer: Peer(i)), (x, _) => x.Key.Agree(x.Peer, shared));
        if (curve.Form == CurveForm.Montgomery)
        {
            yield break;
        }
        yield return Of($"ecdsa-sign/{curve}", Key, (key, message) => key.Sign(hash, message));
        yield return Of(
            $"ecdsa-verify/{curve}",
            i => With(Key(i), key => (Key: key.GetPublicKey(), Signature: key.Sign(hash, Messages[i]))),
            (x, message) => Accept(x.Key.Verify(hash, message, x.Signature)));
        yield return Of($"ecies-encrypt/{curve}", Peer, (key, message) => key.Encrypt(hash, message));
        yield return Of(
            $"ecies-decrypt/{curve}",
            i => With(Key(i), key => (Key: key, Ciphertext: key.GetPublicKey().Encrypt(hash, Messages[i]))),
            (x, _) => x.Key.Decrypt(hash, x.Ciphertext));
    }

    private static IEnumerable<Case> Platform(Curve curve, ECCurve named)
    {
        HashAlgorithmName hash = HashAlgorithmName.SHA256;
        yield return Of(
            $"ecdh/{curve}",
            _ => (Key: ECDiffieHellman.Create(named), Peer: ECDiffieHellman.Create(named).PublicKey),
            (x, _) => x.Key.DeriveRawSecretAgreement(x.Peer),
            "dotnet");
        yield return Of(
            $"ecdsa-sign/{curve}", _ => ECDsa.Create(named), (key, message) => key.SignData(message, hash), "dotnet");
        yield return Of(
            $"ecdsa-verify/{curve}",
            i => With(ECDsa.Create(named), key => (Key: key, Signature: key.SignData(Messages[i], hash))),
            (x, message) => Accept(x.Key.VerifyData(message, x.Signature, hash)),
            "dotnet");
    }

    private static IEnumerable<Case> Symmetric(string label, int size)
    {
        byte[] text = RandomNumberGenerator.GetBytes(size), output = new byte[size + AesKey.TagSize];
        byte[] nonce = new byte[AesKey.NonceSize], iv = new byte[AesKey.BlockSize], secret = Messages[0];
        byte[] body = new byte[size], tag = new byte[AesKey.TagSize];
        AesKey aes128 = new(secret.AsSpan(0, 16)), aes256 = new(secret);
        var platform = new AesGcm(secret.AsSpan(0, 16), AesKey.TagSize);
        Case Timed(string name, Action call, string by = "mote") => new($"{name}/{label}", by, () => _ => call());
        return
        [
            Timed("sha256", () => Hash.Sha256.Digest(text, output.AsSpan(0, 32))),
            Timed("sha256", () => SHA256.HashData(text, output), "dotnet"),
            Timed("sha512", () => Hash.Sha512.Digest(text, output.AsSpan(0, 64))),
            Timed("sha512", () => SHA512.HashData(text, output), "dotnet"),
            Timed("hmac-sha256", () => Hmac.Compute(Hash.Sha256, secret, text, output.AsSpan(0, 32))),
            Timed("aes-128-gcm", () => aes128.SealInto(output, nonce, text)),
            Timed("aes-128-gcm", () => platform.Encrypt(nonce, text, body, tag), "dotnet"),
            Timed("aes-256-gcm", () => aes256.SealInto(output, nonce, text)),
            Timed("aes-128-ctr", () => aes128.Encrypt(AesMode.Ctr, iv, text, body)),
            Timed("aes-128-cbc", () => aes128.Encrypt(AesMode.Cbc, iv, text, body)),
        ];
    }

    private static TResult With<T, TResult>(T key, Func<T, TResult> make) => make(key);
}
