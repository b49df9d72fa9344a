// Curve, Hash, EdDSAScheme, MoteError and the plain enums are generated from the C headers.
@_exported import MoteCore

extension MoteError: CustomStringConvertible {
    /// The error's name, the same in every language: "invalid-point".
    public var name: String { rawValue }

    /// The name and the message.
    public var description: String { "\(name): \(message)" }
}

func check(_ status: Status) throws {
    if let error = status.error {
        throw error
    }
}

/// For a call whose every cause of failure the facade's types rule out.
func expectSuccess(_ status: Status) {
    precondition(status == .ok, "a bug in Mote: \(status)")
}
