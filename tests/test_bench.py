"""The benchmark runs, and its report computes the right ratios. No time is asserted."""

from bench import report
from tests.harness import build, run

# A machine half as fast as the reference.
C_TIMES = report.parse(
    "xdh/curve25519\tmote\t82\nxdh/curve25519\tlibsodium\t68.6\n"
    "sha256/16KiB\tmote\t20\nsha256/16KiB\tmote-portable\t200\n"
)


def table(language, times):
    return [" ".join(" ".join(row).split()) for row in report.rows(language, times, C_TIMES)][1:]


def test_figures_are_scaled_to_the_machine():
    assert table("c", C_TIMES) == [
        "xdh/curve25519 82.0 68.6 0.84x 328 4.00x 86.0 met",
        "sha256/16KiB 20.0 178 8.90x 20.6 met",
        "sha256/16KiB portable 200 178 0.89x 100 MISSED",
    ]


def test_a_target_may_be_a_multiple_of_portable_c():
    times = report.parse("xdh/curve25519\tmote\t124\nsha256/16KiB\tmote\t299\n")
    assert table("swift", times) == ["xdh/curve25519 124 123 MISSED", "sha256/16KiB 299 300 met"]


def test_every_library_is_timed():
    run("scripts/setup", "bench")
    times = report.parse(run(build("c", "bench") / "bench/bench", "/curve25519", "sha256/64B"))
    for operation in "xdh/curve25519", "sha256/64B":
        assert set(times[operation]) == {"mote", "libsodium", "openssl", "bearssl", "mbedtls"}
