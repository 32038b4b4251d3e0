"""The HTML round the board during a game."""

from collections.abc import Callable

from app.drawing.view import View
from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.history import ends_turn
from app.play.session import Next, Session
from app.play.turn_loop import Steps, TurnLoop
from app.text import t, t_or
from app.ui.controls import button, link_button
from app.ui.icons import seat_emblem
from app.views.telling import story
from pygame_core import State
from pygame_core.match import Chance

_STEPS_ANNOUNCED = 16
_TURNS_TOLD = 6


def status(
    session: Session,
    loop: TurnLoop,
    view: View[State],
    catching_up: bool,
    send: Callable[[], None],
    instead_of_skip: Child = None,
) -> Markup:
    mover = view.state.mover
    news = story.latest_news(session.match, loop.shown, view.names)
    name, colour = view.names[mover], view.colours[mover]
    skip = button(t("status.skip"), loop.skip, style="small")
    if catching_up:
        return story.status(colour, t("status.catching_up"), "", news, skip)
    if view.over or (session.winners and not loop.is_behind):
        return story.status(None, t("status.over"), "", news)
    if session.next() is Next.FRIEND and not loop.is_behind:
        plays = bool(session.participation.here)
        offer = plays and button(t("status.send"), send, style="small primary")
        awaited = session.match.roller
        waiting = t("status.waiting", name=view.names[awaited])
        return story.status(view.colours[awaited], waiting, "", news, offer)
    is_yours = mover == session.participation.you and mover in session.here
    headline = t("status.your_turn") if is_yours else t("status.turn", name=name)
    if loop.is_held_up:
        take_back = button(t("status.continue_here"), loop.hurry, style="small")
        return story.status(colour, headline, "", news, take_back)
    if not loop.is_behind and session.next() in (Next.CHOICE, Next.FORCED):
        prompt = board_for(session.match.game.name).prompt(view)
    else:
        prompt = ""
    bot = session.bot_in(mover)
    return join(
        _passes_the_screen(session, view) and h(f"span.wash.seat-{colour}"),
        story.status(colour, headline, prompt, news, bool(bot) and (instead_of_skip or skip), bot),
    )


def other_who_finished(session: Session, steps: Steps) -> int | None:
    """The seat of the bot or friend whose turn these steps end."""
    if steps and ends_turn(steps[-1]) and steps[-1].before.mover not in session.here:
        return steps[-1].before.mover
    return None


def is_thrown_by_hand(session: Session, steps: Steps) -> bool:
    """Whether these steps begin with a roll that a person here has chosen to make themselves."""
    if not steps or not steps[0].is_chance or steps[0].chance is Chance.REAL:
        return False
    return steps[0].before.mover in session.here and session.throws_by_hand(steps[0].before)


def finishing(session: Session, loop: TurnLoop, view: View[State], seat: int) -> Markup:
    """The status line does not pass the turn on while that seat's pieces still move."""
    news = story.latest_news(session.match, loop.shown, view.names)
    headline = t("status.turn", name=view.names[seat])
    skip = button(t("status.skip"), loop.skip, style="small")
    return story.status(view.colours[seat], headline, "", news, skip, session.bot_in(seat))


def goal_words(game: str) -> str:
    return t_or(f"goal.{game}", "")


def goal(game: str) -> Child:
    offer = link_button(t("learn.tutorial"), f"learn-{game}", "small")
    return (words := goal_words(game)) and h("p.goal", h("span", words), offer)


def since_last_turn(session: Session, seen: int) -> Child:
    """After a link has arrived: how each turn since mine ended."""
    match, names = session.match, session.lineup.names
    turns = [step for step in match.steps[seen:] if ends_turn(step) or step.is_news]
    lines = [story.narrate(match.game.name, step, names) for step in turns[-_TURNS_TOLD:]]
    return lines and h("p.since", h("strong", t("status.since")), " ", " · ".join(lines))


def absent(view: View[State]) -> Child:
    """While the game goes on: who no longer plays."""
    words = "" if view.over else story.absences(view.seating, view.names)
    return words and h("p.since", words)


def _passes_the_screen(session: Session, view: View[State]) -> bool:
    """Whether it is the turn of one of several people here."""
    state, here = view.state, session.here
    return len(here) > 1 and state.mover in here and state.turn > 0 and not view.over


def hand_over(session: Session, view: View[State]) -> Child:
    """A banner that crosses the board once, as it stays the same all through a turn."""
    state = view.state
    if not _passes_the_screen(session, view):
        return None
    colour, words = view.colours[state.mover], t("status.turn", name=view.names[state.mover])
    return h(
        f"p.hand-over.seat-{colour}",
        seat_emblem(colour),
        h("span", words),
        aria_hidden=True,
        data_turn=state.turn,
    )


def told(session: Session, steps: Steps) -> str:
    """New steps, for a screen reader."""
    game, names, after = session.match.game.name, session.lineup.names, steps[-1].after
    said = [story.narrate(game, step, names) for step in steps[-_STEPS_ANNOUNCED:]]
    if ends_turn(steps[-1]) and after.mover in session.here and not after.over:
        said.append(t("status.turn", name=names[after.mover]))
    return " ".join(filter(None, said))


def why_no_undo(session: Session) -> str:
    """A key under `undo`."""
    if session.match.steps and session.match.steps[-1].is_seat_event:
        return "nothing"
    if session.owes_link and session.next() in (Next.FRIEND, Next.OVER):
        return "gone"
    return "final" if session.dice_are_final else "nothing"


def taken_back(session: Session, position: int) -> str:
    """What an undo to this position does; asked before it is done."""
    if len(session.here) == 1:
        return t("undo.done")
    then = session.match.state_at(position)
    reopens_a_turn = any(map(ends_turn, session.match.steps[position:]))
    return t("undo.turn" if reopens_a_turn else "undo.move", name=session.lineup.names[then.mover])
