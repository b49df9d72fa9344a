using System.Text;
using Mote.Generated;
using static Mote.Generated.CurveModule;

namespace Mote;

/// <summary>An elliptic curve, such as <see cref="P256"/>. Its constants are loaded when it is first used.</summary>
public sealed partial record Curve
{
    internal Curve(Generated.Curve descriptor) => Descriptor = descriptor;

    /// <summary>Every curve of this build.</summary>
    public static IEnumerable<Curve> All
    {
        get
        {
            for (int index = 0; CurveRegistryModule.CurveAt(index) is { } found; index++)
            {
                yield return new(found);
            }
        }
    }

    /// <summary>The curve's name, such as "p256".</summary>
    public string Name => CurveName(Descriptor);

    /// <summary>The shape of the curve's equation.</summary>
    public CurveForm Form => CurveFormOf(Descriptor);

    /// <summary>The length of a coordinate, and so of a shared secret.</summary>
    public int FieldSize => CurveFieldSize(Descriptor);

    /// <summary>The length of a scalar or a plain secret key.</summary>
    public int ScalarSize => CurveScalarSize(Descriptor);

    /// <summary>The length of a point or a plain public key: 04, x and y, or x alone on a Montgomery curve.</summary>
    public int PointSize => CurvePointSize(Descriptor);

    internal Generated.Curve Descriptor { get; }

    /// <summary>The curve with this name, in any letter case, or null.</summary>
    public static Curve? FromName(string name)
        => LookupModule.CurveByName(Encoding.UTF8.GetBytes(NotNull(name))) is { } found ? new(found) : null;

    /// <summary>The curve's name.</summary>
    public override string ToString() => Name;
}
