"""A moment as a banner, with the faces of those whom it concerns."""

from collections.abc import Sequence

from app.drawing.moments import Moment
from app.markup import Markup, h
from app.ui.icons import seat_emblem
from app.views.telling.faces import seat_face

_LEAVES = 30


def gold_leaves() -> Markup:
    return h("div.leaves", [h("i")] * _LEAVES)


def banner(moment: Moment, colours: Sequence[int], bots: Sequence[str | None]) -> Markup:
    """Of several who lose by it, a bot is shown, since it has a face."""
    kind, title, detail, victor, losers = moment
    sides = sorted(losers, key=lambda seat: not bots[seat])
    left, right = sides if victor is None else (victor, sides[0])

    def side(seat: int) -> Markup:
        mood = "glad" if seat == victor else "dismayed"
        return seat_face(colours[seat], bots[seat], mood) or seat_emblem(colours[seat])

    words = h("p", h("strong", title), h("span", detail))
    colour = "" if victor is None else f".seat-{colours[victor]}"
    return h(f"div.moment-banner{colour}", side(left), words, side(right), data_moment=kind)
