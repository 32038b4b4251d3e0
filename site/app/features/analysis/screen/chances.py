"""The bar with each side's chance to win."""

from itertools import accumulate

from app.markup import Markup, h
from app.play.lineup import Lineup
from app.text import percent, points, t
from app.ui.icons import player
from app.views.coaching.advice import is_certain, quality
from pygame_core.mind import Assessment


def fine_percent(chance: float) -> str:
    """With the decimal that tells close moves apart, but no possibility as 0 or 100."""
    if not 0.001 <= chance <= 0.999:
        return percent(chance)
    return t("number.percent", value=points(chance))


def chance_bar(
    advice: Assessment | None, lineup: Lineup, is_current: bool, by_card: tuple[float, ...]
) -> Markup:
    """While a position is being weighed, the previous one's chances hold its place."""
    count = len(lineup.names)
    chances = advice.chances if advice else (1 / count,) * count
    seats = sorted(range(count), key=lineup.colours.__getitem__)
    edges = accumulate((chances[seat] for seat in seats), initial=0.0)
    shares = (
        h(f"rect.seat-{lineup.colours[seat]}", x=f"{x:.2%}", width=f"{chances[seat]:.2%}")
        for seat, x in zip(seats, edges, strict=False)
    )
    figures = (
        h("li", player(lineup, seat), h("b", percent(chances[seat]) if is_current else "…"))
        for seat in seats
    )
    is_exact = advice is not None and (advice.exact or all(map(is_certain, chances)))
    label = quality(is_exact)
    if by_card:
        label = t("analysis.by_card", chances="–".join(percent(by_card[seat]) for seat in seats))
    return h(
        "div.chances",
        h("ul", figures, aria_label=t("analysis.chances")),
        h("small.by-card" if by_card else "small", label if is_current else t("coach.thinking")),
        h("svg", shares, aria_hidden=True),
        data_players=count,
        aria_busy=not is_current,
    )
