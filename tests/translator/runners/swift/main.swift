import Foundation

let input = try Bytes(constant: Array(Data(contentsOf: URL(fileURLWithPath: "input"))))
let output = Bytes(constant: Array(repeating: 0, count: input.count * corpusExpansion))
corpusRun(output, input)
try Data(bytes: output.start, count: output.count).write(to: URL(fileURLWithPath: "output"))
