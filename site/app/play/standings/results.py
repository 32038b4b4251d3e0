"""My record, derived from the saved games."""

from collections import Counter
from collections.abc import Iterable

from app.saves.participation import Origin
from app.saves.save import Save
from app.saves.settings import LEVELS

PEOPLE = "people"
OPPONENTS = (*LEVELS, PEOPLE)


def _counts(save: Save) -> bool:
    part = save.participation
    return part.you is not None and part.origin not in (Origin.FORK, Origin.IMPORTED)


def own_games(saves: Iterable[Save], game: str) -> list[Save]:
    """The finished games that I played from their start, alone at this screen; oldest first."""
    own = (save for save in saves if save.game == game and save.over and _counts(save))
    return sorted(own, key=lambda save: save.updated)


def waits_for_me(save: Save) -> bool:
    """Whether a friend's game is due here. Bots before me play when it is opened."""
    part, count = save.participation, len(save.names)
    left = part.online.left if part.online else ("",) * count
    order = ((save.mover + later) % count for later in range(count))
    person = next((seat for seat in order if not save.bots[seat] and not left[seat]), None)
    return save.by_link and not save.over and person in part.here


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
