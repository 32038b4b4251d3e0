"""The ladder of bots, as a choice of opponent."""

from collections.abc import Container

from app.markup import Markup, h
from app.play.standings.ladder import levels_of
from app.text import t, t_or
from app.views.telling.faces import face

RANK = "rank"
"""The field's name."""


def _style(game: str, level: str) -> str:
    return t_or(f"style.{game}_{level}", "")


def ladder(game: str, chosen: str | None, beaten: Container[str]) -> Markup:
    """Nothing is chosen while the table has bots of different ranks."""
    rungs = (
        h(
            "label",
            h("input", type="radio", name=RANK, value=level, checked=level == chosen),
            face(level),
            h("span", t(f"level.{level}")),
            level in beaten and h("b.beaten", h("span.unseen", ", ", t("ladder.beaten"))),
            title=t("ladder.beaten") if level in beaten else None,
        )
        for level in levels_of(game)
    )
    return h(
        "fieldset.ladder",
        h("legend", t("ladder.title")),
        h("div", rungs),
        h("p", _style(game, chosen) if chosen else t("ladder.mixed"), id="rank-style"),
        aria_describedby="rank-style",
    )
