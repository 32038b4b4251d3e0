"""The players of a game as this device shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.play.standings.series import colours
from app.saves.participation import Origin, Participation, taking_part
from app.saves.save import Save
from app.saves.settings import LEVELS
from app.text import t
from pygame_core import Header


class Lineup(NamedTuple):
    names: tuple[str, ...]
    colours: tuple[int, ...]
    """For each seat, its place among the emblems."""
    you: int | None
    """The seat of this device's player, if nobody else plays here."""


def default_name(bot: str | None) -> str:
    return t(f"level.{bot}") if bot in LEVELS else t("seat.default")


def _in_todays_language(
    names: Sequence[str], bots: Sequence[str | None], participation: Participation
) -> list[str]:
    shown = list(names)
    for seat in participation.unnamed:
        _, space, number = names[seat].partition(" ")
        shown[seat] = default_name(bots[seat]) + space + number
    return shown


def listed_names(save: Save) -> list[str]:
    return _in_todays_language(save.names, save.bots, save.participation)


def lineup_of(header: Header, participation: Participation | None = None) -> Lineup:
    """Without a participation, for someone who only looks on."""
    participation = participation or taking_part(header, Origin.IMPORTED, ())
    names, bots = [seat.name for seat in header.seats], [seat.bot for seat in header.seats]
    shown, you = _in_todays_language(names, bots, participation), participation.you
    if you is not None and you in participation.unnamed:
        shown[you] = t("seat.you")
    return Lineup(tuple(shown), colours(header), you)
