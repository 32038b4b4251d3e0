"""What has happened in a game: single events and the status line."""

from collections.abc import Sequence

from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.lineup import Lineup
from app.text import level_name, t
from app.views.telling.faces import seat_face
from pygame_core import Match, State
from pygame_core.match import Step
from pygame_core.seating import WAYS_OUT, Seating

Names = tuple[str, ...]


def narrate(game: str, step: Step[State], names: Names) -> str:
    """Empty for a step that `is_silent`."""
    if not step.is_aside:
        return board_for(game).narrate(step, names)
    if step.is_silent:
        return ""
    level = step.seating.stand_ins.get(step.seat, "")
    return t(f"log.{step.verb}", name=names[step.seat], level=level and level_name(level))


def last_event(match: Match, position: int, names: Names) -> str:
    """What led to a position."""
    step = next((step for step in reversed(match.steps[:position]) if not step.is_silent), None)
    return narrate(match.game.name, step, names) if step else t("replay.start")


def latest_news(match: Match, position: int, names: Names) -> str:
    """The last move, since the dice and cards are there to be seen."""
    recent = match.steps[max(0, position - 6) : position]
    moves = (step for step in reversed(recent) if not step.is_chance and not step.is_silent)
    step = next(moves, None)
    return narrate(match.game.name, step, names) if step else ""


def absences(seating: Seating, names: Names) -> str:
    """Who no longer plays, and why."""
    return " ".join(
        t(f"log.{how}", name=names[seat])
        if how in WAYS_OUT
        else t("log.handover", name=names[seat], level=level_name(how))
        for seat, how in seating.absences
    )


def verdict(match: Match, names: Names) -> str:
    """Why a finished game ended as it did. The board's reason is left out if it names others."""
    state = match.state
    is_on_the_board = state.over and state.winners() == match.winners
    by_the_rules = board_for(match.game.name).verdict(state) if is_on_the_board else ""
    return f"{absences(match.seating, names)} {by_the_rules}".strip()


def dice_check(match: Match) -> str:
    if match.seals and not match.seals.sound:
        return t("seating.dice_false")
    return t("seating.dice_checked") if match.dice_checked else ""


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
    return headline_for(match.winners, lineup)


def headline_for(winners: Sequence[int], lineup: Lineup) -> str:
    names, _, you = lineup
    if len(winners) > 1:
        everyone = len(winners) == len(names)
        listed = ", ".join(names[seat] for seat in winners)
        return t("result.draw") if everyone else t("result.shared", names=listed)
    return t("result.you_win") if winners[0] == you else t("result.wins", name=names[winners[0]])
