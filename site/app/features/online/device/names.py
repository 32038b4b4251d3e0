"""What a club's members are called."""

from app.features.online.device.club_copy import ClubCopy
from app.play.lineup import folded_name
from app.text import t
from pygame_core.header import LONGEST_NAME


def member_names(club: ClubCopy) -> dict[str, str]:
    """No two read alike. Whoever joined first keeps the plain name, on every device."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for place, (member, card) in enumerate(club.cards.items(), 1):
        name, number = card.name or f"{t('seat.default')} {place}", 1
        stem = name[: LONGEST_NAME - 3]
        while folded_name(name) in taken:
            number += 1
            name = f"{stem} {number}"
        taken.add(folded_name(name))
        names[member] = name
    return names
