"""My record against each friend."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.play.lineup import folded_name
from app.play.standings.results import PEOPLE, opponent, outcome
from app.saves.save import Save
from app.text import t


class FriendResults(NamedTuple):
    name: str
    where: str
    """What tells them from a namesake, such as their club."""
    counts: Counter[str]
    """Games by their `outcome`, and `helped` among them all."""
    slots: frozenset[str]
    """Of those that are saved here."""


def split_by_friend(
    saves: Sequence[Save], known: Sequence[FriendResults]
) -> tuple[list[FriendResults], list[Save]]:
    """The friends, most played first, and the saves that are left for the other rows.

    Besides those who are `known` to a feature, the other player of a duel is known by name. A game
    with a bot in it counts against that bot too.
    """
    helped = {save.slot for save in saves if save.helped}
    friends = [
        friend._replace(counts=friend.counts + Counter(helped=len(friend.slots & helped)))
        for friend in known
    ]
    counted = {slot for friend in known for slot in friend.slots}
    duels: dict[str, list[Save]] = {}
    rest = []
    for save in saves:
        if opponent(save) != PEOPLE:
            rest.append(save)
        elif save.slot not in counted:
            name = _rival(save)
            (duels.setdefault(folded_name(name), []) if name else rest).append(save)
    for games in duels.values():
        counts = Counter(map(outcome, games)) + Counter(helped=sum(save.helped for save in games))
        where = "" if any(save.participation.online for save in games) else t("games.by_link")
        slots = frozenset(save.slot for save in games)
        friends.append(FriendResults(_rival(games[-1]), where, counts, slots))
    friends.sort(key=lambda friend: friend.counts["helped"] - friend.counts.total())
    return friends, rest


def _rival(save: Save) -> str:
    """Empty unless it is a duel, and they have given a name."""
    others = set(range(len(save.names))) - save.participation.here
    is_known = len(others) == 1 and not others & save.participation.unnamed
    return save.names[min(others)] if is_known else ""
