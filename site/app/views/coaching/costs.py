"""What a screen or a dialog asks before it shows a game or gives advice on it."""

from collections.abc import Callable

from app.browser import device
from app.markup import Child, Markup, h
from app.play.what_counts import Cost, cost_of_advice, cost_of_looking, pay
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button
from app.ui.navigator import DeadEnd
from app.views.game_rows import game_name
from pygame_core import Match


class Costly(Exception):
    """The player must agree first. The router catches it, and asks."""

    def __init__(self, cost: Cost) -> None:
        self.cost = cost


def _battle_dates() -> list[str]:
    """Somewhere on earth, each of them is today."""
    return [device.today(days) for days in (-1, 0, 1)]


def advice_cost(app: App, match: Match, slot: str | None = None) -> Cost:
    return cost_of_advice(app.library, match, slot, _battle_dates())


def before_looking(app: App, match: Match, slot: str | None = None) -> None:
    """Raises `Costly`."""
    _settle(app, cost_of_looking(app.library, match, slot, _battle_dates()))


def before_advice(app: App, match: Match, slot: str | None = None) -> None:
    """Raises `Costly`, or `DeadEnd` if there can be none."""
    _settle(app, advice_cost(app, match, slot))


def _settle(app: App, cost: Cost) -> None:
    if cost.closed:
        raise DeadEnd(cost_text(cost))
    if cost.is_asked:
        raise Costly(cost)
    pay(app.library, cost)


def cost_text(cost: Cost) -> str:
    if cost.closed:
        return t(f"cost.closed.{cost.closed}")
    games = ", ".join(game_name(save) for save in cost.helped if not save.helped)
    battle = cost.battle and t("cost.battle", date=device.written_day(cost.battle[1]))
    return " ".join(filter(None, (battle or "", games and t("cost.helped", games=games))))


def agreement(cost: Cost, agree: Callable[[], None], label: str = "") -> Markup:
    """The question, for a dialog that asks it in its own body."""
    return h("div", h("p.tip", cost_text(cost)), actions(button(label or t("cost.agree"), agree)))


class CostDialog(Dialog):
    style = "narrow"

    def __init__(self, app: App, cost: Cost, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._cost, self._go_on = cost, go_on

    def title(self) -> str:
        return t("front.daily" if self._cost.battle else "cost.title")

    def body(self) -> Child:
        if self._cost.battle:
            leave = button(t("cost.play_first"), self.on_play, style="primary", autofocus=True)
        else:
            leave = button(t("common.cancel"), self.app.close_dialog, autofocus=True)
        agree = button(t("cost.look" if self._cost.battle else "cost.agree"), self.on_agree)
        return h("p", cost_text(self._cost)), actions(leave, agree)

    def on_play(self) -> None:
        self.app.navigator.go("-".join(("daily", *(self._cost.battle or ()))))

    def on_agree(self) -> None:
        pay(self.app.library, self._cost)
        self.app.close_dialog()
        self._go_on()
