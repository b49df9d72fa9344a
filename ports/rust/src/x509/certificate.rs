//! Reading one certificate.

use core::fmt;

use super::{Field, KeyUsage, Purposes};
use crate::Result;
use crate::generated as raw;
use crate::secret::output;

/// What a certificate says. None of it can be trusted until its chain is validated.
#[derive(Clone, Copy)]
pub struct Certificate<'a> {
    der: &'a [u8],
    parsed: raw::X509Certificate,
}

impl<'a> Certificate<'a> {
    /// Reads one DER certificate of at most 64 KiB.
    pub fn parse(der: &'a [u8]) -> Result<Self> {
        output(|parsed| raw::x509_parse(parsed, der)).map(|parsed| Self { der, parsed })
    }

    /// The whole certificate.
    pub fn as_der(&self) -> &'a [u8] {
        self.der
    }

    /// 1, 2 or 3.
    pub fn version(&self) -> u32 {
        self.parsed.version
    }

    /// The serial number: big-endian and signed, as the certificate has it.
    pub fn serial(&self) -> Field<'a> {
        Field::new(self.der, self.parsed.serial)
    }

    /// The object identifier of the issuer's way of signing.
    pub fn signature_algorithm(&self) -> Field<'a> {
        Field::new(self.der, self.parsed.signature_algorithm)
    }

    /// The issuer's distinguished name.
    pub fn issuer(&self) -> Field<'a> {
        Field::new(self.der, self.parsed.issuer)
    }

    /// The subject's distinguished name.
    pub fn subject(&self) -> Field<'a> {
        Field::new(self.der, self.parsed.subject)
    }

    /// The first second at which it is valid, since 1970 began in UTC.
    pub fn not_before(&self) -> i64 {
        self.parsed.not_before
    }

    /// The last second at which it is valid.
    pub fn not_after(&self) -> i64 {
        self.parsed.not_after
    }

    /// The object identifier of the key's algorithm.
    pub fn key_algorithm(&self) -> Field<'a> {
        Field::new(self.der, self.parsed.key_algorithm)
    }

    /// A `SubjectPublicKeyInfo`, whose bytes a public key's `import` reads.
    pub fn public_key(&self) -> Field<'a> {
        Field::new(self.der, self.parsed.public_key)
    }

    /// Whether it has the CA flag.
    pub fn is_ca(&self) -> bool {
        self.parsed.is_ca
    }

    /// How many intermediates may stand below it, if that is limited.
    pub fn path_length(&self) -> Option<u32> {
        self.parsed.has_path_length.then_some(self.parsed.path_length)
    }

    /// What the key may do, if that is limited.
    pub fn key_usage(&self) -> Option<KeyUsage> {
        self.parsed.has_key_usage.then_some(KeyUsage::from_bits(self.parsed.key_usage))
    }

    /// What it is for. If it has no extended key usage, or allows any, that is all but time stamping
    /// and OCSP signing.
    pub fn purposes(&self) -> Purposes {
        Purposes::from_bits(self.parsed.purposes)
    }

    /// The object identifiers of the extended key usage.
    pub fn extended_key_usage(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        Field::new(self.der, self.parsed.extended_key_usage).items()
    }

    /// The subject's alternative names. One of a form that has no kind is its whole DER, as bytes.
    pub fn alternative_names(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        Field::new(self.der, self.parsed.alternative_names).items()
    }

    /// The DER of the name constraints, if it has any.
    pub fn name_constraints(&self) -> Option<Field<'a>> {
        let place = self.parsed.name_constraints;
        (place.size > 0).then_some(Field::new(self.der, place))
    }

    /// Whether it has a critical extension that this library does not know, and so fails every chain.
    pub fn has_unknown_critical_extension(&self) -> bool {
        self.parsed.has_unknown_critical_extension
    }
}

impl fmt::Debug for Certificate<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate")
            .field("subject", &self.subject())
            .field("issuer", &self.issuer())
            .field("serial", &self.serial())
            .finish_non_exhaustive()
    }
}
