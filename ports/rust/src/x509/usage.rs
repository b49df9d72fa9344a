//! The sets of things that a key and a certificate are for.

use crate::generated as raw;

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident { $($name:ident = $bits:ident, $meaning:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $set(u32);

        impl $set {
            /// The empty set.
            pub const NONE: Self = Self(0);
            $(
                #[doc = $meaning]
                pub const $name: Self = Self(raw::$bits as u32);
            )*

            /// The set with these bits. A [`Policy`](super::Policy) refuses one outside [`Self::ALL`].
            pub const fn from_bits(bits: u32) -> Self {
                Self(bits)
            }

            /// The bits, which are the same in every language.
            pub const fn bits(self) -> u32 {
                self.0
            }

            /// Whether this set has every member of the other.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl core::ops::BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

bit_set! {
    /// What a key may do. `|` joins sets.
    KeyUsage {
        DIGITAL_SIGNATURE = X509_USAGE_DIGITAL_SIGNATURE, "Signing, but for certificates and CRLs.";
        CONTENT_COMMITMENT = X509_USAGE_CONTENT_COMMITMENT, "Signing that cannot be repudiated.";
        KEY_ENCIPHERMENT = X509_USAGE_KEY_ENCIPHERMENT, "Encrypting keys.";
        DATA_ENCIPHERMENT = X509_USAGE_DATA_ENCIPHERMENT, "Encrypting data directly.";
        KEY_AGREEMENT = X509_USAGE_KEY_AGREEMENT, "Agreeing on keys.";
        CERTIFICATE_SIGNING = X509_USAGE_CERTIFICATE_SIGNING, "Signing certificates.";
        CRL_SIGNING = X509_USAGE_CRL_SIGNING, "Signing revocation lists.";
        ENCIPHER_ONLY = X509_USAGE_ENCIPHER_ONLY, "An agreed key only encrypts.";
        DECIPHER_ONLY = X509_USAGE_DECIPHER_ONLY, "An agreed key only decrypts.";
        ALL = X509_USAGE_ALL, "Every usage.";
    }
}

bit_set! {
    /// What a certificate is for, as its extended key usage lists. `|` joins sets.
    Purposes {
        SERVER = X509_PURPOSE_SERVER, "Authenticating a TLS server.";
        CLIENT = X509_PURPOSE_CLIENT, "Authenticating a TLS client.";
        CODE_SIGNING = X509_PURPOSE_CODE_SIGNING, "Signing code.";
        EMAIL = X509_PURPOSE_EMAIL, "Protecting email.";
        TIME_STAMPING = X509_PURPOSE_TIME_STAMPING, "Signing time stamps.";
        OCSP_SIGNING = X509_PURPOSE_OCSP_SIGNING, "Signing OCSP responses.";
        ALL = X509_PURPOSE_ALL, "Every purpose.";
    }
}
