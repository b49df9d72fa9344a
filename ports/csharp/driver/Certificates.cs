using System.Text;

namespace Mote.Driver;

/// <summary>X.509 certificates and chains.</summary>
internal static class Certificates
{
    public static readonly Dictionary<string, Action<Request>> Operations = new()
    {
        ["x509-verify"] = r =>
        {
            DateTimeOffset time = Time(r);
            var policy = new ChainPolicy(Bundle(r)) { Time = time };
            policy.Validate(r.Bytes(), CertificateBundle.FromDer([.. r.Rest(rest => rest.Bytes()).SelectMany(x => x)]));
        },
        ["x509-check"] = r => Policy(r).Validate(r.Bytes(), Bundle(r)),
        ["x509-check-host"] = r =>
        {
            string host = Encoding.Latin1.GetString(r.Bytes());
            Policy(r).ValidateHost(host, r.Bytes(), Bundle(r));
        },
        ["x509-import"] = r =>
        {
            var bundle = CertificateBundle.Import(r.Bytes());
            r.Give(bundle.Der.ToArray());
            r.Give(bundle.Count());
        },
        ["x509-fields"] = r =>
            r.Give(Encoding.UTF8.GetBytes(string.Concat(Lines(Certificate.Decode(r.Bytes())).Select(x => $"{x}\n")))),
    };

    private static CertificateBundle Bundle(Request r) => CertificateBundle.FromDer(r.Bytes());

    /// <summary>.NET has no time after the year 9999, so its last second stands for any later one.</summary>
    private static DateTimeOffset Time(Request r) => DateTimeOffset.FromUnixTimeSeconds(
        Math.Min(r.Number(bits: 53), DateTimeOffset.MaxValue.ToUnixTimeSeconds()));

    private static ChainPolicy Policy(Request r)
    {
        var (time, hasNoClock, purposes, keyUsage) = (Time(r), r.Number() != 0, r.Number(), r.Number());
        return new(Bundle(r))
        {
            Time = time,
            HasNoClock = hasNoClock,
            Purposes = (CertificatePurposes)purposes,
            KeyUsage = (KeyUsages)keyUsage,
        };
    }

    private static string[] Name(string label, CertificateField name)
        => [$"{label} {name}", .. name.Attributes.Select(each => $"attribute {each.Oid} {each.Value.Text}")];

    private static string[] Lines(Certificate certificate) =>
    [
        $"version {certificate.Version}",
        $"serial {certificate.Serial}",
        $"signature-algorithm {certificate.SignatureAlgorithm}",
        .. Name("issuer", certificate.Issuer),
        .. Name("subject", certificate.Subject),
        $"not-before {certificate.NotBeforeUnixSeconds}",
        $"not-after {certificate.NotAfterUnixSeconds}",
        $"key-algorithm {certificate.KeyAlgorithm}",
        $"public-key {certificate.PublicKey}",
        $"ca {Convert.ToInt32(certificate.IsCa)}",
        $"path-length {certificate.PathLength ?? -1}",
        $"key-usage {(certificate.HasKeyUsage ? (int)certificate.KeyUsage : -1)}",
        $"purposes {(int)certificate.Purposes}",
        $"name-constraints {Convert.ToInt32(!certificate.NameConstraints.Bytes.IsEmpty)}",
        $"unknown-critical {Convert.ToInt32(certificate.HasUnknownCriticalExtension)}",
        .. certificate.ExtendedKeyUsage.Select(purpose => $"purpose {purpose}"),
        .. certificate.AlternativeNames.Select(name => $"{name.Kind.ToString().ToLowerInvariant()} {name}"),
    ];
}
