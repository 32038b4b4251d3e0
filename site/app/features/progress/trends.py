"""The course of my accuracy, and which games must be reviewed to show it."""

from collections.abc import Sequence
from itertools import pairwise

from app.saves.participation import Role
from app.saves.save import Save

LATEST = 12
"""So many games are shown one by one."""
STRETCHES = 12


def own_accuracy(save: Save) -> int | None:
    """Of one of `own_games`, in which only one seat was played here."""
    you = min(save.participation.seats(Role.OWNER), default=None)
    return save.accuracies[you] if save.accuracies and you is not None else None


def _stretches(saves: Sequence[Save]) -> list[Sequence[Save]]:
    count = min(STRETCHES, len(saves))
    bounds = [len(saves) * number // max(count, 1) for number in range(count + 1)]
    return [saves[start:end] for start, end in pairwise(bounds)]


def to_review(saves: Sequence[Save]) -> list[Save]:
    """The latest, and then one from each stretch that has no review, newest first."""
    latest = saves[-LATEST:]
    slots = {save.slot for save in latest}
    samples = [
        stretch[len(stretch) // 2]
        for stretch in _stretches(saves)
        if not any(save.accuracies or save.slot in slots for save in stretch)
    ]
    return [save for save in [*samples, *latest][::-1] if not save.accuracies]


def accuracy_course(saves: Sequence[Save]) -> list[tuple[float, int]]:
    """Points from the first game, at 0, to the last, at 1: one for each stretch with a review.

    Single games swing widely, so each stretch is averaged with its neighbours, at half weight.
    """
    stretches = _stretches(saves)
    means: dict[int, float] = {}
    for place, stretch in enumerate(stretches):
        if known := [each for each in map(own_accuracy, stretch) if each is not None]:
            means[place] = sum(known) / len(known)

    def smoothed(place: int) -> int:
        near = [means[each] for each in (place - 1, place, place, place + 1) if each in means]
        return round(sum(near) / len(near))

    return [(place / max(len(stretches) - 1, 1), smoothed(place)) for place in means]
