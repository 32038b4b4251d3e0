"""The lines that the roll can fill, and how they are lit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.drawing import widgets
from app.drawing.geometry import Rect
from app.drawing.palette import INDIGO, INK
from app.drawing.scene import Action, Button, Item, Scene, item
from app.drawing.view import View
from app.games.age_of_war.board import words
from app.games.age_of_war.board.forecast import Forecast, forecast
from app.games.age_of_war.board.lines import Light
from app.text import percent, plural, t
from pygame_core.age_of_war.castles import CASTLE_INDEX
from pygame_core.age_of_war.outcomes import Siege
from pygame_core.age_of_war.rules import DROP, AgeOfWar


class Offer(NamedTuple):
    move: str
    forecast: Forecast
    odds: float | None
    is_hint: bool

    @property
    def label(self) -> str:
        _, castle, line = self.move.split(" ")
        label = words.fill_label(castle, line)
        if self.odds is not None:
            label = t("age.label.odds", label=label, odds=percent(self.odds))
        return widgets.hinted(label, self.is_hint)

    @property
    def light(self) -> Light:
        """The same for all lines, so that none looks advised, unless one gives up the turn."""
        return "faint" if self.forecast.fails else "full"

    @property
    def shown_odds(self) -> str:
        return "" if self.odds is None else percent(self.odds)


Offers = dict[int, dict[str, Offer]]
"""By castle, in the table's order, and then by line."""


def offers_in(view: View[AgeOfWar]) -> Offers:
    return _offers(view.state, view.only, view.show_odds, view.hint) if view.can_act else {}


@lru_cache(maxsize=4)
def _offers(
    state: AgeOfWar, only: tuple[str, ...] | None, show_odds: bool, hint: str | None
) -> Offers:
    offers: Offers = {}
    for move in state.legal():
        if move == DROP or (only is not None and move not in only):
            continue
        _, name, line = move.split(" ")
        castle, odds = CASTLE_INDEX[name], None
        if show_odds:
            from pygame_core.age_of_war.odds import odds_after

            odds = odds_after(state, move)
        counts = forecast(state.open_lines(castle), line, state.rolled)
        offers.setdefault(castle, {})[line] = Offer(move, counts, odds, move == hint)
    return dict(sorted(offers.items()))


def offers_by_place(siege: Siege, offers: Offers) -> list[Offer | None]:
    own = {} if siege.castle is None else offers.get(siege.castle, {})
    pairs = zip(siege.lines, siege.laid, strict=True)
    return [None if laid else own.get(line) for line, laid in pairs]


def add_line_spots(scene: Scene, offered: Sequence[Offer | None], rects: Sequence[Rect]) -> None:
    pairs = zip(offered, rects, strict=True)
    scene.spots += [(rect, Action(offer.move)) for offer, rect in pairs if offer]


def add_line_buttons(
    scene: Scene, offered: Sequence[Offer | None], rects: Sequence[Rect], numbered: bool
) -> None:
    """Of equal lines only the first is a button, but any can be tapped."""
    add_line_spots(scene, offered, rects)
    for place, (offer, rect) in enumerate(zip(offered, rects, strict=True)):
        if offer and offered.index(offer) == place:
            keys = (str(place + 1),) if numbered else ()
            scene.buttons.append(Button(rect, offer.label, Action(offer.move), keys))


def forecast_mark(id: str, under: Rect, counts: Forecast, is_roomy: bool) -> Item:
    """On the lower edge of a line: how the turn would end, or else the dice that it takes."""
    words, fill = plural("age.dice", counts.laid), INDIGO
    if counts.takes or counts.fails:
        words, fill = t("age.forecast.takes" if counts.takes else "age.forecast.fails"), INK
    w, h = min(under.w, 73 if is_roomy else 58), 17 if is_roomy else 14
    rect = Rect(under.centre[0] - w / 2, under.bottom - h + 6, w, h)
    return item(id, rect, widgets.tag, words, fill)
