"""How long a player waits between two taps, at the default speed. Exits with 1 on a miss.

Whole games go through the site's own turn loop and motions, on a clock that is turned by hand.
"""

import argparse
import sys
from collections.abc import Iterator
from random import Random
from statistics import median

from app import text
from app.drawing.animation import tracks_between
from app.drawing.board import motion_through, steps_since
from app.drawing.view import CHANCE, View, view_of
from app.games import board_for
from app.play.minds import Minds
from app.play.session import Session
from app.play.turn_loop import Steps, TurnLoop
from app.saves.library import Library
from app.saves.participation import Origin, taking_part
from app.saves.settings import CHOICES
from app.saves.store import MemoryDisk, Store
from pygame_core import GAMES, Header, Match, Seat, State, finish
from wartable.bench.figures import Figure, percentile
from wartable.bundler.languages import own_strings
from wartable.bundler.sources import installed_sources
from wartable.online.turned_clock import TurnedClock

LIMIT = 4.5
RANK = "veteran"
THROWS = CHOICES["throws"][0]
PHONE = 360, 540


class Player:
    """Takes the play screen's place, and taps as soon as the board is still."""

    pace = 1.0

    def __init__(self, game: str, players: int, seed: int) -> None:
        seats = tuple(
            Seat(f"P{seat}", None if seat == seed % players else RANK) for seat in range(players)
        )
        header = Header(game, seats, seed, GAMES[game].standard_options(seed), f"waits{seed}")
        part = taking_part(header, Origin.OWN, [seed % players])
        self._session = Session(Library(Store(MemoryDisk())), Match(header), part)
        self._board, self._clock = board_for(game), TurnedClock()
        minds = Minds(self._clock, lambda name, take: take(None))
        self._loop = TurnLoop(self._session, self._clock, minds, self._board.beats, self)
        self._session.throws_by_hand = lambda state: self._board.throws_by_hand(state, THROWS)
        self._random = Random(seed)
        self._shown = self._view()
        self._scene = self._board.scene(self._shown, *PHONE, False)
        self._settled_at: float | None = None

    def _view(self) -> View[State]:
        names, colours, _ = self._session.lineup
        view = view_of(self._session.match, names, colours, self._loop.shown)
        throws = THROWS if view.state.mover in self._session.here else ""
        return view._replace(can_act=self._loop.awaits_choice, throws=throws)

    def show_position(self, new_steps: Steps) -> float:
        previous, before = self._shown, self._scene
        self._shown = self._view()
        self._scene = self._board.scene(self._shown, *PHONE, False)
        steps = steps_since(self._shown, previous.state)
        motion = motion_through(self._board, steps, before, self._scene)
        ends = (track[-1].time for track in tracks_between(before, self._scene, motion))
        return max(ends) / self._loop.haste

    def show_status(self) -> None:
        pass

    def choice_is_due(self) -> None:
        pass

    def settled(self) -> None:
        self._settled_at = self._clock.now()

    def _wait(self) -> float:
        began, self._settled_at = self._clock.now(), None
        while self._settled_at is None:
            self._clock.advance(0.01)
        return self._settled_at - began

    def waits(self) -> Iterator[float]:
        """From each tap that makes a move or a throw. The steps towards one have no wait."""
        match = self._session.match
        choose = match.game.mind().bot(RANK)
        self._loop.start()
        self._wait()
        while not match.over:
            state = match.state
            self._loop.choose(CHANCE if state.chance_due else finish(choose(state, self._random)))
            yield self._wait()


def figure(game: str, players: int, games: int) -> Figure:
    waits = [wait for seed in range(1, games + 1) for wait in Player(game, players, seed).waits()]
    most, short = percentile(waits, 90), sum(wait < LIMIT for wait in waits) / len(waits)
    measured = (
        f"{most:.1f} s (median {median(waits):.1f}, longest {max(waits):.1f}; "
        f"{short:.0%} of {len(waits)} under {LIMIT} s)"
    )
    name = f"{GAMES[game].title} for {players}"
    return Figure(name, measured, f"under {LIMIT} s", most < LIMIT)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m wartable.bench.waits", description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each figure (default: 40)")
    parser.add_argument("--most-players", type=int, default=6, help="default: 6")
    args = parser.parse_args()
    if args.games < 1 or args.most_players < 2:
        parser.error("--games must be at least 1, and --most-players at least 2")

    text.use(own_strings(installed_sources().site)["en"])
    print("| | Nine in ten waits | Target | Met |\n| --- | --- | --- | --- |")
    all_met = True
    for game in GAMES.values():
        for players in (count for count in game.seat_counts if count <= args.most_players):
            row = figure(game.name, players, args.games)
            print(row, flush=True)
            all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
