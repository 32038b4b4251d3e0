"""What has happened in a game: single events and the status line."""

from collections.abc import Sequence

from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.lineup import Lineup
from app.text import t
from app.views.telling.faces import seat_face
from pygame_core import Match, State
from pygame_core.match import Step

Names = tuple[str, ...]


def narrate(game: str, step: Step[State], names: Names) -> str:
    return t("log.reseed") if step.is_reseed else board_for(game).narrate(step, names)


def latest_news(match: Match, position: int, names: Names) -> str:
    """The last move, since the dice and cards are there to be seen."""
    recent = match.steps[max(0, position - 4) : position]
    step = next((step for step in reversed(recent) if not step.is_chance), None)
    return narrate(match.game.name, step, names) if step else ""


def status(
    colour: int | None,
    headline: str,
    detail: str,
    news: str,
    action: Child = None,
    bot: str | None = None,
) -> Markup:
    # Icons need a browser, and the words of this module do not.
    from app.ui.icons import seat_emblem

    first = h("p.now", h("strong", headline), detail and h("span", " · ", detail))
    return join(
        colour is not None and (seat_face(colour, bot) or seat_emblem(colour)),
        h("div.lines", first, news and h("p.last", news)),
        action,
    )


def outcome_headline(match: Match, lineup: Lineup) -> str:
    return headline_for(match.state.winners(), lineup)


def headline_for(winners: Sequence[int], lineup: Lineup) -> str:
    names, _, you = lineup
    if len(winners) > 1:
        everyone = len(winners) == len(names)
        listed = ", ".join(names[seat] for seat in winners)
        return t("result.draw") if everyone else t("result.shared", names=listed)
    return t("result.you_win") if winners[0] == you else t("result.wins", name=names[winners[0]])
