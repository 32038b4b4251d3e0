"""Takes over a seat, from any move, as a game of one's own."""

from app.markup import Child, h
from app.play.standings.ladder import levels_of
from app.play.starting.new_games import take_over
from app.play.what_counts import pay
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, labelled, select
from app.views.coaching.costs import advice_cost, cost_text
from pygame_core import Match

_PEOPLE = "here"


class TakeOverDialog(Dialog):
    def __init__(self, app: App, match: Match, position: int, names: tuple[str, ...]) -> None:
        super().__init__(app)
        self._match, self._position, self._names = match, position, names
        self._cost = advice_cost(app, match)
        self._wishes = {
            "seat": str(match.state_at(position).mover),
            "others": app.preferences.level_in(match.game.name),
        }

    def title(self) -> str:
        return t("take_over.title")

    def body(self) -> Child:
        if self._cost.closed:
            return h("p", cost_text(self._cost))
        seats = {str(seat): name for seat, name in enumerate(self._names)}
        kinds = (*levels_of(self._match.game.name), _PEOPLE)
        others = {kind: t(f"setup.kind_{kind}") for kind in kinds}
        return [
            h("p", t("take_over.introduction")),
            self._cost.is_asked and h("p.tip", cost_text(self._cost)),
            labelled(t("take_over.seat"), select("seat", seats, self._wishes["seat"])),
            labelled(t("take_over.others"), select("others", others, self._wishes["others"])),
            actions(button(t("setup.start"), self.on_start, style="primary", autofocus=True)),
        ]

    def on_field(self, name: str, value: str) -> None:
        self._wishes[name] = value

    def on_start(self) -> None:
        seat, others = int(self._wishes["seat"]), self._wishes["others"]
        level = None if others == _PEOPLE else others
        pay(self.app.library, self._cost)
        self.app.navigator.begin(take_over(self._match, self._position, seat, level))
