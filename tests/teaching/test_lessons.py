"""Each strategy lesson has its words, and an example that shows its point."""

from importlib import import_module

import pytest

from pygame_core import GAMES, finish, read_game
from pygame_core.age_of_war.castles import CASTLE_INDEX
from pygame_core.age_of_war.odds import odds_after
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar
from pygame_core.review import NEAR_BEST
from tests.teaching.age_of_war_claims import rolls, uses
from tests.teaching.to_war_claims import breaks
from tests.teaching.wording import english, fields_of

LESSONS = [
    pytest.param(lesson, id=lesson.code)
    for game in GAMES.values()
    for lesson in game.teacher().lessons
]


@pytest.mark.parametrize("name", GAMES)
def test_each_lesson_has_a_text_with_its_figures(name):
    lessons, texts = GAMES[name].teacher().lessons, english(name.replace("-", "_"), "strategy")
    assert 5 <= len(lessons) <= 8
    assert {lesson.code: set(lesson.figures) for lesson in lessons} == {
        code: fields_of(words["text"]) for code, words in texts.items()
    }


@pytest.mark.parametrize("name", GAMES)
def test_the_number_of_games_studied_is_that_of_the_command(name):
    generated = import_module(f"pygame_core.{name.replace('-', '_')}.generated.lessons")
    assert f"--games {GAMES[name].teacher().games_studied} " in generated.__doc__


@pytest.mark.parametrize("name", GAMES)
def test_each_lesson_has_its_own_example_and_rests_on_hundreds_of_games(name):
    teacher = GAMES[name].teacher()
    boards = {str(read_game(lesson.record).state.board()) for lesson in teacher.lessons}
    assert len(boards) == len(teacher.lessons)
    assert teacher.games_studied >= 300


def shows_in_age_of_war(state, code, better, worse, said):
    if code == "drop":
        return better == "drop" and state.target is None and odds_after(state, worse) > 0
    if code == "ending":
        return state.apply(worse).winners() == (1 - state.mover,)
    (_, castle, line), (_, other, other_line) = better.split(), worse.split()
    if code == "rare_line":
        rare, common = (
            sum(weight for (_, weight), used in zip(rolls(7), uses(each, 7), strict=True) if used)
            for each in (line, other_line)
        )
        return castle == other and rare < common
    taken = AgeOfWar(2, state.owners, state.mover).apply(f"took {castle}")
    return (
        odds_after(state, better) < odds_after(state, worse)
        and {
            "keep": (castle, other) == ("Kitanosho", "Kiyosu") and "safer" in said,
            "clans": f"took {castle}" not in taken.shortcuts(),
            "block": "blocks" in said,
            "steal": state.owners[CASTLE_INDEX[castle]]
            != CENTRE
            == state.owners[CASTLE_INDEX[other]],
        }[code]
    )


def shows_in_to_war(state, code, better, worse, said):
    seat, good, poor = state.mover, state.apply(better), state.apply(worse)

    def wins(after):
        return after.discards[seat] == state.discards[seat] and after.discards != state.discards

    def columns(march):
        return len({cell[0] for cell in march.split()[1:]})

    return {
        "tw_fight": wins(good) and not wins(poor),
        "tw_patience": good.discards == state.discards and wins(poor),
        "tw_aside": columns(better) > columns(worse) == 1,
        "tw_threaten": breaks(good, seat) and not breaks(poor, seat),
        "tw_guard": wins(poor) and breaks(poor, 1 - seat) and not breaks(good, 1 - seat),
        "tw_count": said == ["tw_last_count"] * 2,
    }[code]


@pytest.mark.parametrize("lesson", LESSONS)
def test_an_example_shows_its_point(lesson):
    match = read_game(lesson.record)
    state, game, moves = match.state, match.game, (lesson.better, lesson.worse)
    advice = finish(game.mind().assess(state))
    assert advice.cost(lesson.worse) - advice.cost(lesson.better) > NEAR_BEST
    said = [reason.code for reason in finish(game.teacher().compare(state, *moves))]
    shows = shows_in_age_of_war if isinstance(state, AgeOfWar) else shows_in_to_war
    assert shows(state, lesson.code, *moves, said)
