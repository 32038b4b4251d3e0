"""New game, for people who play with the box and enter its dice and cards."""

from app.markup import Child, h
from app.play.starting.seat_kinds import HERE
from app.screens.setup.screen import SetupScreen
from app.text import t
from app.ui.controls import checkbox
from pygame_core import Header


class RealBoxScreen(SetupScreen):
    route = "real"
    people = (HERE,)

    def title(self) -> str:
        return t("setup.real")

    def other_ways(self) -> Child:
        return None

    def default_kind(self, seat: int) -> str:
        return HERE

    def remember(self) -> None:
        """Here, company is the usual thing, and says nothing about games against bots."""
        self.set_ups.started(self.draft, with_friends=False)

    @property
    def _advises(self) -> bool:
        return self.draft.get("advice") != "off"

    def introduction(self) -> Child:
        return h("p", t(f"setup.real_{self.game.name}"))

    def extras(self) -> Child:
        return checkbox("advice", self._advises, t("setup.advice"))

    def header(self) -> Header:
        return super().header()._replace(seed=None, help=("hint",) if self._advises else ())
