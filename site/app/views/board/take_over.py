"""Takes over a seat, from any move, as a game of one's own."""

from app.markup import Child, h
from app.play.help.fair_play import may_have_help
from app.play.standings.ladder import levels_of
from app.play.starting.new_games import take_over
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, labelled, select
from pygame_core import Match

_PEOPLE = "here"


class TakeOverDialog(Dialog):
    def __init__(self, app: App, match: Match, position: int, names: tuple[str, ...]) -> None:
        super().__init__(app)
        self._match, self._position, self._names = match, position, names
        self._wishes = {
            "seat": str(match.state_at(position).mover),
            "others": app.preferences.level_in(match.game.name),
        }

    def title(self) -> str:
        return t("take_over.title")

    def body(self) -> Child:
        if not may_have_help(self.app.library, self._match):
            return h("p", t("friends.aids_off"))
        seats = {str(seat): name for seat, name in enumerate(self._names)}
        kinds = (*levels_of(self._match.game.name), _PEOPLE)
        others = {kind: t(f"setup.kind_{kind}") for kind in kinds}
        return [
            h("p", t("take_over.introduction")),
            labelled(t("take_over.seat"), select("seat", seats, self._wishes["seat"])),
            labelled(t("take_over.others"), select("others", others, self._wishes["others"])),
            actions(button(t("setup.start"), self.on_start, style="primary", autofocus=True)),
        ]

    def on_field(self, name: str, value: str) -> None:
        self._wishes[name] = value

    def on_start(self) -> None:
        seat, others = int(self._wishes["seat"]), self._wishes["others"]
        level = None if others == _PEOPLE else others
        self.app.navigator.begin(take_over(self._match, self._position, seat, level))
