use std::time::UNIX_EPOCH;

/// The system's time in seconds since 1970, as [`mpin`](crate::mpin) and [`x509`](crate::x509) take
/// it. A clock that is set earlier gives 0.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}
