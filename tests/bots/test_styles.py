"""Each styled rank has the habit that the set-up ascribes to it."""

from functools import cache
from statistics import fmean

import pytest

from pygame_core.age_of_war.rules import AgeOfWar
from pygame_core.to_war.rules import ToWar
from wartable.training.age_of_war import habits as age
from wartable.training.habits import RANKS, decisions, figures
from wartable.training.to_war import habits as war

STUDIES = {
    "age-of-war": (AgeOfWar, age.has_a_choice_of_castles, age.HABITS, 3),
    "to-war": (ToWar, war.cannot_break_through, war.HABITS, 4),
}


@cache
def measured(game):
    kind, is_telling, habits, games = STUDIES[game]
    states = list(filter(is_telling, decisions(game, kind, games, seed=1)))
    return {rank: figures(game, rank, states, habits) for rank in RANKS[:-1]}


@pytest.mark.parametrize(
    ("game", "rank", "extreme", "habit"),
    [
        ("age-of-war", "soldier", max, "odds of taking it"),
        ("age-of-war", "sergeant", max, "steals, when it can and is not ahead"),
        ("age-of-war", "captain", max, "breaks up a clan that lacks one castle"),
        ("to-war", "soldier", min, "fights, when it has the choice"),
        ("to-war", "soldier", min, "last row, from its own end"),
        ("to-war", "sergeant", max, "last row, from its own end"),
    ],
)
def test_a_rank_stands_out_by_its_habit(game, rank, extreme, habit):
    means = {other: fmean(found[habit]) for other, found in measured(game).items()}
    assert [other for other in means if means[other] == extreme(means.values())] == [rank]
