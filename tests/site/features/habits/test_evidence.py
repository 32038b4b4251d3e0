"""A habit is named only when my last games show it."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from app.features.habits.cards import habit_cards
from app.features.habits.evidence import LAST_GAMES, Habit, findings, note_review
from app.features.habits.tallies import OTHER, Tallies, Tally, tallies_of
from app.markup import join
from app.saves.backup import write_backup
from app.saves.participation import Origin
from app.saves.progress_logs import habits_in
from pygame_core import finish
from pygame_core.review import review
from tests.helpers import new_match, play_on
from tests.site.devices import new_library, own_save, restore

GAME = "age-of-war"


@cache
def game(seed, bot="novice"):
    return play_on(new_match(GAME, seed, ("Ann", ("Bot", "novice")), id=f"g{seed}"), seed, bot=bot)


@cache
def save(seed):
    return own_save(f"g{seed}", game(seed), seed + 1)


def named(*games):
    """Each game is its mistakes, as {code: (times, cost)}."""
    known = Tallies(new_library().store, GAME)
    for seed, mistakes in enumerate(games):
        known.note(save(seed), [Tally(code, *m, seed, m[1]) for code, m in mistakes.items()], 5)
    return findings(known, [*map(save, range(len(games)))], GAME).habits


@pytest.mark.parametrize(
    ("games", "codes"),
    [
        ([{"drop": (9, 900)}], []),
        ([{"drop": (2, 90)}, {"drop": (1, 90)}], []),
        ([{"drop": (2, 90)}] * 2, ["drop"]),
        ([{"drop": (2, 90)}] * 2 + [{}] * 4, []),
        ([{"drop": (2, 90), OTHER: (9, 900)}] * 2, []),
        ([{"drop": (2, 90)}] * 5 + [{}] * LAST_GAMES, []),
        ([{"drop": (3, 90), "keep": (2, 80), "steal": (2, 100)}] * 2, ["steal", "drop"]),
        ([{"of_a_later_release": (5, 900)}] * 2, []),
    ],
)
def test_it_takes_several_mistakes_in_several_games_that_matter(games, codes):
    assert [habit.code for habit in named(*games)] == codes


def test_a_habit_has_its_sums_and_its_worst_case():
    found = named({"drop": (3, 90)}, {}, {"drop": (1, 150)})
    assert found == [Habit("drop", 4, 2, 0.24, "g2", 2)]


def test_the_figures_are_those_of_the_reviews():
    library, reviews = new_library(), {}
    for seed in range(2):
        match = game(seed, "random")
        library.put(own_save(f"g{seed}", match, seed + 1))
        reviews[f"g{seed}"] = finish(review(match))
        assert note_review(library, f"g{seed}", match, reviews[f"g{seed}"])
        mine = [d for d in reviews[f"g{seed}"].decisions if d.seat == 0]
        costs = [d.cost for d in mine if d.grade in ("mistake", "blunder")]
        tallies = tallies_of(match, reviews[f"g{seed}"], 0)
        assert sum(tally.times for tally in tallies) == len(costs)
        assert sum(tally.cost for tally in tallies) == pytest.approx(1000 * sum(costs), abs=4)
    found = findings(Tallies(library.store, GAME), library.everything()[0], GAME)
    habit = found.habits[0]
    assert (habit.code, found.games) == ("drop", 2)
    assert habit.position in [d.position for d in reviews[habit.slot].worst({0}, 99)]
    assert f"{habit.times} mistakes, in 2 of your last 2" in join(habit_cards(found, GAME))


def test_only_the_game_as_i_played_it_is_counted():
    library, match = new_library(), game(0)
    library.put(own_save("theirs", match, 1, Origin.IMPORTED))
    library.put(save(1))
    assert not note_review(library, "theirs", match, None)
    assert not note_review(library, "g1", match, None)
    known = Tallies(library.store, GAME)
    known.note(save(1), [], 5)
    assert known.of(save(1)) == [] and known.of(own_save("g1", match, 2)) is None


@pytest.mark.parametrize("seed", range(4))
def test_devices_agree_in_any_order_of_merging(seed):
    random, backups = Random(seed), []
    for _ in range(3):
        library = new_library()
        for _ in range(30):
            tally = Tally(random.choice(["drop", "keep"]), *random.choices(range(1, 9), k=4))
            number, seconds = random.randrange(4), random.randrange(50)
            Tallies(library.store, GAME).note(save(number), [tally], seconds)
        backups.append(write_backup(library.store).encode())
    results = []
    for order in permutations(backups):
        library = new_library()
        for backup in (*order, order[0]):
            restore(library, backup)
        found = findings(Tallies(library.store, GAME), [*map(save, range(4))], GAME)
        results.append((habits_in(GAME).read(library.store), found))
    assert results[0][1].games == 4 and all(result == results[0] for result in results)
