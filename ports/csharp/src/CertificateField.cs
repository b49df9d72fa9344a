using System.Text;
using Mote.Generated;

namespace Mote;

/// <summary>A part of a <see cref="Certificate"/>.</summary>
public sealed class CertificateField
{
    private readonly X509Field _field;
    private readonly byte[] _der;

    internal CertificateField(in X509Field field, byte[] der) => (_field, _der) = (field, der);

    /// <summary>What the field holds, and so what its text is.</summary>
    public X509Kind Kind => _field.Kind;

    /// <summary>The field as the certificate has it.</summary>
    public ReadOnlySpan<byte> Bytes => _der.AsSpan(_field.Start, _field.Size);

    /// <summary>The field's text. An attribute's value is not escaped, and so is not safe to print.</summary>
    public string Text
    {
        get
        {
            byte[] text = new byte[X509Module.X509TextExpansion * _field.Size];
            int written = 0;
            X509TextModule.X509Text(text, ref written, _field, _der).ThrowIfFailed();
            return Encoding.UTF8.GetString(text, 0, written);
        }
    }

    /// <summary>The attributes of a distinguished name, in the certificate's order. Other kinds have none.</summary>
    public IEnumerable<(CertificateField Oid, CertificateField Value)> Attributes
    {
        get
        {
            X509Attribute attribute = default;
            while (Kind == X509Kind.Name && X509FieldsModule.X509NextAttribute(ref attribute, _field, _der))
            {
                yield return (new(attribute.Oid, _der), new(attribute.Value, _der));
            }
        }
    }

    /// <summary>Text that cannot control a terminal: <see cref="Text"/>, or hex for an attribute's value.</summary>
    public override string ToString() => Kind == X509Kind.String ? $"#{Convert.ToHexString(Bytes)}" : Text;
}
