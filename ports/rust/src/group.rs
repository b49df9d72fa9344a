//! Points and scalars of a curve's prime-order group, for building protocols.
//!
//! Either may be secret, so both are wiped when dropped and neither is printed. Operands on
//! different curves give [`Error::CurveMismatch`](crate::Error::CurveMismatch).

use crate::curve::{Curve, MAX_POINT_SIZE, MAX_SCALAR_SIZE};
use crate::error::{infallible, set_up};
use crate::generated as raw;
use crate::random::Random;
use crate::secret::Secret;
use crate::{Bytes, Result};

/// An element of the group.
#[derive(Clone, Debug)]
pub struct Point(pub(crate) Secret<raw::Point>);

impl Point {
    /// The curve's generator.
    pub fn generator(curve: &'static Curve) -> Self {
        Self(Secret::new(|point| raw::point_generator(point, Some(curve))))
    }

    /// A multiple of the generator, in constant time, and faster than by [`Self::multiply`].
    pub fn multiply_generator(scalar: &Scalar) -> Self {
        Self(infallible(Secret::try_new(|point| raw::point_multiply_generator(point, &scalar.0))))
    }

    /// Reads a point, and checks that it is on the curve and has the group's order, so the identity
    /// is refused. Weierstrass curves also read the compressed form.
    pub fn from_bytes(curve: &'static Curve, bytes: &[u8]) -> Result<Self> {
        Secret::try_new(|point| raw::point_decode(point, Some(curve), bytes)).map(Self)
    }

    /// 04, x and y, or x alone on a Montgomery curve. The point at infinity is one zero.
    pub fn to_bytes(&self) -> Bytes<MAX_POINT_SIZE> {
        infallible(Bytes::up_to(|bytes, written| raw::point_encode(bytes, written, &self.0)))
    }

    /// 02 or 03 and x, on a Weierstrass curve. The point at infinity is one zero.
    pub fn to_compressed_bytes(&self) -> Result<Bytes<MAX_POINT_SIZE>> {
        Bytes::up_to(|bytes, written| raw::point_encode_compressed(bytes, written, &self.0))
    }

    /// The curve that the point is on.
    pub fn curve(&self) -> &'static Curve {
        set_up(self.0.curve)
    }

    /// The sum. Montgomery curves, whose points have no y, do not have this.
    pub fn add(&self, other: &Self) -> Result<Self> {
        self.0.changed(|point| raw::point_add(point, &other.0)).map(Self)
    }

    /// The inverse in the group.
    pub fn negate(&self) -> Result<Self> {
        self.0.changed(raw::point_negate).map(Self)
    }

    /// A multiple, in constant time.
    pub fn multiply(&self, scalar: &Scalar) -> Result<Self> {
        self.0.changed(|point| raw::point_multiply(point, &scalar.0)).map(Self)
    }

    /// Whether the point is the group's identity.
    pub fn is_identity(&self) -> bool {
        raw::point_is_identity(&self.0)
    }
}

impl PartialEq for Point {
    fn eq(&self, other: &Self) -> bool {
        raw::point_equal(&self.0, &other.0)
    }
}

impl Eq for Point {}

/// A number modulo the group's order.
#[derive(Clone, Debug)]
pub struct Scalar(pub(crate) Secret<raw::Scalar>);

impl Scalar {
    /// Draws a uniform scalar that is not zero, from the system's generator.
    #[cfg(feature = "getrandom")]
    pub fn generate(curve: &'static Curve) -> Result<Self> {
        Self::generate_with(curve, &mut crate::random::SystemRandom)
    }

    /// Draws a uniform scalar that is not zero.
    pub fn generate_with(curve: &'static Curve, random: &mut dyn Random) -> Result<Self> {
        Secret::try_new(|scalar| raw::scalar_generate(scalar, Some(curve), random)).map(Self)
    }

    /// Reads [`Curve::scalar_size`] big-endian bytes, and refuses a number not below the order.
    pub fn from_bytes(curve: &'static Curve, bytes: &[u8]) -> Result<Self> {
        Secret::try_new(|scalar| raw::scalar_decode(scalar, Some(curve), bytes)).map(Self)
    }

    /// Reduces a big-endian number of any length modulo the order.
    pub fn reduce(curve: &'static Curve, bytes: &[u8]) -> Self {
        Self(Secret::new(|scalar| raw::scalar_reduce(scalar, Some(curve), bytes)))
    }

    /// [`Curve::scalar_size`] big-endian bytes.
    pub fn to_bytes(&self) -> Bytes<MAX_SCALAR_SIZE> {
        Bytes::exact(self.curve().scalar_size(), |bytes| raw::scalar_encode(bytes, &self.0))
    }

    /// The curve whose order is the modulus.
    pub fn curve(&self) -> &'static Curve {
        set_up(self.0.curve)
    }

    /// The sum.
    pub fn add(&self, other: &Self) -> Result<Self> {
        self.0.changed(|scalar| raw::scalar_add(scalar, &other.0)).map(Self)
    }

    /// The difference.
    pub fn subtract(&self, other: &Self) -> Result<Self> {
        self.0.changed(|scalar| raw::scalar_subtract(scalar, &other.0)).map(Self)
    }

    /// The product.
    pub fn multiply(&self, other: &Self) -> Result<Self> {
        self.0.changed(|scalar| raw::scalar_multiply(scalar, &other.0)).map(Self)
    }

    /// The inverse. Zero has none.
    pub fn invert(&self) -> Result<Self> {
        self.0.changed(raw::scalar_invert).map(Self)
    }
}
