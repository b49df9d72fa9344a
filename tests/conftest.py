"""Fixtures and options for all tests. See docs/testing.md."""

import functools
import os
from collections import Counter

import pytest

from tests.harness import BUILDS, PORTS, Driver, builds, seeded

DRIVERS = [*builds("driver"), *PORTS]


def pytest_addoption(parser):
    parser.addoption(
        "--target",
        action="append",
        choices=[*BUILDS, *PORTS],
        help="test only this C build or port; may be repeated",
    )
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_generate_tests(metafunc):
    if "driver" in metafunc.fixturenames:
        metafunc.parametrize("target", DRIVERS)


def pytest_itemcollected(item):
    if "target" in item.fixturenames:
        item.add_marker("on_target")


def pytest_collection_modifyitems(config, items):
    chosen, with_slow = config.getoption("target"), config.getoption("slow")

    def is_wanted(item):
        target = item.callspec.params.get("target") if hasattr(item, "callspec") else None
        if chosen and target and target not in chosen:
            return False
        is_slow_build = BUILDS.get(target, "").startswith("slow-") and not chosen
        return with_slow or not (is_slow_build or item.get_closest_marker("slow"))

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.fixture(scope="session")
def driver_for():
    """Gives the driver of a target, which runs until the session ends."""
    started = []

    @functools.cache
    def get(target):
        started.append(Driver(target))
        return started[-1]

    yield get
    statuses = {driver.target: driver.stop() for driver in started}
    assert not any(statuses.values()), statuses


@pytest.fixture
def driver(target, driver_for):
    """Each C build and port in turn."""
    return driver_for(target)


@pytest.fixture
def rng(request):
    """A generator seeded by the test's name and $MOTE_SEED, and so the same for every target."""
    return seeded(request.node.originalname)


def count_results(config):
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    return Counter({outcome: len(reports) for outcome, reports in stats.items()})


def pytest_sessionfinish(session):
    if os.environ.get("CI") == "true" and count_results(session.config)["skipped"]:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_unconfigure(config):
    if hasattr(config, "workerinput") or config.option.help or config.option.collectonly:
        return
    counts = count_results(config)
    failed, skipped = counts["failed"] + counts["error"], counts["skipped"]
    if os.environ.get("CI") == "true":
        failed, skipped = failed + skipped, 0
    print(f"{counts['passed']} passed, {failed} failed, {skipped} skipped")
