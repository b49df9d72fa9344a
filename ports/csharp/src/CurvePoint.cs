using Mote.Generated;
using static Mote.Generated.PointModule;

namespace Mote;

/// <summary>An immutable element of a curve's prime-order group, for building protocols.</summary>
public sealed class CurvePoint : IEquatable<CurvePoint>
{
    internal readonly Point Value;

    internal CurvePoint(Curve curve, in Point value) => (Curve, Value) = (curve, value);

    /// <summary>The point's curve.</summary>
    public Curve Curve { get; }

    /// <summary>Whether the point is the group's identity.</summary>
    public bool IsIdentity => PointIsIdentity(Value);

    /// <summary>The sum. Montgomery curves, whose points have no y, do not have this.</summary>
    public static CurvePoint operator +(CurvePoint left, CurvePoint right)
    {
        Point sum = NotNull(left).Value;
        PointAdd(ref sum, NotNull(right).Value).ThrowIfFailed();
        return new(left.Curve, sum);
    }

    /// <summary>The difference.</summary>
    public static CurvePoint operator -(CurvePoint left, CurvePoint right) => left + -right;

    /// <summary>The negative.</summary>
    public static CurvePoint operator -(CurvePoint point)
    {
        Point negative = NotNull(point).Value;
        PointNegate(ref negative).ThrowIfFailed();
        return new(point.Curve, negative);
    }

    /// <summary>A multiple, in constant time.</summary>
    public static CurvePoint operator *(CurvePoint point, Scalar scalar)
    {
        using var factor = NotNull(scalar).Secret.Share();
        Point product = NotNull(point).Value;
        PointMultiply(ref product, factor.Value).ThrowIfFailed();
        return new(point.Curve, product);
    }

    /// <summary>Whether the points are the same.</summary>
    public static bool operator ==(CurvePoint? left, CurvePoint? right) => Equals(left, right);

    /// <summary>Whether the points differ.</summary>
    public static bool operator !=(CurvePoint? left, CurvePoint? right) => !Equals(left, right);

    /// <summary>The curve's generator.</summary>
    public static CurvePoint Generator(Curve curve)
    {
        Point generator = default;
        PointGenerator(ref generator, NotNull(curve).Descriptor);
        return new(curve, generator);
    }

    /// <summary>A multiple of the generator, in constant time. It is faster than the operator.</summary>
    public static CurvePoint MultiplyGenerator(Scalar scalar)
    {
        using var factor = NotNull(scalar).Secret.Share();
        Point product = default;
        PointMultiplyGenerator(ref product, factor.Value).ThrowIfFailed();
        return new(scalar.Curve, product);
    }

    /// <summary>
    /// Reads a point, and checks that it is on the curve and has the group's order, so the identity is refused.
    /// Weierstrass curves also read the compressed form.
    /// </summary>
    public static CurvePoint Decode(Curve curve, ReadOnlySpan<byte> bytes)
        => new(curve, Codec<Point>.Read(PointDecode, NotNull(curve).Descriptor, bytes));

    /// <summary>Writes the point. Only a Weierstrass point can be compressed. Infinity is one zero.</summary>
    public byte[] Encode(bool compressed = false)
    {
        Span<byte> bytes = stackalloc byte[Curve.PointSize];
        int written = 0;
        Status status = compressed
            ? PointEncodeCompressed(bytes, ref written, Value)
            : PointEncode(bytes, ref written, Value);
        status.ThrowIfFailed();
        return bytes[..written].ToArray();
    }

    /// <inheritdoc/>
    public bool Equals(CurvePoint? other) => other is not null && PointEqual(Value, other.Value);

    /// <inheritdoc/>
    public override bool Equals(object? obj) => Equals(obj as CurvePoint);

    /// <inheritdoc/>
    public override int GetHashCode() => Buffers.HashCodeOf(Value.Xy);
}
