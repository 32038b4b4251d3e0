"""Each player's chance to win, through a game."""

from app.markup import Child, Markup, h
from app.play.lineup import Lineup
from app.text import percent, t
from app.ui.icons import player
from app.views.coaching.advice import is_certain, quality
from pygame_core.review import Review

_WIDTH = 1000
_HEIGHT = 100
_MOST_MARKS = 5
_BIG_LUCK = 0.05
_DOUBT = 0.001
"""Keeps an estimate from reading as 0% or 100%."""
_MARKS = {"mistake": h("path.mistake", d="M-6-5H6L0 6Z"), "luck": h("circle.luck", r=4)}


def _points(review: Review, seat: int) -> str:
    last = max(len(review.chances) - 1, 1)
    return " ".join(
        f"{position * _WIDTH / last:.1f},{(1 - chances[seat]) * _HEIGHT:.1f}"
        for position, chances in enumerate(review.chances)
    )


def _stretched(*drawings: Child) -> Markup:
    half = h("path.half", d=f"M0 {_HEIGHT / 2}H{_WIDTH}")
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return h("svg", drawings, half, viewBox=box, preserveAspectRatio="none", aria_hidden=True)


def _lines(review: Review, lineup: Lineup) -> Markup:
    """The style sheet gives each seat its own colour and dashes."""
    seats = reversed(list(enumerate(lineup.colours)))
    return _stretched(h(f"polyline.seat-{c}", points=_points(review, seat)) for seat, c in seats)


def _duel(review: Review, lineup: Lineup, viewer: int) -> Markup:
    """One curve, with the viewer's colour below it and the opponent's above."""
    points = _points(review, viewer)
    sides = (
        h(f"polygon.{side}.seat-{lineup.colours[seat]}", points=f"0,{y} {points} {_WIDTH},{y}")
        for side, seat, y in (("above", 1 - viewer, 0), ("below", viewer, _HEIGHT))
    )
    return _stretched(sides, h("polyline.curve", points=points))


def marked_events(review: Review) -> dict[int, str]:
    """The kind of mark for each of the worst mistakes and the biggest rolls, by position."""
    rolls = sorted(review.luck, key=lambda roll: -abs(roll[2]))[:_MOST_MARKS]
    marks = {position: "luck" for position, _, luck in rolls if abs(luck) >= _BIG_LUCK}
    mistakes = review.worst(set(range(len(review.accounts))), _MOST_MARKS)
    return marks | {decision.position: "mistake" for decision in mistakes}


def _marks(review: Review, viewer: int) -> Markup:
    """Placed by percentages, so that they keep their shape however the curve is stretched."""
    last = len(review.chances) - 1
    marks = (
        h(
            "svg",
            _MARKS[kind],
            x=f"{(position + 1) / last:.2%}",
            y=f"{1 - review.chances[position + 1][viewer]:.2%}",
        )
        for position, kind in marked_events(review).items()
    )
    return h("svg.marks", marks, aria_hidden=True)


def chart(review: Review, lineup: Lineup, viewer: int) -> Markup:
    """A slider lies over the lines, so that a tap, a drag and the arrow keys all choose a move."""
    is_duel = len(lineup.names) == 2
    plot = (
        [_duel(review, lineup, viewer), _marks(review, viewer)]
        if is_duel
        else _lines(review, lineup)
    )
    slider = h(
        "input",
        type="range",
        id="chart-position",
        name="position",
        min=0,
        max=len(review.chances) - 1,
        aria_label=t("review.chart"),
    )
    scale = (h("span", t("number.percent", value=value)) for value in (100, 50, 0))
    return h(
        "div.chart",
        h("div.scale", scale, aria_hidden=True),
        h("div.plot", plot, slider),
    )


def legend(review: Review, position: int, lineup: Lineup, over: bool) -> Markup:
    chances = review.chances[position]
    exact = review.exact or over or all(map(is_certain, chances))
    if not exact:
        chances = tuple(min(max(chance, _DOUBT), 1 - _DOUBT) for chance in chances)
    is_duel = len(chances) == 2
    sample = not is_duel and h("svg.sample", h("path", d="M0 2H20"), aria_hidden=True)
    players = (
        h(f"li.seat-{lineup.colours[seat]}", sample, player(lineup, seat), h("b", percent(chance)))
        for seat, chance in enumerate(chances)
    )
    marks = (
        h(
            "li.quiet",
            h("svg.key", mark, viewBox="-7 -7 14 14", aria_hidden=True),
            t(f"review.mark_{kind}"),
        )
        for kind, mark in _MARKS.items()
    )
    return h("ul.legend", players, h("li.quiet", quality(exact)), is_duel and marks)
