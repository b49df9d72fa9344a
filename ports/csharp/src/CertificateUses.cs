using static Mote.Generated.X509Module;

namespace Mote;

/// <summary>What a certificate's key may do.</summary>
[Flags]
public enum KeyUsages
{
    /// <summary>No bit.</summary>
    None = 0,

    /// <summary>Signing anything but certificates and revocation lists.</summary>
    DigitalSignature = X509UsageDigitalSignature,

    /// <summary>Signing that the signer cannot later deny.</summary>
    ContentCommitment = X509UsageContentCommitment,

    /// <summary>Encrypting keys.</summary>
    KeyEncipherment = X509UsageKeyEncipherment,

    /// <summary>Encrypting data directly.</summary>
    DataEncipherment = X509UsageDataEncipherment,

    /// <summary>Agreeing on keys.</summary>
    KeyAgreement = X509UsageKeyAgreement,

    /// <summary>Signing certificates.</summary>
    CertificateSigning = X509UsageCertificateSigning,

    /// <summary>Signing revocation lists.</summary>
    CrlSigning = X509UsageCrlSigning,

    /// <summary>An agreed key only encrypts.</summary>
    EncipherOnly = X509UsageEncipherOnly,

    /// <summary>An agreed key only decrypts.</summary>
    DecipherOnly = X509UsageDecipherOnly,

    /// <summary>Every bit.</summary>
    All = X509UsageAll,
}

/// <summary>What an extended key usage lists.</summary>
[Flags]
public enum CertificatePurposes
{
    /// <summary>No bit.</summary>
    None = 0,

    /// <summary>A TLS server.</summary>
    Server = X509PurposeServer,

    /// <summary>A TLS client.</summary>
    Client = X509PurposeClient,

    /// <summary>Signing programs.</summary>
    CodeSigning = X509PurposeCodeSigning,

    /// <summary>Protecting email.</summary>
    Email = X509PurposeEmail,

    /// <summary>Signing time stamps.</summary>
    TimeStamping = X509PurposeTimeStamping,

    /// <summary>Signing OCSP responses.</summary>
    OcspSigning = X509PurposeOcspSigning,

    /// <summary>Every bit.</summary>
    All = X509PurposeAll,
}
