"""My record, derived from the saved games."""

from collections import Counter
from collections.abc import Iterable

from app.play.what_counts import counts
from app.saves.participation import Role
from app.saves.save import Save
from app.saves.settings import LEVELS

PEOPLE = "people"
OPPONENTS = (*LEVELS, PEOPLE)


def own_games(saves: Iterable[Save], game: str) -> list[Save]:
    """The finished games that count, oldest first."""
    own = (save for save in saves if save.game == game and save.over and counts(save))
    return sorted(own, key=lambda save: save.updated)


def waits_for_me(save: Save) -> bool:
    """Whether a friend's game is due here."""
    return save.by_link and not save.over and save.awaited in save.participation.here


def keeps_friends_waiting(save: Save) -> bool:
    """Whether a game with friends would be left without its end, if this device forgot it."""
    part = save.participation
    plays = bool(part.here - {*save.seating.out}) and bool(part.seats(Role.FRIEND))
    return plays and not save.over and not save.version_of


def outcome(save: Save) -> str:
    if len(save.winners) == len(save.names):
        return "drawn"
    if save.participation.you not in save.winners:
        return "lost"
    return "won" if len(save.winners) == 1 else "shared"


def opponent(save: Save) -> str:
    """The strongest level at the table; the yardsticks count as the nearest level."""
    nearest = {"random": "novice"} | {level: level for level in LEVELS}
    levels = [nearest.get(bot, "veteran") for bot in save.bots if bot]
    return max(levels, key=LEVELS.index) if levels else PEOPLE


def tally(saves: Iterable[Save]) -> dict[str, Counter[str]]:
    """For each kind of opponent met: games by their `outcome`, and `helped` among them all."""
    rows: dict[str, Counter[str]] = {name: Counter() for name in OPPONENTS}
    for save in saves:
        rows[opponent(save)].update([outcome(save), *["helped"] * save.helped])
    return {name: row for name, row in rows.items() if row}
