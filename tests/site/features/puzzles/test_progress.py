"""Stored progress: what follows from it, and how two copies merge."""

import json
from random import Random

import pytest

from app.features.puzzles.answers import Asked, Outcome, asked_of
from app.features.puzzles.progress import MOST_TRIES, DailyResult, PuzzleProgress
from app.features.puzzles.rating import LEVEL_RATINGS, ThemeScore
from app.features.puzzles.stored import daily_tries
from app.features.puzzles.stored.mistakes import keep_mistake, own_mistakes
from app.saves.backup import write_backup
from app.saves.progress_logs import DAYS, PROGRESS_PREFIX, answers_in, merge_unsaved, mistakes_in
from app.saves.streak import DAY, LocalTime, streak
from pygame_core import read_game
from tests.helpers import AGE
from tests.site.devices import SITE, Disk, new_library, restore

GAME, DATE = "age-of-war", "2027-01-15"
RIGHT, WRONG, SHOWN, HINTED = Outcome
ONE = Asked("0a1b2c3d", 2, "steal")
ANSWERS = answers_in(GAME)


class Device:
    def __init__(self, disk=None):
        self.disk = Disk() if disk is None else disk
        self.library = new_library(self.disk)
        self.store, self.seconds = self.library.store, 1_800_000_000
        self.progress = PuzzleProgress(self.store, GAME, self.now)

    def now(self):
        return LocalTime(self.seconds, 60)

    def answer(self, asked, *outcomes, days_later=0):
        self.seconds += days_later * DAY
        for outcome in outcomes:
            self.progress.note(asked, outcome)

    def keep(self, fragment):
        return keep_mistake(self.store, GAME, fragment, self.seconds, "fill Edo AC")

    def backup(self):
        return write_backup(self.store).encode()


def test_only_the_first_answer_is_rated_even_if_the_clock_goes_back():
    device = Device()
    assert (device.progress.rating(), device.progress.level()) == (1000, 1)
    device.answer(ONE, WRONG, RIGHT)
    device.answer(ONE, RIGHT, days_later=-30)
    assert device.progress.ratings() == [1000, 990]
    device.answer(Asked("other", 5, "steal"), RIGHT)
    # 111.3 points at stake, and a chance of 1 / (1 + 10 ** (1010 / 400)) = 0.003.
    assert device.progress.ratings() == [1000, 990, 1101]


@pytest.mark.parametrize(("strength", "level"), [(850, 1), (1500, 3), (2200, 5)])
def test_the_rating_finds_a_players_strength_and_level(strength, level):
    device, random = Device(), Random(strength)
    for number in range(80):
        asked = Asked(str(number), device.progress.level(), "steal")
        chance = 1 / (1 + 10 ** ((LEVEL_RATINGS[asked.level] - strength) / 400))
        device.answer(asked, RIGHT if random.random() < chance else WRONG)
    assert device.progress.rating() == pytest.approx(strength, abs=150)
    assert device.progress.level() == level


def test_a_failed_puzzle_comes_back_at_growing_intervals_until_it_is_known():
    device, came_back = Device(), []
    device.answer(Asked("known", 1, "steal"), RIGHT)
    device.answer(ONE, SHOWN, RIGHT)
    for day in range(1, 40):
        device.seconds += DAY
        if due := device.progress.due():
            came_back.append((day, *due))
            device.answer(ONE, WRONG if day == 4 else RIGHT, RIGHT)
    assert came_back == [(day, ONE.id) for day in (1, 4, 5, 8, 15)]
    assert list(device.progress.seen()) == ["known", ONE.id]


def test_a_puzzle_failed_under_a_clock_far_ahead_does_not_wait_for_that_day():
    device = Device()
    device.answer(ONE, WRONG, days_later=4000)
    device.seconds -= 4000 * DAY
    assert device.progress.due() == [ONE.id]
    device.answer(ONE, RIGHT)
    assert device.progress.due() == []


def test_the_weakest_theme_needs_three_puzzles_and_yields_to_practice():
    device, numbers = Device(), iter(range(100))

    def play(theme, *outcomes):
        for outcome in outcomes:
            device.answer(Asked(str(next(numbers)), 1, theme), outcome)

    play("unite", RIGHT, RIGHT, RIGHT)
    play("drop", WRONG, WRONG)
    assert device.progress.weakest_theme() is None
    play("steal", RIGHT, WRONG, RIGHT)
    play("drop", RIGHT)
    assert device.progress.weakest_theme() == ThemeScore("drop", 1, 3)
    play("drop", *[RIGHT] * 5)
    assert device.progress.weakest_theme() == ThemeScore("steal", 2, 3)


@pytest.mark.parametrize(
    ("outcomes", "result", "days"),
    [
        ([], None, 0),
        ([WRONG], DailyResult(1, None), 0),
        ([RIGHT, WRONG], DailyResult(0, RIGHT), 1),
        ([WRONG, SHOWN], DailyResult(1, SHOWN), 0),
        ([*[WRONG] * 30, RIGHT], DailyResult(MOST_TRIES, RIGHT), 1),
    ],
)
def test_a_days_puzzle_keeps_its_first_result(outcomes, result, days):
    device = Device()
    device.answer(ONE._replace(daily=DATE), *outcomes)
    assert Device(device.disk).progress.daily(DATE) == result
    assert (daily_tries(device.store, GAME, DATE) is not None) == bool(result and result.ending)
    tries = result and {RIGHT: result.wrong + 1, SHOWN: 0, None: None}[result.ending]
    assert daily_tries(device.store, GAME, DATE) == (None if tries is None else (tries, False))
    assert daily_tries(device.store, GAME, "2027-01-16") is None
    assert streak(device.store, device.now()).days == days


def test_own_mistakes_wait_until_they_are_put_right_and_are_not_rated():
    device = Device()
    kept = [device.keep(fragment) for fragment in ("g1-a", "g1-b", "g1-a", "a b", "a" * 2000)]
    assert kept == [True, True, False, False, False]
    second, first = device.progress.mistakes_waiting()
    device.answer(asked_of(first), RIGHT)
    device.answer(asked_of(second), WRONG)
    assert device.progress.mistakes_waiting() == []
    device.seconds += DAY
    assert [mistake.fragment for mistake in device.progress.mistakes_waiting()] == ["g1-b"]
    assert (device.progress.ratings(), device.progress.due()) == ([1000], [])


def test_the_latest_hundred_mistakes_are_kept():
    device = Device()
    for number in range(105):
        device.keep(f"g1-{number}")
    kept = [mistake.fragment for mistake in own_mistakes(device.store, GAME)]
    assert kept == [f"g1-{number}" for number in range(104, 4, -1)]


def test_answers_that_change_nothing_take_no_room():
    device = Device()
    device.answer(ONE, RIGHT, WRONG, RIGHT)
    for _ in range(5):
        device.answer(ONE, RIGHT, days_later=1)
    assert [len(fact) for fact in ANSWERS.read(device.store)] == [35]
    assert streak(device.store, device.now()).days == 6


def test_a_puzzle_that_could_not_be_read_back_is_refused():
    with pytest.raises(ValueError, match="cannot be stored"):
        Device().answer(ONE._replace(theme="two words"), RIGHT)


def random_backup(random):
    device = Device()
    for _ in range(random.randrange(12)):
        asked = Asked(str(random.randrange(6)), 2, "steal", random.choice(["", DATE]))
        device.answer(asked, random.choice(list(Outcome)), days_later=random.randint(-2, 3))
    # Together they often pass the limit.
    facts = (f"{device.seconds + n} g1-{n}" for n in random.sample(range(150), 45))
    mistakes_in(GAME).add(device.store, *facts)
    return device.backup()


def merged(*backups):
    device = Device()
    for backup in backups:
        assert set(restore(device.library, backup)) <= {"progress"}
    return device.backup()


@pytest.mark.parametrize("seed", range(20))
def test_merging_is_idempotent_commutative_and_associative_and_loses_nothing(seed):
    random = Random(seed)
    a, b, c = (random_backup(random) for _ in range(3))
    assert merged(a) == merged(a, a) == a
    assert merged(a, b) == merged(b, a) == merged(a, b, a, merged(a, b))
    assert merged(merged(a, b), c) == merged(a, merged(b, c))

    def facts(backup, key):
        return set(json.loads(json.loads(backup)["entries"].get(key, "{}")).get("facts", []))

    for key in (DAYS.key, ANSWERS.key):
        assert facts(merged(a, b), key) == facts(a, key) | facts(b, key)


def test_two_devices_share_a_streak_and_a_puzzle_is_rated_once():
    phone, desk = Device(), Device()
    phone.answer(ONE, RIGHT)
    desk.answer(ONE, WRONG, RIGHT, days_later=1)
    for device in (phone, desk):
        device.keep("g1-a")
    assert restore(desk.library, phone.backup()) == {"progress": 3}
    assert restore(desk.library, phone.backup()) == {}
    assert desk.progress.ratings() == phone.progress.ratings() == [1000, 1077]
    assert streak(desk.store, desk.now()).days == 2
    assert len(desk.progress.mistakes_waiting()) == 1


def test_two_tabs_see_each_other_also_after_one_found_the_storage_full():
    one = Device()
    other = Device(one.disk)
    assert other.progress.seen() == {}
    one.disk.full = True
    one.answer(Asked("a", 1, "steal"), WRONG)
    one.disk.full = False
    other.answer(Asked("b", 1, "steal"), WRONG)
    merge_unsaved(one.store, ANSWERS.key)
    assert set(one.progress.seen()) == set(other.progress.seen()) == {"a", "b"}
    assert one.store.unsaved == {}


def test_a_restore_without_room_says_so_and_changes_nothing():
    phone, desk = Device(), Device()
    phone.answer(ONE, RIGHT)
    desk.disk.full = True
    assert restore(desk.library, phone.backup()) == {"no_room": 2}
    assert desk.store.items("") == {}


UNREADABLE = {
    "cut off": '{"version":1,"facts":["18',
    "empty": "",
    "newer": '{"version":2,"facts":["1800000000 20833 a 1 steal r"]}',
    "not text": '{"version":1,"facts":[1,null]}',
    "deep": '{"version":1,"facts":' + "[" * 5000 + "]" * 5000 + "}",
    "too long": json.dumps({"version": 1, "facts": ["1" * 121]}),
    "too many": json.dumps({"version": 1, "facts": [str(n) for n in range(20_001)]}),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_value_that_cannot_be_read_is_kept_and_blocks_nothing(case):
    text = UNREADABLE[case]
    device, other = Device(Disk({ANSWERS.key: text})), Device()
    other.answer(ONE, RIGHT)
    assert restore(other.library, device.backup()) == {"unreadable": 1}
    assert device.progress.rating() == 1000
    device.answer(ONE, RIGHT)
    restore(other.library, device.backup())
    assert other.disk == device.disk
    assert list(device.disk.values()).count(text) == 1
    assert device.progress.rating() == 1077


def test_facts_and_keys_of_a_later_release_are_carried_along():
    later = {ANSWERS.key: '{"version":1,"facts":["?"]}', PROGRESS_PREFIX + "answers.chess": "{}"}
    device = Device()
    restore(device.library, Device(Disk(later)).backup())
    device.answer(ONE, RIGHT)
    assert "?" in ANSWERS.read(device.store)
    assert "{}" in device.disk.values()
    assert device.progress.ratings() == [1000, 1077]


def test_the_frozen_backup_opens_whole():
    device = Device()
    backup = (SITE.parent / "tests/frozen/v2/progress.json").read_bytes()
    assert restore(device.library, backup) == {"progress": 8}
    device.seconds += 2 * DAY
    progress = device.progress
    assert progress.ratings() == [1000, 1077, 1065, 1052]
    assert progress.daily(DATE) == DailyResult(1, RIGHT)
    assert progress.due() == ["11111111", "22222222"]
    assert [
        (read_game(mistake.fragment).events, mistake.move)
        for mistake in progress.mistakes_waiting()
    ] == [(read_game(AGE + "roll 1123ACD").events, "drop")]
    assert streak(device.store, device.now()).days == 2
