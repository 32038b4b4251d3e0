"""From whose side a board is seen. Every screen and picture of a game asks here."""

from app.saves.participation import Participation
from pygame_core import Header, Match


def viewer(header: Header, participation: Participation | None = None) -> int:
    """Among those at this screen, the one whom the set-up listed first, whoever begins."""
    if participation and participation.here:
        return min(participation.here, key=header.seat_colours().__getitem__)
    if header.side is not None:
        return header.side
    return next((number for number, seat in enumerate(header.seats) if not seat.bot), 0)


def seen_from(match: Match, seat: int) -> Match:
    """A copy that onlookers see from this seat's side, wherever its link is opened."""
    shown, header = match.copy(), match.header._replace(side=None)
    is_turned = match.game.position_has_sides and seat != viewer(header)
    shown.relabel(header._replace(side=seat) if is_turned else header)
    return shown
