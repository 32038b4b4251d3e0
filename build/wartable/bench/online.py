"""Online games: how many messages they take, how large those are, and how soon a turn arrives."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, WebSocket

from app.features.online.transport.allowance import WINDOW
from pygame_core import GAMES
from wartable.bench.device import moment, new_device, ready_page
from wartable.bench.figures import Figure, spread
from wartable.bundler.assemble import build_site
from wartable.online.delays import SECONDS_A_CHOICE, SECONDS_A_GAME_VISITED, fast_duel, many_games
from wartable.online.loopback import MESSAGES_A_MINUTE, running_relay
from wartable.online.simulated_people import World, seeded_entropy, set_up
from wartable.server import running

GAMES_AT_ONCE = 20
_CHOICE = "[data-choice]"
_DUE = "#running a:has(.standing.live)"
_NOTE_ROWS = """(due) => {
    window.listed = {};
    const note = () => {
        for (const row of document.querySelectorAll(due)) listed[row.hash] ??= Date.now();
    };
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    note();
}"""
_NOTE_TIMES = """() => {
    addEventListener("click", () => (window.tapped = Date.now()), true);
    let was = false;
    new MutationObserver(() => {
        const is = document.title.includes("Your turn");
        if (is && !was) window.called = Date.now();
        was = is;
    }).observe(document.querySelector("title"), { childList: true });
}"""


def figures(browser: Browser, folder: Path, runs: int) -> Iterator[Figure]:
    yield from simulated_figures(runs)
    for measure in (real_game, real_games_at_once):
        with _two_players(browser, folder / measure.__name__) as (host, guest):
            yield from measure(host, guest)


def _worlds(count: int) -> Iterator[World]:
    for seed in range(count):
        with seeded_entropy(seed):
            yield World(seed=seed)


def simulated_figures(runs: int) -> Iterator[Figure]:
    for game in GAMES.values():
        for seats in sorted({game.seat_counts[0], game.seat_counts[-1]}):
            yield messages(game.name, seats, runs)
    for game in GAMES.values():
        waits = [wait for world in _worlds(runs) for wait in fast_duel(world, game.name)]
        name = f"The longest wait of a turn in a fast duel of {game.title}"
        yield Figure(name, f"{max(waits):.2f} s, of {len(waits)}", "within 2 s", max(waits) <= 2)
    rounds = [many_games(world) for world in _worlds(runs)]
    waits = [wait for each in rounds for wait in each.waits]
    is_in_order = all(each.is_in_order for each in rounds)
    measured = f"{max(waits):.2f} s, of {len(waits)}; {'in' if is_in_order else 'out of'} order"
    name = "The longest wait of a turn among 20 running games"
    yield Figure(name, measured, "within 5 s, in order", max(waits) <= 5 and is_in_order)


def messages(game: str, seats: int, runs: int) -> Figure:
    totals, longest, busiest = [], 0, 0
    for world in _worlds(runs):
        people = world.club(*(f"Player {seat + 1}" for seat in range(seats)))
        offered = world.relays[0].offered
        offered.clear()
        table = world.start(people, set_up(game, seats))
        world.play(people, table, seconds=20)
        assert all(person.game(table).winners for person in people)
        totals.append(len(offered))
        longest = max(longest, *(len(each.event.content.encode()) for each in offered))
        for start, sender, _ in offered:
            in_a_minute = (start <= at <= start + 60 and by == sender for at, by, _ in offered)
            busiest = max(busiest, sum(in_a_minute))
    measured = (
        f"{median(totals):.0f} from all devices (median of {runs}), each of up to {longest} bytes "
        f"before padding and base64; at most {busiest} a minute from one"
    )
    name = f"Messages to a relay, {GAMES[game].title} for {seats}"
    return Figure(name, measured, "at most 6 a minute", busiest <= MESSAGES_A_MINUTE)


@contextmanager
def _two_players(browser: Browser, folder: Path) -> Iterator[tuple["_Player", "_Player"]]:
    """Two profiles at a game of To War!, through four relays."""
    with ExitStack() as stack:
        build_site(folder, relays=tuple(stack.enter_context(running_relay()).url for _ in range(4)))
        site = stack.enter_context(running(folder))
        one, other = (stack.enter_context(new_device(browser, speed="instant")) for _ in range(2))
        host = _Player(ready_page(one, f"{site.url}#online-to-war"))
        yield host, _Player(ready_page(other, host.page.input_value("[data-invitation]")))


def real_game(host: "_Player", guest: "_Player") -> Iterator[Figure]:
    mover, waiter, delays, turns = host, guest, [], 0
    while mover.play_turn():
        turns += 1
        waiter.page.wait_for_selector(f"{_CHOICE}, [data-result]")
        delay = waiter.page.evaluate("window.called") - mover.page.evaluate("tapped")
        # Not after the last turn, or one that the rules played without a tap.
        if delay > 0 and not mover.page.locator(f"{_CHOICE}, [data-result]").count():
            delays.append(delay)
        if not mover.page.locator(_CHOICE).count():
            mover, waiter = waiter, mover
    sizes = host.sent + guest.sent
    measured = (
        f"{len(sizes)} messages for {turns} turns, {sum(sizes) / 1000:.0f} kB; "
        f"the largest {max(sizes)} bytes"
    )
    yield Figure("A game of To War! on the wire", measured, "under 64 kB each", max(sizes) < 64_000)
    name = "A turn's last tap to “Your turn” on the other device"
    yield Figure(name, spread(delays), "within 2000 ms", max(delays) < 2000)


def real_games_at_once(host: "_Player", guest: "_Player") -> Iterator[Figure]:
    for _ in range(GAMES_AT_ONCE - 1):
        for player in (host, guest):
            player.page.wait_for_selector("#status .now")
        host.go("online-to-war")
        host.page.select_option("select[name^=kind-]", index=1)
        host.page.click(".sheet > footer .primary")
        guest.go("")
        guest.page.click("[data-challenge]")
    host.page.wait_for_selector("#status .now")
    host.play_due_games()
    host.page.wait_for_timeout(1000 * WINDOW)

    host.page.evaluate(_NOTE_ROWS, _DUE)
    made = guest.play_due_games()
    host.page.locator(_DUE).nth(GAMES_AT_ONCE - 1).wait_for()
    listed = host.page.evaluate("listed")
    waits = [listed[game] - tapped for game, tapped in made.items()]
    is_in_order = sorted(made, key=listed.get) == list(made)
    measured = f"{spread(waits)}; {'in' if is_in_order else 'out of'} order"
    name = "A turn's last tap to the other's front page, among 20 running games"
    yield Figure(name, measured, "within 5000 ms, in order", max(waits) <= 5000 and is_in_order)

    address = guest.page.url
    guest.page.goto("about:blank")
    host.play_due_games()
    guest.page.goto(address)
    ready = moment(guest.page, "ready")
    guest.page.locator(_DUE).nth(GAMES_AT_ONCE - 1).wait_for()
    seconds = guest.page.evaluate("performance.now()") / 1000 - ready
    name = "A page that starts to listing 20 turns that came while it was closed"
    yield Figure(name, f"{seconds:.1f} s", "within 5 s", seconds <= 5)


class _Player:
    def __init__(self, page: Page) -> None:
        self.page, self._random = page, Random(1)
        self.sent: list[int] = []
        page.on("websocket", self._watch)
        page.evaluate(_NOTE_TIMES)
        page.evaluate("window.called = 0")
        page.click("[data-connect]")

    def _watch(self, socket: WebSocket) -> None:
        socket.on("framesent", self._note)

    def _note(self, frame: str | bytes) -> None:
        if isinstance(frame, str) and frame.startswith('["EVENT"'):
            self.sent.append(len(frame))

    def go(self, fragment: str) -> None:
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def play_due_games(self) -> dict[str, int]:
        """Returns when the last tap in each was made, by its address."""
        page, made = self.page, {}
        self.go("")
        page.wait_for_selector(_DUE)
        for address in page.locator(_DUE).evaluate_all("rows => rows.map(row => row.hash)"):
            began = time.monotonic()
            self.go(address)
            page.wait_for_selector(_CHOICE)
            self.play_turn()
            made[address] = page.evaluate("tapped")
            self.go("")
            page.wait_for_timeout(
                1000 * max(0.1, began + SECONDS_A_GAME_VISITED - time.monotonic())
            )
        return made

    def play_turn(self) -> bool:
        """False if the game is over."""
        page = self.page
        page.wait_for_selector(f"{_CHOICE}, [data-result]")
        if not page.locator(_CHOICE).count():
            return False
        while offered := page.locator(_CHOICE).count():
            page.wait_for_timeout(1000 * SECONDS_A_CHOICE - 100)
            page.locator(_CHOICE).nth(self._random.randrange(offered)).click()
            page.wait_for_timeout(100)
        return True
