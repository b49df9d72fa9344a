import MoteCore

/// What a certificate says. None of it can be trusted until an `X509Validator` has accepted it.
public struct X509Certificate: Equatable, Sendable {
    /// The whole certificate.
    public let der: [UInt8]
    private let parsed: MoteCore.X509Certificate

    /// Reads one DER certificate of up to 64 KiB. `X509Bundle` reads PEM.
    public init(der: some ByteCollection) throws {
        var parsed = MoteCore.X509Certificate()
        try check(withBytes(der) { x509Parse(&parsed, $0) })
        self.parsed = parsed
        self.der = Array(der)
    }

    /// 1, 2 or 3.
    public var version: Int { Int(parsed.version) }

    /// Big-endian and signed, as the certificate has it.
    public var serial: X509Field { field(parsed.serial) }

    /// The object identifier of the issuer's algorithm.
    public var signatureAlgorithm: X509Field { field(parsed.signatureAlgorithm) }

    /// The issuer's distinguished name.
    public var issuer: X509Field { field(parsed.issuer) }

    /// The subject's distinguished name.
    public var subject: X509Field { field(parsed.subject) }

    /// The first second at which the certificate is valid.
    public var notBefore: UnixTime { parsed.notBefore }

    /// The last second at which the certificate is valid.
    public var notAfter: UnixTime { parsed.notAfter }

    /// The object identifier of the subject's kind of key.
    public var keyAlgorithm: X509Field { field(parsed.keyAlgorithm) }

    /// A SubjectPublicKeyInfo, whose bytes `KeyInfo` and the public keys read as a file.
    public var publicKey: X509Field { field(parsed.publicKey) }

    /// Whether the subject is a certificate authority.
    public var isCA: Bool { parsed.isCA }

    /// How many intermediates may stand below this certificate, if it says.
    public var pathLength: Int? { parsed.hasPathLength ? Int(clamping: parsed.pathLength) : nil }

    /// What the key may do, if the certificate says.
    public var keyUsage: X509KeyUsage? {
        parsed.hasKeyUsage ? X509KeyUsage(rawValue: parsed.keyUsage) : nil
    }

    /// What the certificate is for. If it has no extended key usage, or allows any, that is all but
    /// time stamping and OCSP signing.
    public var purposes: X509Purposes { X509Purposes(rawValue: parsed.purposes) }

    /// The object identifiers of the extended key usage.
    public var extendedKeyUsage: [X509Field] { items(of: parsed.extendedKeyUsage) }

    /// The subject's other names. One of a form that has no kind is its whole DER, as bytes.
    public var alternativeNames: [X509Field] { items(of: parsed.alternativeNames) }

    /// The name constraints, if there are any.
    public var nameConstraints: X509Field? {
        parsed.nameConstraints.size > 0 ? field(parsed.nameConstraints) : nil
    }

    /// Whether it has a critical extension that Mote does not know, and so cannot be valid.
    public var hasUnknownCriticalExtension: Bool { parsed.hasUnknownCriticalExtension }

    /// Whether the certificates are the same.
    public static func == (a: Self, b: Self) -> Bool { a.der == b.der }

    private func field(_ place: MoteCore.X509Field) -> X509Field {
        X509Field(place: place, der: der)
    }

    private func items(of list: MoteCore.X509Field) -> [X509Field] {
        walk(der, from: MoteCore.X509Field()) { x509NextItem(&$0, list, $1) }.map(field)
    }
}

/// Every place at which one of the library's cursors stops.
func walk<Cursor>(_ der: [UInt8], from start: Cursor, next: (inout Cursor, Bytes) -> Bool)
    -> [Cursor]
{
    withBytes(der) { der in
        var (cursor, stops) = (start, [Cursor]())
        while next(&cursor, der) {
            stops.append(cursor)
        }
        return stops
    }
}

/// A part of a certificate.
public struct X509Field: CustomStringConvertible, Sendable {
    fileprivate let place: MoteCore.X509Field
    fileprivate let der: [UInt8]

    /// What the field holds, and so what its text is.
    public var kind: X509Kind { place.kind }

    /// The field, as the certificate has it.
    public var bytes: [UInt8] { Array(der[place.start...].prefix(place.size)) }

    /// The field as text. In every kind but `string`, a character that could control a terminal is
    /// escaped as a backslash and hex.
    public var text: String {
        // The library refuses only a field that is not this certificate's.
        let utf8 = withBytes(der) { der in
            try! [UInt8](capacity: x509TextExpansion * place.size) { x509Text($0, &$1, place, der) }
        }
        return String(decoding: utf8, as: UTF8.self)
    }

    /// The text, in a form that is safe to print whatever its kind.
    public var description: String {
        kind == .string ? text.unicodeScalars.map { $0.escaped(asASCII: true) }.joined() : text
    }

    /// The attributes of a distinguished name, in the certificate's order. Other kinds have none.
    public var attributes: [(oid: X509Field, value: X509Field)] {
        guard kind == .name else { return [] }
        return walk(der, from: X509Attribute()) { x509NextAttribute(&$0, place, $1) }.map {
            (Self(place: $0.oid, der: der), Self(place: $0.value, der: der))
        }
    }
}

/// What a key may do.
public struct X509KeyUsage: OptionSet, Sendable {
    /// The bits, as in C.
    public let rawValue: UInt32

    /// Validation refuses a bit that has no name.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Verifying signatures, other than on certificates and revocation lists.
    public static let digitalSignature = Self(x509UsageDigitalSignature)
    /// Verifying signatures that the signer may not deny.
    public static let contentCommitment = Self(x509UsageContentCommitment)
    /// Encrypting keys.
    public static let keyEncipherment = Self(x509UsageKeyEncipherment)
    /// Encrypting other data.
    public static let dataEncipherment = Self(x509UsageDataEncipherment)
    /// Agreeing keys.
    public static let keyAgreement = Self(x509UsageKeyAgreement)
    /// Verifying certificates.
    public static let certificateSigning = Self(x509UsageCertificateSigning)
    /// Verifying revocation lists.
    public static let crlSigning = Self(x509UsageCRLSigning)
    /// Only encrypting, with an agreed key.
    public static let encipherOnly = Self(x509UsageEncipherOnly)
    /// Only decrypting, with an agreed key.
    public static let decipherOnly = Self(x509UsageDecipherOnly)
}

/// What a certificate is for, as an extended key usage lists it.
public struct X509Purposes: OptionSet, Sendable {
    /// The bits, as in C.
    public let rawValue: UInt32

    /// Validation refuses a bit that has no name.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// A TLS server.
    public static let server = Self(x509PurposeServer)
    /// A TLS client.
    public static let client = Self(x509PurposeClient)
    /// Signing programs.
    public static let codeSigning = Self(x509PurposeCodeSigning)
    /// Protecting email.
    public static let email = Self(x509PurposeEmail)
    /// Signing time stamps.
    public static let timeStamping = Self(x509PurposeTimeStamping)
    /// Signing OCSP responses.
    public static let ocspSigning = Self(x509PurposeOCSPSigning)
}

extension OptionSet where RawValue == UInt32 {
    fileprivate init(_ bit: Int) {
        self.init(rawValue: UInt32(bit))
    }
}
