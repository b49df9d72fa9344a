#if canImport(Darwin)
import Darwin
#elseif canImport(Musl)
import Musl
#else
import Glibc
#endif

/// Seconds since 1970 began in UTC.
public typealias UnixTime = Int64

/// The system's clock, which M-Pin's server and X.509 use unless they are given a time.
public func currentUnixTime() -> UnixTime {
    UnixTime(time(nil))
}
