using Mote.Generated;
using static Mote.Generated.GtModule;
using Codec = Mote.Codec<Mote.Generated.Gt>;

namespace Mote;

/// <summary>An immutable element of a pairing's group GT. Dispose of each one that is secret.</summary>
public sealed class GtElement : IEquatable<GtElement>, IDisposable
{
    private readonly Secret<Gt> _value;

    internal GtElement(Pairing pairing, Secret<Gt> value) => (Pairing, _value) = (pairing, value);

    /// <summary>The element's pairing.</summary>
    public Pairing Pairing { get; }

    /// <summary>Whether the element is 1.</summary>
    public bool IsOne
    {
        get
        {
            using var element = _value.Share();
            return GtIsOne(element.Value);
        }
    }

    /// <summary>The product.</summary>
    public static GtElement operator *(GtElement left, GtElement right)
        => new(NotNull(left).Pairing, left._value.After(GtMultiply, NotNull(right)._value));

    /// <summary>The quotient.</summary>
    public static GtElement operator /(GtElement left, GtElement right)
    {
        using GtElement inverse = NotNull(right).Invert();
        return left * inverse;
    }

    /// <summary>Whether the elements are the same.</summary>
    public static bool operator ==(GtElement? left, GtElement? right) => Equals(left, right);

    /// <summary>Whether the elements differ.</summary>
    public static bool operator !=(GtElement? left, GtElement? right) => !Equals(left, right);

    /// <summary>Reads an element, and checks that it is in GT and is not 1.</summary>
    public static GtElement Decode(Pairing pairing, ReadOnlySpan<byte> bytes)
        => new(pairing, Codec.ReadSecret(GtDecode, NotNull(pairing).Descriptor, bytes));

    /// <summary>Writes <see cref="Pairing.GtSize"/> bytes, as AMCL does.</summary>
    public byte[] Encode() => Codec.Encode(GtEncode, _value, Pairing.GtSize);

    /// <summary>The inverse.</summary>
    public GtElement Invert() => new(Pairing, _value.After(GtInvert));

    /// <summary>A power, in constant time.</summary>
    public GtElement Pow(Scalar exponent) => new(Pairing, _value.After(GtPower, NotNull(exponent).Secret));

    /// <inheritdoc/>
    public bool Equals(GtElement? other) => other is not null && _value.Matches(GtEqual, other._value);

    /// <inheritdoc/>
    public override bool Equals(object? obj) => Equals(obj as GtElement);

    /// <inheritdoc/>
    public override int GetHashCode()
    {
        using var element = _value.Share();
        return Buffers.HashCodeOf(element.Value.Bytes);
    }

    /// <summary>Wipes the element.</summary>
    public void Dispose() => _value.Dispose();
}
