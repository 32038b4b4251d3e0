"""Whatever the article on the solved duel claims in words holds in the table and the rules."""

import json
from itertools import combinations_with_replacement, pairwise, product
from random import Random

import pytest

from pygame_core import finish
from pygame_core.age_of_war.bots import levels
from pygame_core.age_of_war.bots.comparisons import theft_odds
from pygame_core.age_of_war.bots.duel import CHANCES
from pygame_core.age_of_war.bots.mind import MIND
from pygame_core.age_of_war.castles import (
    CASTLE_INDEX,
    CASTLES,
    CLAN_OF,
    CLANS,
    DICE,
    FACES,
    dice_for,
)
from pygame_core.age_of_war.odds import odds_after, odds_of, read_fill
from pygame_core.age_of_war.rules import CENTRE, DROP, FAILED, AgeOfWar
from wartable.articles.duel import COUNTS
from wartable.articles.duel_facts import EXAMPLES, START, chance, opening_book
from wartable.training.age_of_war.count_duels import count

ROUNDING = 1 / 300


def castle(name):
    return CASTLES[CASTLE_INDEX[name]]


def best(example):
    return next(iter(example.chances))


def test_the_table_is_rounded_by_at_most_a_third_of_a_point():
    assert max(b - a for a, b in pairwise(CHANCES)) / 2 < ROUNDING


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_the_tempting_move_is_worse_beyond_any_rounding(example):
    assert example.chances[best(example)] - example.chances[example.tempting] > 6 * ROUNDING


def test_going_first_is_worth_little():
    assert chance(START) == pytest.approx(0.5303, abs=ROUNDING)
    assert chance(START, FAILED) == pytest.approx(1 - chance(START))


def test_the_first_line_of_the_book_that_a_roll_allows_is_its_best_move():
    book = opening_book()
    for faces in combinations_with_replacement(FACES, DICE):
        state = START.apply(f"roll {' '.join(faces)}")
        allowed = (
            move
            for move, dice, _ in book
            if move == DROP or len(dice_for(read_fill(move).line, state.rolled)) == dice
        )
        assert next(allowed) == finish(MIND.assess(state)).best
    assert sum(opening.share for opening in book) == pytest.approx(1)


def test_the_top_three_are_castles_of_two_points_and_half_a_clan():
    castles = {read_fill(opening.move).castle for opening in opening_book()[:3]}
    assert [(CASTLES[c].points, len(CLAN_OF[c].castles)) for c in castles] == [(2, 2)] * 3


def test_points_are_a_poor_guide():
    after = {name: chance(START, f"took {name}") for name in CASTLE_INDEX}
    assert [castle(name).points for name in ("Kiyosu", "Kitanosho", "Kasugayama")] == [2, 3, 4]
    assert after["Kiyosu"] < chance(START) - 2 * ROUNDING
    assert max(after, key=after.get) == "Kitanosho"
    assert max(CASTLES, key=lambda each: each.points).name == "Kasugayama"
    for name in "Kitanosho", "Kasugayama":
        assert not [opening for opening in opening_book() if name in opening.move]
        assert odds_of(START, CASTLE_INDEX[name]) < 0.4


def test_a_free_castle_can_lose_the_game():
    example = EXAMPLES["poison"]
    start, taken = example.start, example.start.apply("took Kumamoto")
    assert start.scores()[0] < start.scores()[1]
    assert (castle("Kumamoto").points, theft_odds(start, CASTLE_INDEX["Kumamoto"])) == (3, 0)
    assert chance(start, "took Kumamoto") < chance(start, FAILED) / 2
    assert taken.apply("took Gifu").winners() == (1,)
    assert example.chances[example.tempting] == chance(start, FAILED)
    assert start.owners[read_fill(best(example)).castle] == 1


def test_more_than_half_of_the_points_in_united_clans_always_wins():
    random, enough, checked = Random(1), sum(clan.points for clan in CLANS) // 2 + 1, 0
    for united in product((False, True), repeat=len(CLANS)):
        own = [clan for clan, is_own in zip(CLANS, united, strict=True) if is_own]
        for mover in (0, 1) * 10 * (sum(clan.points for clan in own) >= enough):
            owners = tuple(0 if clan in own else random.choice((CENTRE, 0, 1)) for clan in CLAN_OF)
            assert finish(MIND.assess(AgeOfWar(2, owners, mover))).chances[0] == 1
            checked += 1
    assert checked > 500


def test_of_two_like_castles_the_one_that_unites_a_clan_wins():
    example = EXAMPLES["decided"]
    state = example.match.state
    assert best(example) == "fill Marugame DD"
    assert castle("Marugame").points == castle("Inuyama").points == 1
    assert odds_after(state, best(example)) == pytest.approx(odds_after(state, example.tempting))
    assert chance(example.start, "took Inuyama") < chance(example.start, "took Marugame") == 1


def test_going_for_points_passes_over_a_castle_that_falls_at_once():
    example, odani = EXAMPLES["luck"], CASTLE_INDEX["Odani"]
    state = example.match.state
    assert finish(levels.points(state, Random())) == example.tempting
    assert state.apply(best(example)).owners[odani] == 0
    assert (castle("Odani").points, theft_odds(state, odani) < 0.25) == (1, True)


def test_the_stored_counts_hold_in_other_duels():
    """Within three standard errors of so few."""
    stored, (turns, shares) = json.loads(COUNTS.read_text()), count(100, seed=2)
    assert turns == pytest.approx(stored["turns"], abs=4)
    assert shares == pytest.approx(stored["shares"], abs=0.15)
    assert shares["greedy"] == pytest.approx(stored["shares"]["greedy"], abs=0.04)
    assert 1.96 * 0.5 / stored["games"] ** 0.5 < 0.025
