// Large tables are written as text and read on first use, since the compiler is slow on long array
// literals.

extension Bytes {
    /// Pairs of hexadecimal digits, with any white space between them.
    @inline(never)
    init(hex: String) {
        let digits = hex.compactMap(\.hexDigitValue)
        let pairs = stride(from: 0, to: digits.count, by: 2)
        self.init(constant: pairs.map { UInt8(16 * digits[$0] + digits[$0 + 1]) })
    }

    /// The characters of a C string, and zeros up to the count.
    @inline(never)
    init(text: String, count: Int) {
        self.init(constant: Array(text.utf8) + repeatElement(0, count: count - text.utf8.count))
    }

    /// The characters before the first zero.
    var text: String {
        let all = UnsafeBufferPointer(start: start, count: count)
        return String(decoding: all.prefix { $0 != 0 }, as: UTF8.self)
    }
}

extension Buffer {
    /// Field elements, from their limbs in signed hexadecimal.
    init(limbs text: String) {
        let limbs = readLimbs(text)
        let count = limbs.count * MemoryLayout<Int64>.stride / MemoryLayout<Element>.stride
        self.init(start: limbs.raw.bindMemory(to: Element.self, capacity: count), count: count)
    }
}

@inline(never)
private func readLimbs(_ text: String) -> Buffer<Int64> {
    let words = text.utf8.split { $0 <= UInt8(ascii: " ") }
    return Buffer(constant: words.map { Int64(Substring($0), radix: 16)! })
}
