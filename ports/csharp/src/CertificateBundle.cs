using System.Collections;
using Mote.Generated;
using static Mote.Generated.X509BundleModule;

namespace Mote;

/// <summary>
/// DER certificates, one after another. Each is parsed only when it is needed, so one odd root does not spoil a
/// system's whole store. Enumerating throws when it reaches one that does not parse.
/// </summary>
public sealed class CertificateBundle : IEnumerable<Certificate>
{
    private readonly byte[] _der;

    /// <summary>Joins certificates.</summary>
    public CertificateBundle(IEnumerable<Certificate> certificates)
        : this(Buffers.Join([.. NotNull(certificates).Select(each => NotNull(each).Der.ToArray())]))
    {
    }

    private CertificateBundle(byte[] der) => _der = der;

    /// <summary>The certificates' bytes.</summary>
    public ReadOnlySpan<byte> Der => _der;

    /// <summary>Takes DER certificates that are already end to end, or none. They are checked when used.</summary>
    public static CertificateBundle FromDer(ReadOnlySpan<byte> der) => new(der.ToArray());

    /// <summary>Reads the certificates of a DER or PEM file. Other PEM blocks and text are passed over.</summary>
    public static CertificateBundle Import(ReadOnlySpan<byte> file)
    {
        byte[] der = new byte[Math.Min(file.Length, 1024 * X509Module.X509BundleLimitKib)];
        int written = 0;
        X509BundleImport(der, ref written, file).ThrowIfFailed();
        return new(der[..written]);
    }

    /// <inheritdoc/>
    public IEnumerator<Certificate> GetEnumerator()
    {
        X509Field next = default;
        while (X509NextCertificate(ref next, _der))
        {
            yield return Certificate.Decode(_der.AsSpan(next.Start, next.Size));
        }
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
