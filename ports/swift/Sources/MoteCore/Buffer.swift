/// Elements that belong to someone else: a C array, or a pointer into one.
///
/// Every access is checked against the bounds, in optimised builds too. A buffer does not say
/// whether it may be written to; the C source does, and its compiler has checked that.
package struct Buffer<Element>: @unchecked Sendable {
    package let start: UnsafeMutablePointer<Element>
    package let count: Int

    @inline(__always)
    package init(start: UnsafeMutablePointer<Element>, count: Int) {
        self.start = start
        self.count = count
    }

    /// An empty buffer, whose address is aligned and never read.
    package init() {
        self.init(start: UnsafeMutablePointer(bitPattern: 64)!, count: 0)
    }

    /// A table that lasts as long as the program.
    @inline(never)
    init(constant elements: [Element]) {
        self.init(start: .allocate(capacity: elements.count), count: elements.count)
        start.initialize(from: elements, count: count)
    }

    @inline(__always)
    subscript(index: Int) -> Element {
        unsafeAddress { UnsafePointer(address(index)) }
        nonmutating unsafeMutableAddress { address(index) }
    }

    @inline(__always)
    subscript(from offset: Int) -> Self {
        precondition(UInt(bitPattern: offset) <= UInt(bitPattern: count))
        return Self(start: start + offset, count: count &- offset)
    }

    @inline(__always)
    subscript(from offset: Int, count length: Int) -> Self {
        self[from: offset].prefix(length)
    }

    @inline(__always)
    func prefix(_ length: Int) -> Self {
        precondition(UInt(bitPattern: length) <= UInt(bitPattern: count))
        return Self(start: start, count: length)
    }

    /// An element that is itself an array, or a struct that is used in place.
    @inline(__always)
    func at(_ index: Int) -> Element.View where Element: InPlace {
        Element.view(of: address(index))
    }

    @inline(__always)
    private func address(_ index: Int) -> UnsafeMutablePointer<Element> {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
        return start + index
    }

    @inline(__always)
    var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(start) }

    @inline(__always)
    private var byteCount: Int { count &* MemoryLayout<Element>.stride }

    @inline(__always)
    func copy(from source: Self, count length: Int) {
        raw.copyMemory(from: source.prefix(length).raw, byteCount: prefix(length).byteCount)
    }

    @inline(__always)
    func clear() {
        raw.initializeMemory(as: UInt8.self, repeating: 0, count: byteCount)
    }

    /// Clears the elements in a way that the compiler keeps.
    @inline(__always)
    package func wipe() {
        wipeMemory(raw, byteCount)
    }
}

/// A buffer of bytes.
package typealias Bytes = Buffer<UInt8>
