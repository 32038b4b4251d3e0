"""A post with ten embeds, on another origin: its posters' weight, its scrolling and its memory."""

import re
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright

from wartable import chromium
from wartable.bench.device import PATIENCE
from wartable.bench.figures import Figure, percentile, spread
from wartable.bench.startup import transferred
from wartable.server import running

EMBEDS = 10
MOST_MEGABYTES = 400
PEAK_MEGABYTES = 500
_FLAGS = (
    # No renderers for an unseen address bar. This replaces Playwright's own list, which would turn
    # storage partitioning off.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    # An emulated pixel ratio would not reach a frame of another site.
    "--force-device-scale-factor=2",
)
_REQUESTED = "performance.getEntriesByType('resource').map(({name}) => new URL(name).pathname)"
_SCROLL = """async () => {
    const gaps = [];
    const frame = () => new Promise(requestAnimationFrame);
    for (let last = await frame(); scrollY + innerHeight < document.body.offsetHeight; ) {
        scrollBy(0, 20);
        const now = await frame();
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


def figures(playwright: Playwright, site_url: str, site: Path, blog: Path) -> Iterator[Figure]:
    post = (site / "examples/blog.html").read_text(encoding="utf-8").replace('"../', f'"{site_url}')
    frames = [frame for frame in re.findall("<iframe.*?</iframe>", post) if "poster=" in frame]
    blog.mkdir()
    (blog / "index.html").write_text(
        '<!doctype html><meta charset="utf-8"><style>body, iframe {margin: 0; border: 0}</style>'
        + "".join(frames[number % len(frames)] + "<p>" + "Words " * 80 for number in range(EMBEDS)),
        encoding="utf-8",
    )
    # A browser of its own, so that all of its renderers' memory is this post's.
    with (
        running(blog) as host,
        chromium.launch(playwright, *_FLAGS) as browser,
    ):
        page = browser.new_page(viewport={"width": 390, "height": 844}, device_scale_factor=2)
        page.set_default_timeout(PATIENCE)
        page.goto(host.url.replace("127.0.0.1", "localhost"))
        yield from _posters(page, site)
        yield from _memory(browser, page)


def _posters(page: Page, site: Path) -> Iterator[Figure]:
    first = page.frame_locator("iframe").first.locator("#position-poster canvas[width]")
    size = transferred(site, {"/", *first.evaluate(_REQUESTED)})
    yield Figure("An embed with its poster", f"{size / 1e3:.0f} kB", "under 200 kB", size < 200e3)
    gaps = page.evaluate(_SCROLL)
    name = f"A frame while scrolling past {EMBEDS} posters that load"
    yield Figure(name, spread(gaps), "at most 34 ms", percentile(gaps, 95) <= 34)


def _memory(browser: Browser, page: Page) -> Iterator[Figure]:
    posters = most = _megabytes(browser)
    embeds = [page.frame_locator("iframe").nth(number) for number in range(EMBEDS)]
    for embed in embeds:
        embed.locator("[data-start]").click()
        embed.locator("body[data-state=ready]").wait_for()
        most = max(most, _megabytes(browser))
    for embed in embeds[:-2]:
        embed.locator("html[data-poster=resting]").wait_for(state="attached")
    page.wait_for_timeout(30_000)  # A page that has gone is collected when the browser is idle.
    resting = _megabytes(browser)
    measured = f"{resting:.0f} MB ({posters:.0f} as posters)"
    name = f"Memory of {EMBEDS} started embeds, 30 s after the last"
    yield Figure(name, measured, f"at most {MOST_MEGABYTES} MB", resting <= MOST_MEGABYTES)
    name, target = "Their peak while starting all", f"under {PEAK_MEGABYTES} MB"
    yield Figure(name, f"{most:.0f} MB", target, most < PEAK_MEGABYTES)


def _megabytes(browser: Browser) -> float:
    """The renderers' proportional set size, which Linux reports."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (process["id"] for process in processes if process["type"] == "renderer")
    reports = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in renderers)
    return sum(map(int, re.findall(r"^Pss: +(\d+)", reports, re.MULTILINE))) / 1000
