use core::fmt;

pub use crate::generated::Error;

/// The result of every call that can fail. A failure leaves the call's outputs as they were.
pub type Result<T> = core::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for Error {}

/// For a call that fails only on a wrong size or a key that is not set up, which the facade's types
/// rule out.
#[track_caller]
pub(crate) fn infallible<T>(result: Result<T>) -> T {
    result.expect("the types rule this out")
}

/// The curve, scheme or hash of a key or context, all of which are set up when they are made.
#[track_caller]
pub(crate) fn set_up<T>(descriptor: Option<T>) -> T {
    infallible(descriptor.ok_or(Error::InvalidState))
}
