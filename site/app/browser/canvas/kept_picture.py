"""Whether a board may be pictured for the next visit, which site/boot/picture-keeper.js does."""

from app.drawing.view import View
from app.play.session import Next, Session
from app.saves.library import Library
from app.saves.save import Save, save_of
from pygame_core import State

_AT_REST = (Next.CHOICE, Next.FRIEND, Next.OVER)


def opens_like_this(view: View[State], session: Session, library: Library) -> bool:
    """Whether the stored game would open on this view. Another tab may have changed it."""
    if view.selection or view.hint or view.state != session.match.state:
        return False
    due = session.next()
    if due not in _AT_REST or view.can_act != (due is Next.CHOICE):
        return False
    stored = library.get(session.slot)
    if not isinstance(stored, Save) or session.key in library.store.unsaved:
        return False
    own = save_of(session.slot, session.match, session.participation, stored.updated)
    return (stored.code, stored.participation) == (own.code, own.participation)
