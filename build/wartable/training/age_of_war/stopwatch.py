"""Times the Age of War mind from a cold start. It needs only pygame_core, so it runs in Pyodide."""

from importlib import import_module
from random import Random
from time import perf_counter
from typing import TypeVar

from pygame_core import Header, Match, Seat, Thinking
from pygame_core.review import review

T = TypeVar("T")


class Stopwatch:
    def __init__(self) -> None:
        self.times: dict[str, list[float]] = {}

    def note(self, label: str, since: float) -> None:
        self.times.setdefault(label, []).append(perf_counter() - since)

    def run(self, label: str, thinking: Thinking[T]) -> T:
        started = perf_counter()
        while True:
            resumed = perf_counter()
            try:
                next(thinking)
            except StopIteration as stop:
                self.note(label, started)
                result: T = stop.value
                return result
            finally:
                self.note("one step of thought", resumed)


def measure(table: bytes, games: int) -> str:
    watch = Stopwatch()
    for module in ("odds", "mind"):
        started = perf_counter()
        imported = import_module(f"pygame_core.age_of_war.{module}")
        watch.note(f"import {module}", started)
    watch.run("load the table", imported.MIND.load("duel.bin", table))
    master = imported.MIND.bot("master")
    for players in (2, 6):
        seats = tuple(Seat(f"P{seat}", "master") for seat in range(players))
        matches = [Match(Header("age-of-war", seats, seed)) for seed in range(games)]
        for match in matches:
            while not match.state.over:
                match.play_chance()
                # The other decisions reuse this one's plan, and would flatter the figures.
                kind = "first decision of a turn" if match.state.rolls == 1 else "later decision"
                match.play(watch.run(f"{kind}, {players} players", master(match.state, Random(0))))
        for match in matches:  # Only now, when the mind has forgotten their turns.
            watch.run(f"review, {players} players", review(match))
    lines = [f"{'ms':40}{'median':>9}{'95%':>9}{'longest':>9}"]
    for label, times in watch.times.items():
        ranked = sorted(1000 * time for time in times)
        figures = (ranked[len(ranked) // 2], ranked[len(ranked) * 95 // 100], ranked[-1])
        lines.append(f"{label:40}" + "".join(f"{figure:9.1f}" for figure in figures))
    return "\n".join(lines)
