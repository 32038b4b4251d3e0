"""The game that an analysis address names, if it is open to analysis."""

from contextlib import suppress

from app.features.analysis.analyses import empty_board
from app.games import NAMES
from app.play.session import Session
from app.saves.save import SLOT, Save
from app.text import t
from app.ui.component import App
from app.ui.navigator import DeadEnd
from app.views.coaching.costs import before_advice
from pygame_core import Match, Refusal
from pygame_core.link import read_link


def open_subject(app: App, subject: str) -> tuple[Match, Session | None]:
    """With its session if it is saved here. Raises `Costly`, `DeadEnd` or `Refusal`."""
    if subject in NAMES:
        return empty_board(subject), None
    session = _saved(app, subject) if SLOT.fullmatch(subject) else None
    match = session.match if session else read_link(subject)
    before_advice(app, match, session.slot if session else None)
    return match, session


def _saved(app: App, slot: str) -> Session:
    save = app.library.get(slot)
    if save is None:
        raise DeadEnd(t("arrive.not_here"))
    if isinstance(save, Save):
        with suppress(Refusal):
            return Session.resume(app.library, save)
    raise DeadEnd(
        t("games.newer" if not isinstance(save, Save) and save.newer else "games.damaged")
    )
