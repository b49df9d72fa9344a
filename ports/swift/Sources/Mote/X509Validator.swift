import MoteCore

/// DER certificates, one after another: a set of roots, or of intermediates.
public struct X509Bundle: Sendable {
    /// The certificates, joined.
    public let der: [UInt8]

    /// Takes joined DER certificates as they are. They are checked when they are used.
    public init(der: some ByteCollection = [UInt8]()) {
        self.der = Array(der)
    }

    /// Reads a DER or PEM file of up to 4 MiB. Other PEM blocks and text are passed over.
    public init(file: some ByteCollection) throws {
        der = try withBytes(file) { file in
            try [UInt8](capacity: min(file.count, x509BundleLimitKib * 1024)) {
                x509BundleImport($0, &$1, file)
            }
        }
    }

    /// Reads each certificate.
    public func certificates() throws -> [X509Certificate] {
        try walk(der, from: MoteCore.X509Field(), next: x509NextCertificate).map {
            try X509Certificate(der: der[$0.start...].prefix($0.size))
        }
    }
}

/// When a chain must be valid.
public enum X509Time: Sendable {
    /// By the system's clock, at each validation.
    case now
    /// At this time, which is above 0.
    case at(UnixTime)
    /// For a device with no clock: no date is checked, so an expired certificate passes.
    case unchecked
}

/// Validates chains by RFC 5280, with every algorithm that Mote has. Revocation is not checked.
public struct X509Validator: Sendable {
    /// The trusted certificates.
    public var roots: X509Bundle
    /// When every certificate of a chain must be valid.
    public var time: X509Time
    /// What every certificate of a chain must allow.
    public var purposes: X509Purposes
    /// What the leaf's key must be allowed to do.
    public var keyUsage: X509KeyUsage

    /// Says what to trust, and what a chain must be good for.
    public init(
        roots: X509Bundle, time: X509Time = .now, purposes: X509Purposes = [],
        keyUsage: X509KeyUsage = []
    ) {
        self.roots = roots
        self.time = time
        self.purposes = purposes
        self.keyUsage = keyUsage
    }

    /// Throws unless a valid chain leads from a DER certificate to a root, and the certificate is
    /// for this DNS name or IP address (RFC 9525). With no purposes set, the purpose is `server`.
    public func verify(
        _ leaf: some ByteCollection, host: String, intermediates: X509Bundle = X509Bundle()
    ) throws {
        try withBytes(leaf, intermediates.der, roots.der) { leaf, others, roots in
            try check(
                withBytes(host.utf8) {
                    x509VerifyHost(x509AllAlgorithms, options, $0, leaf, others, roots)
                })
        }
    }

    /// Throws unless a valid chain leads from a DER certificate to a root. No name is checked.
    public func verifyChain(_ leaf: some ByteCollection, intermediates: X509Bundle = X509Bundle())
        throws
    {
        try withBytes(leaf, intermediates.der, roots.der) {
            try check(x509Verify(x509AllAlgorithms, options, $0, $1, $2))
        }
    }

    private var options: X509Options {
        var options = X509Options()
        switch time {
        case .now: options.time = currentUnixTime()
        case .at(let seconds): options.time = seconds
        case .unchecked: options.hasNoClock = true
        }
        options.purposes = purposes.rawValue
        options.keyUsage = keyUsage.rawValue
        return options
    }
}
