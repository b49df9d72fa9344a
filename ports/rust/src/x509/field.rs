//! The parts of a certificate, and their text.

use core::{fmt, iter, str};

use crate::generated as raw;
use crate::primitive::Zero;
use crate::secret::output;
use crate::{Error, Result};

pub use raw::X509Kind as Kind;

/// The places that a call moves a cursor to, from a zeroed one.
pub(super) fn walk<T: Zero>(mut advance: impl FnMut(&mut T) -> bool) -> impl Iterator<Item = T> {
    let mut cursor = T::ZERO;
    iter::from_fn(move || advance(&mut cursor).then_some(cursor)).fuse()
}

/// A part of a certificate. With the feature `std`, `{}` shows its text, safely for a terminal.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    der: &'a [u8],
    place: raw::X509Field,
}

/// One attribute of a distinguished name.
#[derive(Clone, Copy, Debug)]
pub struct Attribute<'a> {
    /// Its type, such as 2.5.4.3 for the common name.
    pub oid: Field<'a>,
    /// Its value.
    pub value: Field<'a>,
}

impl<'a> Field<'a> {
    pub(super) fn new(der: &'a [u8], place: raw::X509Field) -> Self {
        Self { der, place }
    }

    /// What the field holds, and so what its text is.
    pub fn kind(&self) -> Kind {
        self.place.kind
    }

    /// The field's bytes in the certificate.
    pub fn as_bytes(&self) -> &'a [u8] {
        &self.der[self.place.start..][..self.place.size]
    }

    /// A length of buffer that is enough for [`Self::write_text`].
    pub fn max_text_size(&self) -> usize {
        raw::X509_TEXT_EXPANSION * self.place.size
    }

    /// Writes the field's text. In every kind but [`Kind::String`], a character that could control
    /// a terminal is escaped as a backslash and hex.
    pub fn write_text<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str> {
        let size = output(|written| raw::x509_text(buffer, written, &self.place, self.der))?;
        str::from_utf8(&buffer[..size]).or(Err(Error::InvalidCertificate))
    }

    /// As [`Self::write_text`], into a new string.
    #[cfg(feature = "std")]
    pub fn text(&self) -> Result<std::string::String> {
        self.write_text(&mut std::vec![0; self.max_text_size()]).map(Into::into)
    }

    /// The attributes of a [`Kind::Name`], in the certificate's order. Other kinds have none.
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'a>> + use<'a> {
        let Self { der, place } = *self;
        walk(move |next| place.kind == Kind::Name && raw::x509_next_attribute(next, &place, der))
            .map(|next| Attribute {
                oid: Self::new(der, next.oid),
                value: Self::new(der, next.value),
            })
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        walk(move |next| raw::x509_next_item(next, &self.place, self.der))
            .map(move |next| Self::new(self.der, next))
    }
}

#[cfg(feature = "std")]
impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use std::string::ToString;
        match self.text() {
            Ok(text) if self.kind() == Kind::String => f.pad(&text.escape_debug().to_string()),
            Ok(text) => f.pad(&text),
            Err(error) => write!(f, "<{error}>"),
        }
    }
}

impl fmt::Debug for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}(b\"{}\")", self.kind(), self.as_bytes().escape_ascii())
    }
}
