"""Members, clubs and their games as rows in lists."""

from collections.abc import Iterable

from app.features.online.club_screens.names import club_title, is_pair
from app.features.online.club_screens.states import RowStatus
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.markup import Child, Markup, h
from app.text import plural, t
from app.ui.glyphs import glyph
from app.ui.link_rows import about

_SEAT_COLOURS, _A_PRIME = 6, 251


def club_address(club: Club, tab: str = "") -> str:
    return f"club-{club.id}-{tab}" if tab else f"club-{club.id}"


def monogram(name: str) -> Markup:
    """The first letter of the name, in a colour that follows from the name."""
    letter = next((each for each in name if each.isalnum()), name).upper()[:1]
    colour = int.from_bytes(name.encode(errors="replace")) % _A_PRIME % _SEAT_COLOURS
    return h(f"span.monogram.seat-{colour}", data_letter=letter, aria_hidden=True)


def person(name: str, *facts: str) -> Markup:
    return h("span.person", monogram(name), about(h("bdi", name), *facts))


def versus(names: Iterable[str]) -> Markup:
    """Each name is cut short by itself, so that a long one cannot hide the next."""
    parts = [part for name in names for part in (t("games.versus"), h("bdi", name))]
    return h("span.versus", parts[1:])


def row(picture: Child, words: Markup, state: RowStatus, **link: object) -> Markup:
    """Without the attributes of a link, it leads nowhere."""
    standing = state.words and h(
        "span.standing.live" if state.is_mine else "span.standing", state.words
    )
    return h("li", h("a", picture, words, standing, **link))


def club_row(club: Club) -> Markup:
    is_due = club.status is Status.MEMBER and any(game.is_my_turn for game in club.running())
    state = RowStatus(t("status.your_turn") if is_due else "", is_due)
    words = about(h("bdi.name", club_title(club)), _status_in_short(club))
    picture = h("span.monogram.banner", glyph("flag" if club.name else "people"))
    return row(picture, words, state, href=f"#{club_address(club)}")


def _status_in_short(club: Club) -> str:
    if club.status is not Status.MEMBER:
        return t("clubs.ended" if club.membership.has_ended else "clubs.not_in_yet")
    if is_pair(club) and len(club.roster.latest_cards()) > 1:
        return t("clubs.has_left")
    return plural("clubs.members", len(club.cards))
