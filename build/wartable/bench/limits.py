"""Links and saves at their usual and their largest sizes."""

from collections.abc import Iterator
from statistics import fmean, median

from playwright.sync_api import Browser, Page

from pygame_core import GAMES
from pygame_core.link import write_fragment
from pygame_core.link_steps import MOST_EVENTS
from wartable.bench import games
from wartable.bench.device import load_stopwatch, new_device, ready_page
from wartable.bench.figures import Figure, percentile

GAMES_FOR_LINKS = 500
SAVED_GAMES = 1000
_COPY_SAVE = """count => {
    const save = localStorage["wartable.game.timed"];
    for (let number = 1; number < count; number++) localStorage[`wartable.game.g${number}`] = save;
    return save.length;
}"""
ANSWERS = 2000
_MAKE_THEM_MINE = """answers => {
    const participation = {origin: "own", roles: ["owner", "bot"], unnamed: []};
    Object.keys(localStorage).filter(key => key.startsWith("wartable.game.")).forEach((key, n) => {
        const mine = {participation, bots: ["", "veteran"], accuracies: [n % 100, 50]};
        localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), ...mine});
    });
    const fact = (_, n) => `${1.7e9 + n} ${19675 + (n >> 2)} ${n} 2 steal ${"rrw"[n % 3]}`;
    const facts = Array.from({length: answers}, fact);
    localStorage["wartable.progress.answers.age-of-war"] = JSON.stringify({version: 1, facts});
}"""
_OPEN_UNFETCHED_RECORD = """async () => {
    const began = performance.now();
    await probe.open("record");
    await probe.until(() => document.querySelector(".game-record"));
    return performance.now() - began;
}"""


def figures(browser: Browser, site_url: str, runs: int) -> Iterator[Figure]:
    yield from link_lengths()
    with new_device(browser) as device:
        page = ready_page(device, site_url)
        yield hostile_link(page, runs)
        yield from many_saves(page, runs)
        yield long_record(page, runs)


def link_lengths() -> Iterator[Figure]:
    for game in GAMES.values():
        played = (games.sealed_game(game.name, seed) for seed in range(GAMES_FOR_LINKS))
        lengths = [len(write_fragment(match)) for match in played]
        most = percentile(lengths, 99)
        measured = f"{most:.0f} characters (median {median(lengths):.0f}, of {len(lengths)})"
        yield Figure(f"Link of 99 in 100 duels, {game.title}", measured, "at most 200", most <= 200)


def hostile_link(page: Page, runs: int) -> Figure:
    """The dearest to refuse: as many events as are allowed, and damage only at the very end."""
    times = []
    for seed in range(runs):
        fragment = write_fragment(games.duel_of_length(MOST_EVENTS[2], seed))
        damaged = fragment[:-2] + ("1" if fragment[-2] == "0" else "0") + fragment[-1]
        times.append(page.evaluate("fragment => probe.open(fragment)", damaged))
        page.click("dialog[open] [data-action=close_dialog]")
    time = median(times)
    return Figure("Refusing the worst link", f"{time:.0f} ms", "well under 1 s", time < 500)


def many_saves(page: Page, runs: int) -> Iterator[Figure]:
    load_stopwatch(page)
    call = f"saves({write_fragment(games.bots_game(games.DUEL, 0))!r})"

    def saving() -> float:
        return median(
            fmean(page.evaluate("call => probe.stopwatch(call)", call)) for _ in range(runs)
        )

    def listing() -> float:
        page.evaluate("probe.open('about')")
        return float(page.evaluate("probe.open('games')"))

    alone = saving()
    size = page.evaluate(_COPY_SAVE, SAVED_GAMES)
    crowded = saving()
    name = f"Saving a move among {SAVED_GAMES} games of {size} characters"
    measured = f"{crowded:.2f} ms, against {alone:.2f} ms alone"
    yield Figure(name, measured, "at most 1.2x", crowded <= 1.2 * alone)
    time = median(listing() for _ in range(runs))
    yield Figure(f"Listing {SAVED_GAMES} games", f"{time:.0f} ms", "under 200 ms", time < 200)


def long_record(page: Page, runs: int) -> Figure:
    """With the games that `many_saves` has left."""
    page.evaluate(_MAKE_THEM_MINE, ANSWERS)
    # The first visit fetches the page's code, and what the bots score.
    first = page.evaluate(_OPEN_UNFETCHED_RECORD)
    page.wait_for_selector(".accuracies .usual")
    times = []
    for _ in range(runs):
        page.evaluate("probe.open('about')")
        times.append(page.evaluate("probe.open('record')"))
    name, time = f"My record of {SAVED_GAMES} games and {ANSWERS} puzzles", median(times)
    measured = f"{time:.0f} ms; {first:.0f} ms the first time, which fetches its code"
    return Figure(name, measured, "under 200 ms", time < 200)
