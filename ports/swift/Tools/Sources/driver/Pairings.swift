import Mote

extension Request {
    fileprivate func scalar(_ pairing: Pairing) throws -> Scalar {
        try Scalar(curve: pairing.curve, reducing: bytes())
    }

    fileprivate func g1(_ pairing: Pairing) throws -> Point {
        let (curve, bytes) = try (pairing.curve, bytes())
        return try bytes.isEmpty ? Point(generatorOf: curve) : Point(curve: curve, bytes: bytes)
    }

    fileprivate func g2(_ pairing: Pairing) throws -> G2Point {
        let bytes = try bytes()
        return try bytes.isEmpty
            ? G2Point(generatorOf: pairing) : G2Point(pairing: pairing, bytes: bytes)
    }

    fileprivate func gt(_ pairing: Pairing) throws -> GTElement {
        try GTElement(pairing: pairing, bytes: bytes())
    }
}

let pairingOperations: [Operation] = [
    Operation("pairing") { r in
        let pairing = try r.pairing()
        return try [GTElement(pairing: r.g1(pairing), r.g2(pairing)).bytes]
    },
    Operation("pairing-product") { r in
        let pairing = try r.pairing()
        var (product, plainCount) = try (PairingProduct(pairing), r.number())
        while !r.isFinished {
            let (k, p, q) = try (r.scalar(pairing), r.g1(pairing), r.g2(pairing))
            try plainCount > 0 ? product.add(k * p, q) : product.add(k * p, PreparedG2Point(q))
            plainCount -= 1
        }
        return [product.result().bytes]
    },
    Operation("g2-mul") { r in
        let pairing = try r.pairing()
        return try [(r.scalar(pairing) * r.g2(pairing)).bytes()]
    },
    Operation("g2-subtract") { r in
        let pairing = try r.pairing()
        let (a, b) = try (r.g2(pairing), r.g2(pairing))
        let difference = try a - b
        return try [
            a == b ? "equal" : "unequal",
            difference.isIdentity ? "identity" : difference.bytes().answer,
        ]
    },
    Operation("gt-power") { r in
        let pairing = try r.pairing()
        let exponent = try r.scalar(pairing)
        return try [r.gt(pairing).power(exponent).bytes]
    },
    Operation("gt-divide") { r in
        let pairing = try r.pairing()
        let (a, b) = try (r.gt(pairing), r.gt(pairing))
        let quotient = try a * b.inverse()
        return [a == b ? "equal" : "unequal", quotient.isOne ? "identity" : quotient.bytes.answer]
    },
    Operation("pairing-check") { r in
        guard try r.pairing() == .altBn128 else { throw Unsupported() }
        return try [Pairing.eip197Check(r.bytes()) ? "1" : "0"]
    },
    Operation("hash-to-curve") { r in
        let (suite, tag, message) = try (r.word(), r.bytes(), r.bytes())
        return switch suite {
        case "p256": try [HashToCurve.p256(message, tag: tag).bytes]
        case "bls12-381-g1": try [HashToCurve.bls12x381G1(message, tag: tag).zcashBytes()]
        case "bls12-381-g2": try [HashToCurve.bls12x381G2(message, tag: tag).zcashBytes()]
        default: throw Unsupported()
        }
    },
    Operation("zcash-g1") { try [Point(zcashVartime: $0.bytes()).bytes] },
    Operation("zcash-g2") { try [G2Point(zcashVartime: $0.bytes()).bytes()] },
]
