"""How long the site takes to start, and what it downloads."""

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route

from wartable.bench.device import moment, new_device, wait_until_installed
from wartable.bench.figures import Figure
from wartable.server import COMPRESSIBLE_TYPES, gzipped

NEW_GAME = "#new-age-of-war"
TEN_MEGABITS = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
# All that is fetched for Python's sake. The rest is the front page.
FOR_PYTHON = ("pyodide", "pyscript", "interpreter", ".pack", "strings-", "icons-", "drawing-")


class Subject(NamedTuple):
    url: str
    started: str
    """The moment that counts, as `device.moment` names it."""
    keeps_pictures: bool = False


def cold(browser: Browser, subject: Subject, slow: bool = False) -> float:
    with new_device(browser) as device:
        page = device.new_page()
        if slow:
            network = device.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", TEN_MEGABITS)
        page.goto(subject.url, wait_until="commit")
        return moment(page, subject.started)


def cold_and_slow(browser: Browser, subject: Subject) -> float:
    return cold(browser, subject, slow=True)


def returning(browser: Browser, subject: Subject, to_picture: bool = False) -> float:
    with new_device(browser) as device:
        page = device.new_page()
        page.goto(subject.url)
        moment(page, subject.started)
        wait_until_installed(page)
        if to_picture:
            page.evaluate("probe.until(probe.hasPicture)")
        saved_game = page.url
        page.close()
        page = device.new_page()
        page.goto(saved_game, wait_until="commit")
        return moment(page, "pictured" if to_picture else subject.started)


def returning_to_a_picture(browser: Browser, subject: Subject) -> float:
    """Stock has nothing to show before it has started."""
    return returning(browser, subject, to_picture=subject.keeps_pictures)


def start_times(browser: Browser, site_url: str, stock_url: str, runs: int) -> Iterator[Figure]:
    subjects = (
        Subject(site_url + NEW_GAME, "playable", keeps_pictures=True),
        Subject(stock_url, "ready"),
    )
    for subject in subjects:
        cold(browser, subject)  # The server compresses each file on its first request.
    rows: list[tuple[str, Callable[[Browser, Subject], float], float]] = [
        ("Cold start to a playable board", cold, 0.35),
        ("Start from the service worker, into a saved game", returning, 0.5),
        ("A picture of the saved game, before Python", returning_to_a_picture, 0.15),
        ("Cold start at 10 Mbit/s", cold_and_slow, 0.7),
    ]
    for name, measure, target in rows:
        pairs = [[measure(browser, subject) for subject in subjects] for _ in range(runs)]
        ours, stock = (median(times) for times in zip(*pairs, strict=True))
        measured = f"{ours / stock:.2f}x ({ours:.2f} s against {stock:.2f} s)"
        yield Figure(name, measured, f"at most {target}x", ours / stock <= target)


def transferred(site: Path, paths: set[str]) -> int:
    files = [site / (path[1:] or "index.html") for path in paths]
    return sum(
        len(gzipped(file.read_bytes()))
        if file.suffix in COMPRESSIBLE_TYPES
        else file.stat().st_size
        for file in files
    )


def requested(page: Page, before: float = float("inf")) -> set[str]:
    """The files that the page has asked for, and those that the browser fetches for it."""
    urls = page.evaluate(
        """before => [
            location.href,
            ...Array.from(document.querySelectorAll("[rel=icon], [rel=manifest]"), (l) => l.href),
            ...performance.getEntriesByType("resource")
                .filter((entry) => entry.startTime < before * 1000)
                .map((entry) => entry.name),
        ]""",
        before,
    )
    return {urlsplit(url).path for url in urls}


def download_sizes(browser: Browser, site_url: str, site: Path) -> Iterator[Figure]:
    with new_device(browser) as device:
        page = device.new_page()
        held: list[Route] = []
        page.route("**/*.wasm", lambda route: held.append(route))
        page.goto(site_url)
        page.locator(f'a[href="{NEW_GAME}"]:visible').first.tap()
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()
        paths = requested(page, moment(page, "ready"))
        moment(page, "playable")

    total = transferred(site, paths)
    yield Figure(
        "Downloaded before `ready`", f"{total / 1e6:.2f} MB", "at most 4.8 MB", total <= 4.8e6
    )
    front = transferred(site, {p for p in paths if not any(part in p for part in FOR_PYTHON)})
    measured = f"{front / 1e3:.1f} kB; an early tap on Play opened the game"
    yield Figure("Front page, with its fonts", measured, "under 100 kB", front < 100e3)
