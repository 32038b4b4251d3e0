"""What a habit's name says of a mistake, checked by playing out the legal events."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from app.features.habits.practice import teaches
from app.features.puzzles.request import PER_LESSON
from app.games import spec_for
from pygame_core import GAMES
from pygame_core.age_of_war.castles import CASTLES, CLAN_OF
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar
from tests.helpers import new_match, play_on
from tests.teaching.age_of_war_claims import brute_odds, castle_of, odds_and_dice, rolls, uses
from tests.teaching.to_war_claims import breaks, losses
from tests.teaching.wording import english
from wartable.shipped_puzzles import open_puzzles


def in_age_of_war(state, code, better, worse):
    seat, (wanted, played) = state.mover, map(castle_of, (better, worse))

    def odds(move):
        return odds_and_dice(state, move, castle_of(move))[0]

    def taken(castle):
        return AgeOfWar(state.players, state.owners, seat).apply(f"took {CASTLES[castle].name}")

    def holders(castle, position=state):
        return [position.owners[other] for other in CLAN_OF[castle].castles]

    def only_the_better(offers):
        return odds(better) > 0 and offers(wanted) and (played is None or not offers(played))

    def how_often(move):
        used = uses(move.split()[2], 7)
        return sum(weight for (_, weight), dice in zip(rolls(7), used, strict=True) if dice)

    def is_nearly_theirs(castle):
        lacking = [len(holders(castle)) - holders(castle).count(s) for s in range(state.players)]
        return seat not in holders(castle) and 1 in lacking and len(holders(castle)) > 1

    def theft(castle):
        is_united = set(holders(castle, taken(castle))) == {seat}
        return 0 if is_united else brute_odds(tuple(sorted((*CASTLES[castle].lines, "D"))), 7)

    return {
        "keep": lambda: theft(played) > theft(wanted) + 0.1,
        "clans": lambda: only_the_better(
            lambda c: len(holders(c)) > 1 and set(holders(c, taken(c))) == {seat}
        ),
        "block": lambda: only_the_better(is_nearly_theirs),
        "steal": lambda: only_the_better(lambda c: state.owners[c] not in (CENTRE, seat)),
        "rare_line": lambda: wanted == played and how_often(better) < how_often(worse),
        "drop": lambda: state.target is None and odds(worse) < 1 / 3,
        "ending": lambda: taken(played).over and seat not in taken(played).winners(),
    }[code]()


def in_to_war(state, code, better, worse):
    seat, good, poor = state.mover, state.apply(better), state.apply(worse)

    def wins(after):
        own, theirs = losses(state, after, seat)
        return theirs and not own

    def columns(march):
        return len({cell[0] for cell in march.split()[1:]})

    def presses(after):
        return after.broke_through or breaks(after, seat)

    return {
        "tw_fight": wins(good) and not wins(poor),
        "tw_patience": good.discards == state.discards and wins(poor),
        "tw_aside": columns(better) > columns(worse) == 1,
        "tw_threaten": presses(good) and not presses(poor),
        "tw_guard": breaks(poor, 1 - seat) and not breaks(good, 1 - seat),
        "tw_count": state.turn > 17,
    }[code]


@pytest.mark.parametrize(("name", "is_so"), [("age-of-war", in_age_of_war), ("to-war", in_to_war)])
def test_each_lesson_has_a_habit_whose_name_is_true(name, is_so):
    game, random, seen = GAMES[name], Random(1), Counter()
    states = [puzzle.match().state for puzzle in open_puzzles(game).puzzles[::8]]
    for seed, seats in enumerate(["AB", "AB", "ABCD" if name == "age-of-war" else "AB"]):
        states += [step.before for step in play_on(new_match(name, seed, seats), seed).steps]
    for state in (state for state in states if len(state.legal()) > 1):
        for pair in (random.sample(state.legal(), 2) for _ in range(3)):
            if code := spec_for(name).habit()(state, *pair):
                assert is_so(state, code, *pair), (state, code, pair)
                seen[code] += 1
    lessons = {lesson.code for lesson in game.teacher().lessons}
    assert set(seen) == lessons == set(english(name.replace("-", "_"), "habits"))


@pytest.mark.parametrize("name", GAMES)
def test_each_lesson_has_puzzles_for_a_round(name):
    puzzles = open_puzzles(GAMES[name]).puzzles
    for lesson in GAMES[name].teacher().lessons:
        found = (puzzle for puzzle in puzzles if teaches(lesson.code, puzzle))
        assert len([*islice(found, PER_LESSON)]) == PER_LESSON, lesson.code
