// Swift's versions of src/base/primitives.h. Copying and clearing are methods of Buffer.

#if canImport(Darwin)
import Darwin
#elseif canImport(Musl)
import Musl
#else
import Glibc
#endif

@inline(__always)
func wipeMemory(_ start: UnsafeMutableRawPointer, _ byteCount: Int) {
    #if canImport(Darwin)
    memset_s(start, byteCount, 0, byteCount)
    #else
    explicit_bzero(start, byteCount)
    #endif
}

/// Clears a number, or a struct of numbers, in a way that the compiler keeps.
@inline(__always)
func wipe<Value>(_ value: inout Value) {
    withUnsafeMutablePointer(to: &value) { wipeMemory($0, MemoryLayout<Value>.size) }
}

/// Always zero. The optimiser cannot know that, because another module could change it.
@usableFromInline nonisolated(unsafe) var opaqueZero: UInt32 = 0

/// All ones for 1 and zero for 0. Hides the bit, so the compiler cannot make a branch of it.
@inline(__always)
func mask32(_ bit: UInt32) -> UInt32 {
    0 &- (bit ^ opaqueZero)
}

@inline(__always)
func mask64(_ bit: UInt32) -> UInt64 {
    0 &- UInt64(bit ^ opaqueZero)
}

/// Marks a value computed from secrets as public, so that code may branch on it.
@inline(__always)
func declassify(_ value: UInt32) -> UInt32 {
    value
}

/// Marks bytes computed from secrets as public.
@inline(__always)
func declassifyBytes(_: Bytes, _: Int) {}

@inline(__always)
func multiply32(_ a: UInt32, _ b: UInt32) -> UInt64 {
    UInt64(a) &* UInt64(b)
}

@inline(__always)
func multiplySigned32(_ a: Int32, _ b: Int32) -> Int64 {
    Int64(a) &* Int64(b)
}

/// One instruction, where `Int128(a) &* Int128(b)` would be three multiplications.
@inline(__always)
func wideProduct(_ a: Int64, _ b: Int64) -> Int128 {
    let (high, low) = a.multipliedFullWidth(by: b)
    return (Int128(high) &<< 64) | Int128(low)
}

@inline(__always)
func rotateRight32(_ x: UInt32, _ count: UInt32) -> UInt32 {
    (x &>> count) | (x &<< (32 &- count))
}

@inline(__always)
func rotateRight64(_ x: UInt64, _ count: UInt32) -> UInt64 {
    (x &>> UInt64(count)) | (x &<< UInt64(64 &- count))
}

@inline(__always)
func loadBE32(_ bytes: Bytes) -> UInt32 {
    loadLE32(bytes).byteSwapped
}

@inline(__always)
func loadLE32(_ bytes: Bytes) -> UInt32 {
    bytes.prefix(4).raw.loadUnaligned(as: UInt32.self).littleEndian
}

@inline(__always)
func loadBE64(_ bytes: Bytes) -> UInt64 {
    loadLE64(bytes).byteSwapped
}

@inline(__always)
func loadLE64(_ bytes: Bytes) -> UInt64 {
    bytes.prefix(8).raw.loadUnaligned(as: UInt64.self).littleEndian
}

@inline(__always)
func storeBE32(_ r: Bytes, _ x: UInt32) {
    storeLE32(r, x.byteSwapped)
}

@inline(__always)
func storeLE32(_ r: Bytes, _ x: UInt32) {
    r.prefix(4).raw.storeBytes(of: x.littleEndian, as: UInt32.self)
}

@inline(__always)
func storeBE64(_ r: Bytes, _ x: UInt64) {
    storeLE64(r, x.byteSwapped)
}

@inline(__always)
func storeLE64(_ r: Bytes, _ x: UInt64) {
    r.prefix(8).raw.storeBytes(of: x.littleEndian, as: UInt64.self)
}
