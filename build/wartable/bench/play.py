"""How the site responds while it is played."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from pygame_core import GAMES
from pygame_core.link import write_fragment
from wartable.bench import games
from wartable.bench.device import moment, new_device, ready_page
from wartable.bench.figures import Figure, against, percentile, spread

SLOWDOWN = 4
TAPS = 60
IDLE_SECONDS = 3


def tap_through(browser: Browser, url: str) -> tuple[list[float], list[float], int]:
    """Plays on a slowed processor: the taps' times, the frames' times, and frames while idle."""
    random = Random(1)
    with new_device(browser) as device:
        page = device.new_page()
        page.goto(url)
        moment(page, "playable")
        page.evaluate("probe.watchDrawing()")
        device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _ in range(TAPS):
            if spot := page.evaluate("share => probe.aim(share)", random.random()):
                page.touchscreen.tap(*spot)
                page.wait_for_timeout(300)
        page.evaluate("probe.aim(0)")
        taps, frames, draws = page.evaluate("[probe.taps, probe.frames, probe.draws]")
        page.wait_for_timeout(IDLE_SECONDS * 1000)
        idle = page.evaluate("probe.frames.length + probe.draws") - len(frames) - draws
    return taps, frames, idle


def response_times(browser: Browser, urls: list[str], runs: int) -> Iterator[Figure]:
    for game in GAMES.values():
        players = game.seat_counts[-1]
        taps, frames, idle = list[float](), list[float](), 0
        others: list[float] = []
        for seed in range(1, runs + 1):
            fragment = write_fragment(games.new_match(game.name, players, seed))
            more_taps, more_frames, more_idle = tap_through(browser, f"{urls[0]}#{fragment}")
            for other in urls[1:]:
                others += tap_through(browser, f"{other}#{fragment}")[0]
            taps, frames, idle = taps + more_taps, frames + more_frames, idle + more_idle
        table = f"{game.title} for {players}"
        met = percentile(taps, 95) < 100
        yield Figure(f"Tap to the canvas changing, {table}", spread(taps), "under 100 ms", met)
        if others:
            yield against("The same", percentile(taps, 95), percentile(others, 95), "ms", 2 / 3)
        met = percentile(frames, 95) < 8
        yield Figure(f"Script time of a frame, {table}", spread(frames), "under 8 ms", met)
        yield Figure(f"Frames in {IDLE_SECONDS} idle seconds, {table}", str(idle), "none", not idle)


def opening_times(browser: Browser, site_url: str, runs: int) -> Iterator[Figure]:
    usual = games.usual_length()
    with new_device(browser) as device:
        page = ready_page(device, site_url)

        def opening(events: int, seed: int) -> float:
            fragment = write_fragment(games.duel_of_length(events, seed))
            time = float(page.evaluate("fragment => probe.open(fragment)", fragment))
            if not page.is_visible("canvas"):
                raise RuntimeError("The link did not open a board.")
            page.evaluate("probe.open('')")
            return time

        opening(usual, 0)  # The first board imports its modules.
        pairs = [(opening(usual, seed), opening(10 * usual, seed)) for seed in range(1, runs + 1)]
    short, long = (median(times) for times in zip(*pairs, strict=True))
    name = f"Opening {10 * usual} events, against the usual {usual}"
    measured = f"{long / short:.1f}x ({long:.0f} ms against {short:.0f} ms)"
    yield Figure(name, measured, "at most 12x", long / short <= 12)


def memory(page: Page) -> tuple[float, int]:
    """Megabytes in JavaScript, the DOM and WebAssembly; and Python's objects, which show a leak
    before WebAssembly's memory has to grow."""
    wasm, objects = page.evaluate(
        """async () => {
            const pyodide = await probe.pyodide();
            const count = "len(gc.get_objects()) + gc.get_freeze_count()";
            const objects = pyodide.runPython(`import gc; gc.collect(); ${count}`);
            return [pyodide._module.HEAPU8.length, objects];
        }"""
    )
    debugger = page.context.new_cdp_session(page)
    debugger.send("HeapProfiler.collectGarbage")
    heap = debugger.send("Runtime.getHeapUsage")
    parts = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
    return (wasm + sum(heap[part] for part in parts)) / 1e6, objects


def memory_growth(browser: Browser, site_url: str) -> Iterator[Figure]:
    names = list(GAMES)
    readings = []
    with new_device(browser, speed="instant", level="novice") as device:
        page = ready_page(device, site_url)
        for number in range(1, 51):
            page.evaluate("fragment => probe.open(fragment)", f"new-{names[number % len(names)]}")
            page.evaluate("probe.playToTheEnd()")
            page.evaluate("probe.open('')")
            if number in (5, 50):
                readings.append(memory(page))
    (early, few), (late, many) = readings
    measured = (
        f"{late / early - 1:+.1%} ({late:.1f} MB against {early:.1f} MB; "
        f"Python objects {many / few - 1:+.1%})"
    )
    yield Figure("Memory after 50 games, against 5", measured, "within 10%", late <= 1.1 * early)
