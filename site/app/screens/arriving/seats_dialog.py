"""Asks which seats of a game by link are played at this device."""

from collections.abc import Callable

from app.markup import Child, h
from app.play.history import human_seats
from app.play.lineup import lineup_of
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, checkbox
from app.ui.icons import player
from pygame_core import Match


class SeatsDialog(Dialog):
    def __init__(self, app: App, match: Match, chosen: Callable[[frozenset[int]], None]) -> None:
        super().__init__(app)
        self._match, self._chosen = match, chosen
        self._people = sorted(human_seats(match))
        self._ticked: set[int] = set()

    def title(self) -> str:
        return t("seats.title")

    def body(self) -> Child:
        labels = {seat: player(lineup_of(self._match.header), seat) for seat in self._people}
        to_move = None if self._match.over else self._match.roller
        one_seat = (
            button([label, seat == to_move and h("small", t("seats.to_move"))], self.on_seat, seat)
            for seat, label in labels.items()
        )
        several = h(
            "details",
            h("summary", t("seats.several")),
            (checkbox(str(seat), False, label) for seat, label in labels.items()),
            actions(button(t("common.done"), self.on_several)),
        )
        return [
            h("p", t("seats.introduction")),
            h("div.stack", one_seat, button(t("seats.watching"), self.on_watching)),
            several,
        ]

    def on_field(self, name: str, value: str) -> None:
        (self._ticked.add if value == "on" else self._ticked.discard)(int(name))

    def on_seat(self, seat: int) -> None:
        self._chosen(frozenset({seat}))

    def on_several(self) -> None:
        self._chosen(frozenset(self._ticked))

    def on_watching(self) -> None:
        self._chosen(frozenset())
