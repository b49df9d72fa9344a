using static Mote.Generated.ScalarModule;
using Codec = Mote.Codec<Mote.Generated.Scalar>;

namespace Mote;

/// <summary>An immutable number modulo the order of a curve's group. Dispose of each one that is secret.</summary>
public sealed class Scalar : IDisposable
{
    private Scalar(Curve curve, Secret<Generated.Scalar> secret) => (Curve, Secret) = (curve, secret);

    /// <summary>The scalar's curve.</summary>
    public Curve Curve { get; }

    internal Secret<Generated.Scalar> Secret { get; }

    /// <summary>The sum.</summary>
    public static Scalar operator +(Scalar left, Scalar right) => Apply(ScalarAdd, left, right);

    /// <summary>The difference.</summary>
    public static Scalar operator -(Scalar left, Scalar right) => Apply(ScalarSubtract, left, right);

    /// <summary>The product.</summary>
    public static Scalar operator *(Scalar left, Scalar right) => Apply(ScalarMultiply, left, right);

    /// <summary>Draws a uniform scalar that is not zero.</summary>
    public static Scalar Generate(Curve curve, IRandomSource? random = null)
        => new(curve, Codec.Generate(ScalarGenerate, NotNull(curve).Descriptor, random));

    /// <summary>Reads <see cref="Curve.ScalarSize"/> big-endian bytes, which must be below the order.</summary>
    public static Scalar Decode(Curve curve, ReadOnlySpan<byte> bytes)
        => new(curve, Codec.ReadSecret(ScalarDecode, NotNull(curve).Descriptor, bytes));

    /// <summary>Reduces a big-endian number of any length modulo the order.</summary>
    public static Scalar Reduce(Curve curve, ReadOnlySpan<byte> bytes)
    {
        var scalar = new Scalar(NotNull(curve), new());
        ScalarReduce(ref scalar.Secret.Unshared, curve.Descriptor, bytes);
        return scalar;
    }

    /// <summary>Writes <see cref="Curve.ScalarSize"/> big-endian bytes.</summary>
    public byte[] Encode() => Codec.Encode(ScalarEncode, Secret, Curve.ScalarSize);

    /// <summary>The inverse. Zero has none.</summary>
    public Scalar Invert() => new(Curve, Secret.After(ScalarInvert));

    /// <summary>Wipes the scalar.</summary>
    public void Dispose() => Secret.Dispose();

    private static Scalar Apply(Secret<Generated.Scalar>.Change<Generated.Scalar> change, Scalar left, Scalar right)
        => new(NotNull(left).Curve, left.Secret.After(change, NotNull(right).Secret));
}
