"""The players of a game as this device shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.saves.participation import Origin, Participation, taking_part
from app.saves.save import Save
from app.saves.settings import LEVELS
from app.text import t
from pygame_core import Header
from pygame_core.header import LONGEST_NAME
from pygame_core.typed import fold


class Lineup(NamedTuple):
    names: tuple[str, ...]
    colours: tuple[int, ...]
    """For each seat, its place among the emblems."""
    you: int | None
    """The seat of this device's player, if nobody else plays here."""


def default_name(bot: str | None) -> str:
    return t(f"level.{bot}") if bot in LEVELS else t("seat.default")


def folded_name(name: str) -> str:
    """Equal for names that differ only in case, accents or spacing."""
    return " ".join(fold(name).casefold().split())


def _shown_names(
    names: Sequence[str], bots: Sequence[str | None], part: Participation, you: int | None = None
) -> list[str]:
    """Default names are in today's language. No two are alike, whatever a record says."""
    shown = list(names)
    for seat in part.unnamed:
        _, space, number = names[seat].partition(" ")
        shown[seat] = t("seat.you") if seat == you else default_name(bots[seat]) + space + number
    plain = [folded_name(name) for name in shown]
    return [
        f"{name[: LONGEST_NAME - 4]} ({seat + 1})" if plain.count(plain[seat]) > 1 else name
        for seat, name in enumerate(shown)
    ]


def listed_names(save: Save) -> list[str]:
    return _shown_names(save.names, save.bots, save.participation)


def lineup_of(header: Header, participation: Participation | None = None) -> Lineup:
    """Without a participation, for someone who only looks on."""
    participation = participation or taking_part(header, Origin.IMPORTED, ())
    names, bots = [seat.name for seat in header.seats], [seat.bot for seat in header.seats]
    shown = _shown_names(names, bots, participation, participation.you)
    return Lineup(tuple(shown), header.seat_colours(), participation.you)
