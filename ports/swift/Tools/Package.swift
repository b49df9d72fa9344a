// swift-tools-version: 6.0
// The driver, example, benchmark and tests. As a package of their own, they see only the public API.
import PackageDescription

let package = Package(
    name: "MoteTools",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "Mote", path: "../../..")],
    targets: [
        .executableTarget(name: "bench", dependencies: ["Mote"]),
        .executableTarget(name: "driver", dependencies: ["Mote"]),
        .executableTarget(name: "example", dependencies: ["Mote"]),
        .testTarget(name: "MoteTests", dependencies: ["Mote"]),
    ]
)
