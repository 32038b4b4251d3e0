"""Progress that arrives in a backup, on a device that has some of its own."""

import json
from functools import partial
from random import Random

from app.features.habits.evidence import findings
from app.features.habits.tallies import Tallies, Tally
from app.features.puzzles.answers import Asked, Outcome
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.stored.mistakes import keep_mistake
from app.features.puzzles.task import mistake_task
from app.saves.backup import write_backup
from app.saves.library import Library
from app.saves.participation import Origin, taking_part
from app.saves.progress_logs import DAYS, PROGRESS_PREFIX, answers_in, habits_in, mistakes_in
from app.saves.save import Save, Terms, save_of
from app.saves.store import MemoryDisk, Store
from app.saves.streak import DAY, LocalTime, streak
from pygame_core import GAMES, Match
from pygame_core.link import write_fragment
from pygame_core.puzzles import LEVELS, themes
from wartable.fuzz.backups import restore_twice
from wartable.fuzz.mutation import mutate_json

NOW = LocalTime(1_800_000_000, 60)


def _finished(match: Match, number: int) -> Save:
    """As far as a habit's evidence looks at it."""
    save = save_of(f"game{number}", match, taking_part(match.header, Origin.OWN, [0]), number)
    return save._replace(code=str(number), winners=[0], terms=Terms.USUAL)


def device_with_progress(positions: list[Match], random: Random) -> Store:
    store = Store(MemoryDisk())
    for match in random.sample(positions, 3):
        game, then = match.game, NOW._replace(seconds=NOW.seconds - random.randrange(4) * DAY)
        keep_mistake(store, game.name, write_fragment(match), then.seconds, "drop", (1, 0))
        for number in range(3):
            tally = Tally(random.choice(["drop", "tw_guard"]), 3, 200, 7, 90)
            Tallies(store, game.name).note(_finished(match, number), [tally], then.seconds)
        progress = PuzzleProgress(store, game.name, partial(LocalTime, *then))
        for daily in "", "", "2027-01-15":
            level, theme = random.choice(LEVELS), random.choice(themes(game))
            asked = Asked(f"{random.randrange(9):08x}", level, theme, daily)
            progress.note(asked, random.choice(list(Outcome)))
    return store


def progress_case(positions: list[Match], random: Random) -> bytes:
    store = device_with_progress(positions, random)
    for key, text in store.items(PROGRESS_PREFIX).items():
        if random.random() < 0.5:
            store.set(key, mutate_json(json.loads(text), random))
    return write_backup(store).encode(errors="replace")


def check_progress(positions: list[Match], data: bytes) -> None:
    store = device_with_progress(positions, Random(0))
    kinds = (DAYS, *map(answers_in, GAMES), *map(mistakes_in, GAMES), *map(habits_in, GAMES))
    own = {kind: set(kind.read(store)) for kind in kinds}
    restore_twice(Library(store), data)
    assert all(facts <= set(kind.read(store)) for kind, facts in own.items())
    days, longest, _ = streak(store, NOW)
    assert 0 <= days <= longest
    for game in GAMES:
        progress = PuzzleProgress(store, game, lambda: NOW)
        assert progress.level() in LEVELS
        assert set(progress.due()) <= progress.seen().keys()
        weakest = progress.weakest_theme()
        assert weakest is None or weakest in progress.themes()
        for task in filter(None, map(mistake_task, progress.mistakes_waiting())):
            assert task.match.state.legal()
        saves = [_finished(positions[0], number)._replace(game=game) for number in range(3)]
        for habit in findings(Tallies(store, game), saves, game).habits:
            assert 1 < habit.games <= min(habit.times, len(saves))
    write_backup(store).encode()
