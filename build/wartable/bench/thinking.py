"""How long the bots and the review think, and whether the page stays alive meanwhile."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from playwright.sync_api import Browser

from pygame_core import GAMES, Seat, finish, read_game
from pygame_core.link import WATCH, write_fragment
from wartable.bench import games
from wartable.bench.device import load_stopwatch, new_device, ready_page, wait_until_installed
from wartable.bench.figures import Figure, against, percentile, spread

# The game, its players, how many games to play, and the target in milliseconds.
DECISIONS = (("age-of-war", 2, 5, 100), ("age-of-war", 6, 3, 100), ("to-war", 2, 8, 1500))
REVIEW_SECONDS = {"age-of-war": 5, "to-war": 20}
LONGEST_STALL = 50
THINKING_SECONDS = 2
_SAVED_LINK = "JSON.parse(localStorage[`wartable.game.${location.hash.slice(6)}`]).code"
_REVIEW = """async button => {
    const began = performance.now();
    const seconds = async (selector) => {
        await probe.until(() => document.querySelector(selector));
        return (performance.now() - began) / 1000;
    };
    document.querySelector(button).click();
    return [await seconds(".grade, .sum"), await seconds(".sum")];
}"""


def decision_times(browser: Browser, site_url: str) -> Iterator[Figure]:
    for game, players, count, target in DECISIONS:
        with new_device(browser) as device:
            page = ready_page(device, site_url)
            wait_until_installed(page)
            load_stopwatch(page)
            page.evaluate("probe.watchStalls()")
            call = f"await decisions({game!r}, {players}, {count})"
            times = page.evaluate("call => probe.stopwatch(call)", call)
            stall = page.evaluate("probe.longestStall")
        table = f"{GAMES[game].title} for {players}"
        met = percentile(times, 95) <= target
        yield Figure(f"A master's decision, {table}", spread(times), f"within {target} ms", met)
        met = stall <= LONGEST_STALL
        yield Figure("Longest stall meanwhile", f"{stall:.0f} ms", f"{LONGEST_STALL} ms", met)


def _review_of_link(browser: Browser, url: str) -> list[float]:
    """Seconds to the first grade and to the whole, on a device that remembers nothing."""
    with new_device(browser) as device:
        return list(ready_page(device, url).evaluate(_REVIEW, "[data-action=review]"))


def _reviews_after_playing(browser: Browser, site_url: str, seed: int) -> tuple[float, float]:
    """Seconds to the whole review as soon as the game has ended, and again after a reload."""
    match = games.new_match("to-war", 2, seed)
    seats = (match.header.seats[0], Seat("Veteran", "veteran"))
    match.relabel(match.header._replace(seats=seats))
    bot, random = match.game.mind().bot("veteran"), Random(seed)
    with new_device(browser) as device:
        page = ready_page(device, f"{site_url}#{write_fragment(match)}")
        address = page.url
        while page.wait_for_selector("[data-choice]:enabled, [data-result]", state="attached"):
            if page.query_selector("[data-result]"):
                break
            state = read_game(page.evaluate(_SAVED_LINK)).state
            if state.chance_due:
                page.click("[data-choice=chance]")
                page.wait_for_selector("[data-choice=chance]", state="detached")
            else:
                page.wait_for_timeout(THINKING_SECONDS * 1000)
                page.evaluate("move => probe.march(move)", finish(bot(state, random)))
        _, at_once = page.evaluate(_REVIEW, "[data-review]")
        page.close()
        _, reloaded = ready_page(device, address).evaluate(_REVIEW, "[data-review]")
    return at_once, reloaded


def _longest(name: str, times: Sequence[float], target: float) -> Figure:
    measured = f"{max(times):.2f} s (median {median(times):.2f}, of {len(times)})"
    return Figure(name, measured, f"under {target} s", max(times) < target)


def review_times(browser: Browser, urls: list[str], runs: int) -> Iterator[Figure]:
    for game, target in REVIEW_SECONDS.items():
        links = [WATCH + write_fragment(games.bots_game(game, seed)) for seed in range(runs)]
        compared = urls if GAMES[game].is_slow_to_judge else urls[:1]
        rounds = [[_review_of_link(browser, f"{url}#{link}") for url in compared] for link in links]
        (first, whole), *others = (
            list(zip(*site, strict=True)) for site in zip(*rounds, strict=True)
        )
        yield _longest(f"Longest review of a duel from a link, {GAMES[game].title}", whole, target)
        for _, theirs in others:
            yield against("The sum of them", sum(whole), sum(theirs), "s", 0.5)
        if GAMES[game].is_slow_to_judge:
            yield _longest("Its first grade", first, 1)
    played = [_reviews_after_playing(browser, urls[0], seed) for seed in range(1, runs + 1)]
    at_once, reloaded = zip(*played, strict=True)
    yield _longest("Review of a To War! game played here", at_once, 1.5)
    yield _longest("The same in a new tab", reloaded, 1.5)
