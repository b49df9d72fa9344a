using Mote.Generated;
using static Mote.Generated.ZcashModule;

namespace Mote;

/// <summary>ZCash's compressed encoding of the points of BLS12-381, which most other libraries use.</summary>
public static class Zcash
{
    /// <summary>The length of a point of G1.</summary>
    public const int G1Size = ZcashTypesModule.ZcashG1Size;

    /// <summary>The length of a point of G2.</summary>
    public const int G2Size = ZcashTypesModule.ZcashG2Size;

    /// <summary>Writes <see cref="G1Size"/> bytes.</summary>
    public static byte[] Encode(CurvePoint point) => Codec<Point>.Encode(ZcashG1Encode, NotNull(point).Value, G1Size);

    /// <summary>Writes <see cref="G2Size"/> bytes.</summary>
    public static byte[] Encode(G2Point point) => Codec<G2>.Encode(ZcashG2Encode, NotNull(point).Secret, G2Size);

    /// <summary>Reads a public point, and checks that it is in G1 and is not infinity.</summary>
    public static CurvePoint DecodeG1Vartime(ReadOnlySpan<byte> bytes)
        => new(Curve.Bls12_381, Codec<Point>.Read(ZcashG1DecodeVartime, bytes));

    /// <summary>Reads a public point, and checks that it is in G2 and is not infinity.</summary>
    public static G2Point DecodeG2Vartime(ReadOnlySpan<byte> bytes)
        => new(Pairing.Bls12_381, Codec<G2>.ReadSecret(ZcashG2DecodeVartime, bytes));
}
