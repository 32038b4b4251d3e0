"""The built site under its production headers, and pages that fail a test on any error."""

import os
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import SHIFT_CLOCK, Problems, serve
from tests.conftest import SEED
from wartable import chromium
from wartable.bundler.assemble import build_site
from wartable.bundler.sources import installed_sources
from wartable.bundler.toolchain import Toolchain
from wartable.online.loopback import LoopbackRelay, running_relay

# Each new profile would start two renderers for an address bar that nobody sees. The last such
# flag counts, so this one repeats what the tests need of Playwright's own.
FEATURES_OFF = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,ThirdPartyStoragePartitioning,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
# Most pages live for seconds, and optimising their WebAssembly costs as much as the rest of a test.
QUICK_COMPILER = "--js-flags=--liftoff-only"
# New games get the same dice on every run, and other dice on each device and at each page load.
SEEDED_ENTROPY = """(device => {
    let loads = 0;
    try { sessionStorage.loads = loads = Number(sessionStorage.loads ?? 0) + 1; } catch {}
    let state = 1000 * device + loads;
    const byte = () => (state = Math.imul(state, 1664525) + 1013904223 | 0) >>> 24;
    crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(byte)), bytes);
})"""
# The day decides the daily battles and puzzles, so a test begins at the same time on every run.
START = datetime(2026, 12, 30, 10, tzinfo=UTC)


def pytest_collection_modifyitems(items):
    """Or one worker might begin a long test just as the others run out."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """Read-only: all tests share it, across xdist's workers too."""
    own = tmp_path_factory.getbasetemp()
    shared = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    if not shared.exists():
        build_site(own / "building")
        try:
            (own / "building").rename(shared)
        except OSError:
            assert shared.is_dir()  # Another worker finished first.
    return shared


@pytest.fixture(scope="session")
def site_url(site_dir):
    """Ends in a slash."""
    with serve(site_dir) as host:
        yield host.url


@pytest.fixture
def relay():
    with running_relay() as relay:
        yield relay


@pytest.fixture
def site(relay, tmp_path, problems):
    """Of its two relays, one is never up."""
    problems.allow("WebSocket connection to")
    build_site(tmp_path / "site", relays=(LoopbackRelay().url, relay.url))
    with serve(tmp_path / "site") as host:
        yield host


@pytest.fixture
def site_with_four_relays(tmp_path):
    """As by default. The allowance of one would make the players wait."""
    with ExitStack() as stack:
        relays = tuple(stack.enter_context(running_relay()).url for _ in range(4))
        build_site(tmp_path / "site", relays=relays)
        host = stack.enter_context(serve(tmp_path / "site"))
        host.relays = relays
        yield host


@pytest.fixture(scope="session")
def browser():
    # Without a graphics card, Chromium would emulate one.
    flags = FEATURES_OFF, QUICK_COMPILER, "--disable-gpu"
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright, *flags, shell_will_do=True) as browser,
    ):
        yield browser


@pytest.fixture
def problems():
    """`problems.allow(pattern)` excuses the errors that a test provokes."""
    problems = Problems()
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def new_page(browser, problems, request):
    """Opens a blank page on a new device. `page.context.new_page()` is a second tab on it."""
    contexts = []
    # A site of a test's own may have relays, which refuse what is dated far from their clock.
    shift = round(START.timestamp() - time.time()) if "site_dir" in request.fixturenames else 0

    def new_page(**options):
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        contexts[-1].add_init_script(f"{SEEDED_ENTROPY}({len(contexts) + 100 * SEED})")
        contexts[-1].add_init_script(f"{SHIFT_CLOCK}({shift})")
        problems.watch(contexts[-1])
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, for `page.evaluate`."""
    return Toolchain(installed_sources().root).read("axe-core/axe.min.js").decode()
