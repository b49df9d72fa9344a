import Mote

extension Request {
    fileprivate func bundle() throws -> X509Bundle { try X509Bundle(der: bytes()) }

    /// The options, and then the roots.
    fileprivate func validator() throws -> X509Validator {
        let (time, hasNoClock) = try (UnixTime(number()), number() != 0)
        let (purposes, usage) = try (UInt32(clamping: number()), UInt32(clamping: number()))
        // X509Time rules out a time with no clock. Unknown bits get C's error for it, in its turn.
        let isContradictory = hasNoClock && time != 0
        return try X509Validator(
            roots: bundle(), time: hasNoClock ? .unchecked : .at(time),
            purposes: X509Purposes(rawValue: purposes),
            keyUsage: X509KeyUsage(rawValue: isContradictory ? .max : usage))
    }
}

private func lines(_ label: String, name: X509Field) -> [String] {
    ["\(label) \(name)"] + name.attributes.map { "attribute \($0.oid) \($0.value.text)" }
}

private func lines(of certificate: X509Certificate) -> [String] {
    let parts: [[String]] = [
        [
            "version \(certificate.version)",
            "serial \(certificate.serial)",
            "signature-algorithm \(certificate.signatureAlgorithm)",
        ],
        lines("issuer", name: certificate.issuer),
        lines("subject", name: certificate.subject),
        [
            "not-before \(certificate.notBefore)",
            "not-after \(certificate.notAfter)",
            "key-algorithm \(certificate.keyAlgorithm)",
            "public-key \(certificate.publicKey)",
            "ca \(certificate.isCA ? 1 : 0)",
            "path-length \(certificate.pathLength ?? -1)",
            "key-usage \(certificate.keyUsage.map { Int($0.rawValue) } ?? -1)",
            "purposes \(certificate.purposes.rawValue)",
            "name-constraints \(certificate.nameConstraints == nil ? 0 : 1)",
            "unknown-critical \(certificate.hasUnknownCriticalExtension ? 1 : 0)",
        ],
        certificate.extendedKeyUsage.map { "purpose \($0)" },
        certificate.alternativeNames.map { "\($0.kind) \($0)" },
    ]
    return Array(parts.joined())
}

let x509Operations: [Operation] = [
    Operation("x509-verify") { r in
        let time = try UnixTime(r.number())
        try X509Validator(roots: r.bundle(), time: .at(time))
            .verifyChain(r.bytes(), intermediates: X509Bundle(der: Array(r.rest(r.bytes).joined())))
        return []
    },
    Operation("x509-check") { r in
        try r.validator().verifyChain(r.bytes(), intermediates: r.bundle())
        return []
    },
    Operation("x509-check-host") { r in
        let host = try String(decoding: r.bytes(), as: UTF8.self)
        try r.validator().verify(r.bytes(), host: host, intermediates: r.bundle())
        return []
    },
    Operation("x509-import") { r in
        let bundle = try X509Bundle(file: r.bytes())
        return try [bundle.der, String(bundle.certificates().count)]
    },
    Operation("x509-fields") { r in
        let text = try lines(of: X509Certificate(der: r.bytes())).map { $0 + "\n" }.joined()
        return [Array(text.utf8)]
    },
]
