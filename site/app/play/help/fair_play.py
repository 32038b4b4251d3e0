"""Whether a game may have help just now."""

from app.saves.library import Library
from app.saves.save import Save, slot_for
from pygame_core import Match


def may_have_help(library: Library, match: Match) -> bool:
    """False for any position of a running online game here, unless its table has allowed help.

    That covers hints, the tutor, reviews, analysis and playing on from a position.
    """
    save = library.get(slot_for(match.header.id)) if match.header.id else None
    return not isinstance(save, Save) or table_allows_help(save)


def table_allows_help(save: Save) -> bool:
    online = save.participation.online
    return save.over or online is None or online.allows_aids
