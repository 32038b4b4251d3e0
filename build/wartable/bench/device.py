"""A phone-sized browser profile that has never seen the site."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

PROBE = Path(__file__).with_name("probe.js")
STOPWATCH = Path(__file__).with_name("stopwatch.py")
PATIENCE = 180_000


@contextlib.contextmanager
def new_device(browser: Browser, **settings: str) -> Iterator[BrowserContext]:
    """`settings` are the player's, as on the Settings dialog."""
    with browser.new_context(
        viewport={"width": 390, "height": 844}, device_scale_factor=2, has_touch=True, locale="en"
    ) as device:
        device.set_default_timeout(PATIENCE)
        device.add_init_script(path=PROBE)
        if settings:
            stored = json.dumps(json.dumps(settings))
            device.add_init_script(
                f"if (location.host) localStorage['wartable.settings'] = {stored}"
            )
        yield device


def moment(page: Page, name: str) -> float:
    """Waits until the page is `ready` or `playable`, and returns the seconds since navigation."""
    started = "body:not([data-state=loading])"
    if page.wait_for_selector(started, state="attached") and page.is_visible("#boot-error"):
        raise RuntimeError(page.inner_text("#boot-error"))
    script = "async name => (await probe.until(() => probe[name]), probe[name])"
    return float(page.evaluate(script, name)) / 1000


def ready_page(device: BrowserContext, url: str) -> Page:
    page = device.new_page()
    page.goto(url)
    moment(page, "ready")
    return page


def wait_until_installed(page: Page) -> None:
    """Until the service worker holds the whole site."""
    page.evaluate("probe.until(() => navigator.serviceWorker.controller?.state === 'activated')")


def load_stopwatch(page: Page) -> None:
    """Makes the functions of stopwatch.py callable as `probe.stopwatch(call)`."""
    page.evaluate(
        """async source => {
            const pyodide = await probe.pyodide();
            pyodide.runPython(source);
            probe.stopwatch = async (call) => (await pyodide.runPythonAsync(call)).toJs();
        }""",
        STOPWATCH.read_text(encoding="utf-8"),
    )
