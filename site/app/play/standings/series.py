"""Games in a row at one table: the tally and the fair match.

From one game to the next every player moves up a seat, so a game's number tells who sat where.
"""

import re
from collections.abc import Sequence
from math import gcd
from typing import NamedTuple
from zlib import crc32

from app.saves.save import Save
from app.text import t
from pygame_core import Header, Match
from pygame_core.series import SERIES_ID, WIN, Round, Series

_FRACTIONS = {
    (1, 2): "½",
    (1, 3): "⅓",
    (2, 3): "⅔",
    (1, 4): "¼",
    (3, 4): "¾",
    (1, 6): "⅙",
    (5, 6): "⅚",
}


class Standing(NamedTuple):
    """A tally is by seat, in games won; a shared win or a draw counts its share."""

    number: int
    tally: tuple[float, ...]


def series_id(header: Header) -> str:
    """Also of a first game, whose header does not say that a series may follow."""
    if header.series:
        return header.series.id
    id = header.id or ""
    return id if re.fullmatch(SERIES_ID, id) else f"s{crc32(id.encode()):08x}"


def game_number(header: Header) -> int:
    return header.series.round.number if header.series else 1


def as_fair_match(header: Header) -> Header:
    """For a first game, of a `Game` that `has_fair_match`."""
    return header._replace(fair=Round())


def return_game_is_next(header: Header) -> bool:
    return header.fair is not None and header.fair.number == 1


def _with_result(before: Sequence[int], winners: Sequence[int]) -> list[int]:
    return [
        won + WIN // len(winners) if seat in winners else won for seat, won in enumerate(before)
    ]


def _wins(match: Match, before: Round | None) -> list[int]:
    so_far = (before and before.wins) or [0] * len(match.header.seats)
    return _with_result(so_far, match.winners)


def _series_wins(match: Match) -> list[int]:
    return _wins(match, match.header.series.round if match.header.series else None)


def next_places(match: Match) -> tuple[Series, Round | None]:
    """The next game's `series` and `fair`, for its own order of seats."""

    def moved_up(wins: list[int]) -> tuple[int, ...]:
        return *wins[1:], wins[0]

    header = match.header
    round = Round(game_number(header) + 1, moved_up(_series_wins(match)))
    fair = header.fair and Round()
    if return_game_is_next(header):
        fair = Round(2, moved_up(_wins(match, None)))
    return Series(series_id(header), round), fair


def is_rematch_of(new: Match, old: Match) -> bool:
    """Also if `old` lacks its last moves, as when a friend sends only the next game's link."""

    def place(header: Header, later: int) -> tuple[object, ...]:
        bots = [seat.bot for seat in header.seats[later:] + header.seats[:later]]
        return header.game, series_id(header), game_number(header) + later, header.by_link, bots

    return place(new.header, 0) == place(old.header, 1)


def standing(match: Match) -> Standing | None:
    """With this game, if it is over. None outside a series."""
    if not match.header.series and not match.header.fair:
        return None
    tally = tuple(wins / WIN for wins in _series_wins(match))
    return Standing(game_number(match.header), tally)


def saved_standing(save: Save) -> Standing | None:
    """Likewise, from a save's summary."""
    series = save.place_in_series
    if series is None:
        return None
    wins = _with_result(series.round.wins, save.winners)
    return Standing(series.round.number, tuple(share / WIN for share in wins))


def standing_text(now: Standing, names: Sequence[str]) -> str:
    """Such as "Game 3: Ann 1½, Bo ½", with the players in the order of their first game."""
    count = len(names)
    seats = [(colour - now.number + 1) % count for colour in range(count)]
    parts = (t("series.wins", name=names[s], wins=_wins_text(now.tally[s])) for s in seats)
    return t("series.standing", number=now.number, tally=", ".join(parts))


def fair_text(match: Match, names: Sequence[str]) -> str:
    """Which game of a fair match this is or, once both are over, the verdict on the pair."""
    fair = match.header.fair
    if fair is None:
        return ""
    if fair.number == 1 or not match.over:
        return t("series.fair_game", number=fair.number)
    wins = _wins(match, fair)
    score = "–".join(_wins_text(share / WIN) for share in sorted(wins, reverse=True))
    if wins.count(max(wins)) > 1:
        return t("series.fair_level", score=score)
    return t("series.fair_won", name=names[wins.index(max(wins))], score=score)


def rematch_label(header: Header) -> str:
    if return_game_is_next(header):
        return t("series.return_game")
    return t("series.new_fair_match") if header.fair else t("result.rematch")


def _wins_text(wins: float) -> str:
    whole, part = divmod(round(wins * WIN), WIN)
    if not part:
        return str(whole)
    common = gcd(part, WIN)
    if fraction := _FRACTIONS.get((part // common, WIN // common)):
        return f"{whole or ''}{fraction}"
    return f"{wins:.2f}".rstrip("0").replace(".", t("number.decimal"))
