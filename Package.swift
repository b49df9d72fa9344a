// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Mote",
    // These are the first versions with Int128.
    platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
    products: [.library(name: "Mote", targets: ["Mote"])],
    targets: [
        .target(name: "MoteCore", path: "ports/swift/Sources/MoteCore"),
        .target(name: "Mote", dependencies: ["MoteCore"], path: "ports/swift/Sources/Mote"),
    ]
)
