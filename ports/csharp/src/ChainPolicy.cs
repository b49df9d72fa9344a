using System.Text;
using Mote.Generated;

namespace Mote;

/// <summary>What a chain of certificates must be good for. Revocation is not checked.</summary>
/// <param name="Roots">The trusted certificates. A leaf that is among them is a whole chain.</param>
public sealed record ChainPolicy(CertificateBundle Roots)
{
    /// <summary>When the chain must be valid. By default, each call reads the system's clock.</summary>
    public DateTimeOffset? Time { get; init; }

    /// <summary>In place of a time: no date is checked, so an expired certificate passes.</summary>
    public bool HasNoClock { get; init; }

    /// <summary>The purposes that every certificate of the chain must allow.</summary>
    public CertificatePurposes Purposes { get; init; }

    /// <summary>The key usage that the leaf must allow.</summary>
    public KeyUsages KeyUsage { get; init; }

    /// <summary>The algorithms with which issuers may sign: by default, all.</summary>
    public X509Algorithms? Algorithms { get; init; }

    private Generated.X509Algorithms Accepted => (Algorithms ?? X509Algorithms.AllAlgorithms).Descriptor;

    private X509Options Options => new()
    {
        Time = Time?.ToUnixTimeSeconds() ?? (HasNoClock ? 0 : DateTimeOffset.UtcNow.ToUnixTimeSeconds()),
        HasNoClock = HasNoClock,
        Purposes = (uint)Purposes,
        KeyUsage = (uint)KeyUsage,
    };

    /// <summary>
    /// Throws unless a valid chain leads from the leaf, a DER certificate, to a root. No name of the leaf is checked.
    /// </summary>
    public void Validate(ReadOnlySpan<byte> leaf, CertificateBundle? intermediates = null)
        => X509ChainModule.X509Verify(Accepted, Options, leaf, DerOf(intermediates), NotNull(Roots).Der)
            .ThrowIfFailed();

    /// <summary>
    /// As <see cref="Validate"/>, and the leaf must be for this ASCII DNS name or IP address (RFC 9525). If the policy
    /// has no purpose, it is <see cref="CertificatePurposes.Server"/>.
    /// </summary>
    public void ValidateHost(string host, ReadOnlySpan<byte> leaf, CertificateBundle? intermediates = null)
    {
        byte[] name = Encoding.UTF8.GetBytes(NotNull(host));
        X509HostModule.X509VerifyHost(Accepted, Options, name, leaf, DerOf(intermediates), NotNull(Roots).Der)
            .ThrowIfFailed();
    }

    private static ReadOnlySpan<byte> DerOf(CertificateBundle? bundle) => bundle is null ? [] : bundle.Der;
}

/// <summary>A kind of key with which an issuer may sign, such as <see cref="P256"/>.</summary>
public sealed partial record X509KeyType
{
    private X509KeyType(Generated.X509KeyType descriptor) => Descriptor = descriptor;

    internal Generated.X509KeyType Descriptor { get; }
}

/// <summary>The algorithms that a chain may be signed with.</summary>
public sealed partial record X509Algorithms
{
    /// <summary>Accepts only these kinds of key, and for RSA and ECDSA only these hashes.</summary>
    public X509Algorithms(IEnumerable<X509KeyType> keys, IEnumerable<Hash> hashes)
        => Descriptor = new()
        {
            Keys = Places(NotNull(keys).Select(key => NotNull(key).Descriptor), X509Module.X509MaxKeyTypes),
            Hashes = Places(NotNull(hashes).Select(hash => NotNull(hash).Descriptor), X509Module.X509MaxHashes),
        };

    private X509Algorithms(Generated.X509Algorithms descriptor) => Descriptor = descriptor;

    internal Generated.X509Algorithms Descriptor { get; }

    /// <summary>A list as the library has it, whose unused places are null.</summary>
    private static T[] Places<T>(IEnumerable<T> items, int count)
    {
        T[] places = [.. items.Distinct()];
        Require(places.Length <= count, Status.InvalidParameter);
        Array.Resize(ref places, count);
        return places;
    }
}
