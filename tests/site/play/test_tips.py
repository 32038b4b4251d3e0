"""A newcomer is told each thing once, and what is told is true."""

from random import Random

import pytest

from app.games import board_for
from app.play.help.tips import GOAL, Tips, note_told
from app.play.session import Next, Source
from app.saves.participation import Origin
from app.saves.settings import Settings
from pygame_core import GAMES, finish, read_game
from pygame_core.age_of_war.castles import CASTLE_INDEX, CLAN_OF, CLANS
from pygame_core.age_of_war.rules import CENTRE, after_taking, is_united, lines_of
from pygame_core.to_war.field import CELLS
from pygame_core.to_war.rules import path_of
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI
from tests.site.devices import new_library, saved
from tests.site.games.positions import played

NEW = AGE + "seed: 1\nbot 2: novice\n"


def tips_for(library, session):
    board = board_for(session.match.game.name)
    return Tips(session, library, Settings(library.store), board.tips)


def first_told(library, record=NEW, origin=Origin.OWN):
    tips = tips_for(library, saved(library, read_game(record), origin=origin))
    tips.attend()
    return tips.shown


def test_the_goal_is_told_once_and_only_to_a_newcomer_who_pressed_play():
    library = new_library()
    assert first_told(library, origin=Origin.IMPORTED) == ""
    real_table, one_screen = AGE + "bot 2: novice\n", AGE + "seed: 1\n"
    assert first_told(library, real_table) == first_told(library, one_screen) == ""
    assert first_told(library, NEW + "id: far\nplay: link\n") == ""
    assert [first_told(library), first_told(library)] == [GOAL, ""]

    taught, regular = new_library(), new_library()
    note_told(Settings(taught.store), "age-of-war", GOAL)
    saved(regular, read_game(AGE + ALL_BUT_GIFU_AND_ODANI + "took Gifu\ntook Odani"))
    assert first_told(taught) == first_told(regular) == ""


def test_over_two_games_each_tip_comes_once_and_lasts_until_the_move():
    library, told = new_library(), []
    bot, random = GAMES["age-of-war"].mind().bot("novice"), Random(1)
    for _ in range(2):
        session = saved(library, read_game(NEW))
        tips, match = tips_for(library, session), session.match
        while not match.over:
            if session.next() is Next.CHOICE and tips.attend():
                told.append((match.state.turn, tips.shown))
                assert bool(tips.words()) == (tips.shown != GOAL)
            state, shown, position = match.state, tips.shown, len(match.steps)
            events = session.roll() if state.chance_due else [finish(bot(state, random))]
            source = {Next.CHOICE: Source.PERSON, Next.CHANCE: Source.SEED, Next.BOT: Source.BOT}
            session.accept(source.get(session.next(), Source.RULES), position, events)
            tips.position_changed(match.steps[position:])
            assert tips.shown == (shown if state.chance_due else "")
    turns, names = zip(*told, strict=True)
    assert sorted(names) == ["clan", GOAL, "last", "steal", "united"]
    assert len(set(turns)) == len(turns)


def named(words, names):
    return next(name for name in names if name in words.replace(":", " ").replace(".", " ").split())


@pytest.mark.parametrize("table", ["duel", "six"])
def test_the_tips_of_age_of_war_are_true(table):
    met, clans = set(), {clan.name: clan for clan in CLANS}
    for step in played(table).steps:
        owners, mover = step.before.owners, step.before.mover
        for name, words in board_for("age-of-war").tips(step.before).items():
            met.add(name)
            if name == "united":
                assert is_united(owners, clans[named(words, clans)])
                continue
            castle = CASTLE_INDEX[named(words, CASTLE_INDEX)]
            after = after_taking(owners, castle, mover)
            assert owners[castle] != mover and not is_united(owners, CLAN_OF[castle])
            assert {
                "steal": owners[castle] != CENTRE and lines_of(owners, castle)[-1] == "D",
                "clan": is_united(after, CLAN_OF[castle]),
                "last": CENTRE not in after,
            }[name]
    assert met == {"steal", "clan", "united", "last"}


def test_the_tips_of_to_war_are_true():
    met = set()
    for step in (step for seed in range(1, 13) for step in played("armies", seed).steps):
        state = step.before
        for name, words in board_for("to-war").tips(state).items() if step.is_move else ():
            met.add(name)
            cell = named(words, CELLS)
            assert (state.board()[cell][0] == state.mover + 1) == (name == "breakthrough")
            if name == "breakthrough":
                paths = (path_of(move) for move in state.legal() if move.endswith(cell))
                assert any(state.outcome(path).result == "breaks" for path in paths)
    assert met == {"threat", "breakthrough"}
