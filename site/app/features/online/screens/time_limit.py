"""The time for a turn on the board: what is left once it is short, and the claim."""

from collections.abc import Callable
from math import inf

from app.clock import Routine
from app.features.online.device.game import OnlineGame
from app.features.online.screens.context import Online
from app.features.online.screens.times import duration
from app.markup import Child, h
from app.text import t
from app.ui.component import Component
from app.ui.controls import button

_SHORT_SHARE = 0.4
_LONGEST_SHORT = 86_400
_COUNTED_IN_SECONDS = 70
_BETWEEN_LOOKS = 10


def time_left(game: OnlineGame, now: float) -> float:
    return inf if game.deadline is None else game.deadline - now


def short_time(game: OnlineGame) -> float:
    """From when on the time left is shown."""
    return min(_SHORT_SHARE * game.limit, _LONGEST_SHORT)


def time_warning(game: OnlineGame, now: float) -> str:
    """For a list, which does not count seconds."""
    left = time_left(game, now)
    if game.may_claim:
        return t("online.may_claim")
    if game.on_the_clock != game.my_seat or left > short_time(game):
        return ""
    time = duration(left) if left >= 60 else f"< {duration(60)}"
    return t("online.time_left", time=time) if left > 0 else t("online.time_is_up")


class TimeLimit(Component):
    def __init__(self, online: Online, game: OnlineGame, redraw: Callable[[], None]) -> None:
        super().__init__(online.app)
        self._time, self._game, self._redraw = online.transport.time, game, redraw
        self._is_claiming = False

    def open(self) -> None:
        self.runner.start(self._tick())

    def _tick(self) -> Routine[None]:
        """Also keeps the words about when someone was last seen up to date."""
        while True:
            yield 1 if 0 < self._left() < _COUNTED_IN_SECONDS else _BETWEEN_LOOKS
            self._redraw()

    def _left(self) -> float:
        return time_left(self._game, self._time())

    def markup(self) -> Child:
        game, left = self._game, self._left()
        if game.may_claim:
            match = game.match()
            ends_it = len(match.header.seats) - len(match.seating.out) <= 2
            label = t("online.claim_win" if ends_it else "online.claim_bot")
            if not ends_it and (late := game.on_the_clock) is not None and late != game.awaited:
                label = t("online.claim_bot_for", name=match.header.seats[late].name)
            busy = self._is_claiming or None
            return button(
                label, self.on_claim, style="small primary", data_claim=True, aria_busy=busy
            )
        if left > short_time(game):
            return None
        words = t("online.time_left", time=duration(left)) if left > 0 else t("online.time_is_up")
        return h("span.time-left", words, role="timer")

    def on_claim(self) -> None:
        if not self._is_claiming:
            self._is_claiming = True
            self._game.claim(self._claimed)
            self._redraw()

    def _claimed(self, has_worked: bool) -> None:
        self._is_claiming = False
        if not has_worked and self._game.may_claim:
            self.app.notices.toast(t("online.claim_needs_relay"))
