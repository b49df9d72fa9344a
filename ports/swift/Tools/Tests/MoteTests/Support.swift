import Mote
import XCTest

let message = Array("a message of some length".utf8)
let nonce = [UInt8](repeating: 7, count: AESKey.nonceSize)
let seed = [UInt8](repeating: 0xa7, count: 32)

func assertThrows<Value>(
    _ expected: MoteError, _ call: @autoclosure () throws -> Value,
    file: StaticString = #filePath, line: UInt = #line
) {
    XCTAssertThrowsError(try call(), file: file, line: line) {
        XCTAssertEqual($0 as? MoteError, expected, file: file, line: line)
    }
}
