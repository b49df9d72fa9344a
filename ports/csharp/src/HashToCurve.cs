using Mote.Generated;
using static Mote.Generated.HashToCurveModule;

namespace Mote;

/// <summary>
/// RFC 9380's random-oracle suites with SHA-256, in constant time. The tag separates one protocol's hashes from
/// another's, and is not empty.
/// </summary>
public static class HashToCurve
{
    /// <summary>The suite P256_XMD:SHA-256_SSWU_RO_.</summary>
    public static CurvePoint P256(ReadOnlySpan<byte> tag, ReadOnlySpan<byte> message)
    {
        Point point = default;
        HashToP256(ref point, tag, message).ThrowIfFailed();
        return new(Curve.P256, point);
    }

    /// <summary>The suite BLS12381G1_XMD:SHA-256_SSWU_RO_.</summary>
    public static CurvePoint Bls12_381G1(ReadOnlySpan<byte> tag, ReadOnlySpan<byte> message)
    {
        Point point = default;
        HashToBls12_381G1(ref point, tag, message).ThrowIfFailed();
        return new(Curve.Bls12_381, point);
    }

    /// <summary>The suite BLS12381G2_XMD:SHA-256_SSWU_RO_.</summary>
    public static G2Point Bls12_381G2(ReadOnlySpan<byte> tag, ReadOnlySpan<byte> message)
    {
        var point = new Secret<G2>();
        return new(Pairing.Bls12_381, point.KeepIf(HashToBls12_381G2(ref point.Unshared, tag, message)));
    }
}
