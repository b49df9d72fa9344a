using Mote.Generated;
using static Mote.Generated.X509FieldsModule;

namespace Mote;

/// <summary>What an X.509 certificate says. Trust none of it until a <see cref="ChainPolicy"/> accepts it.</summary>
public sealed class Certificate
{
    private readonly X509Certificate _value;
    private readonly byte[] _der;

    private Certificate(in X509Certificate value, byte[] der) => (_value, _der) = (value, der);

    /// <summary>The whole certificate.</summary>
    public ReadOnlySpan<byte> Der => _der;

    /// <summary>1, 2 or 3.</summary>
    public int Version => (int)_value.Version;

    /// <summary>Big-endian and signed, as the certificate has it.</summary>
    public CertificateField Serial => new(_value.Serial, _der);

    /// <summary>The identifier of the issuer's algorithm.</summary>
    public CertificateField SignatureAlgorithm => new(_value.SignatureAlgorithm, _der);

    /// <summary>The issuer's distinguished name.</summary>
    public CertificateField Issuer => new(_value.Issuer, _der);

    /// <summary>The subject's distinguished name.</summary>
    public CertificateField Subject => new(_value.Subject, _der);

    /// <summary>The first valid second, counted from 1970.</summary>
    public long NotBeforeUnixSeconds => _value.NotBefore;

    /// <summary>The last valid second, counted from 1970.</summary>
    public long NotAfterUnixSeconds => _value.NotAfter;

    /// <summary>The first valid second. The year 0, which .NET lacks, gives the earliest time that it has.</summary>
    public DateTimeOffset NotBefore => TimeOf(NotBeforeUnixSeconds);

    /// <summary>The last valid second, in the same way.</summary>
    public DateTimeOffset NotAfter => TimeOf(NotAfterUnixSeconds);

    /// <summary>The identifier of the key's algorithm.</summary>
    public CertificateField KeyAlgorithm => new(_value.KeyAlgorithm, _der);

    /// <summary>A SubjectPublicKeyInfo, whose bytes a public key's Import reads and validates.</summary>
    public CertificateField PublicKey => new(_value.PublicKey, _der);

    /// <summary>Whether the basic constraints have the CA flag.</summary>
    public bool IsCa => _value.IsCa;

    /// <summary>How many intermediates may stand below this certificate, or null for any number.</summary>
    public long? PathLength => _value.HasPathLength ? _value.PathLength : null;

    /// <summary>Whether there is a key usage extension.</summary>
    public bool HasKeyUsage => _value.HasKeyUsage;

    /// <summary>What the key may do: everything, if there is no such extension.</summary>
    public KeyUsages KeyUsage => (KeyUsages)_value.KeyUsage;

    /// <summary>
    /// What the certificate is for. If it has no extended key usage, or allows any, that is all but time stamping and
    /// OCSP signing.
    /// </summary>
    public CertificatePurposes Purposes => (CertificatePurposes)_value.Purposes;

    /// <summary>The object identifiers of the extended key usage.</summary>
    public IEnumerable<CertificateField> ExtendedKeyUsage => Items(_value.ExtendedKeyUsage);

    /// <summary>The subject's alternative names. One of a form that has no kind is its whole DER, as bytes.</summary>
    public IEnumerable<CertificateField> AlternativeNames => Items(_value.AlternativeNames);

    /// <summary>The name constraints, which have no bytes if there are none.</summary>
    public CertificateField NameConstraints => new(_value.NameConstraints, _der);

    /// <summary>Whether it has a critical extension that is not processed, so that no chain may hold it.</summary>
    public bool HasUnknownCriticalExtension => _value.HasUnknownCriticalExtension;

    /// <summary>Reads one DER certificate. <see cref="CertificateBundle.Import"/> reads files.</summary>
    public static Certificate Decode(ReadOnlySpan<byte> der)
        => new(Codec<X509Certificate>.Read(X509CertificateModule.X509Parse, der), der.ToArray());

    /// <summary>The subject's name.</summary>
    public override string ToString() => Subject.ToString();

    private static DateTimeOffset TimeOf(long seconds)
        => DateTimeOffset.FromUnixTimeSeconds(Math.Max(seconds, DateTimeOffset.MinValue.ToUnixTimeSeconds()));

    private IEnumerable<CertificateField> Items(X509Field list)
    {
        X509Field item = default;
        while (X509NextItem(ref item, list, _der))
        {
            yield return new(item, _der);
        }
    }
}
