//! Curves, and the sizes of their encodings. A program links only the curves that it names.

use core::fmt;

use crate::generated as raw;

pub use raw::curve_constants::*;
pub use raw::{Curve, Form, MAX_FIELD_SIZE, MAX_POINT_SIZE, MAX_SCALAR_SIZE};

impl Curve {
    /// The curve with this name, such as "p256", in any letter case. Links every curve.
    pub fn by_name(name: &str) -> Option<&'static Self> {
        raw::curve_by_name(name.as_bytes())
    }

    /// The curves of this build. Links every curve.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        (0..).map_while(raw::curve_at)
    }

    /// The name that [`Self::by_name`] takes.
    pub fn name(&'static self) -> &'static str {
        raw::curve_name(Some(self))
    }

    /// The shape of the curve's equation.
    pub fn form(&'static self) -> Form {
        raw::curve_form(Some(self))
    }

    /// The length of a coordinate, and so of an ECDH secret.
    pub fn field_size(&'static self) -> usize {
        raw::curve_field_size(Some(self))
    }

    /// The length of a scalar or a secret key: that of the group's order.
    pub fn scalar_size(&'static self) -> usize {
        raw::curve_scalar_size(Some(self))
    }

    /// The length of a point or a public key: 04, x and y, or x alone on a Montgomery curve.
    pub fn point_size(&'static self) -> usize {
        raw::curve_point_size(Some(self))
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(crate::primitive::text(self.name))
    }
}

impl fmt::Debug for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
