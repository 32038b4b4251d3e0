from app.play.session import Session
from pygame_core import finish
from tests.helpers import AGE, DEALS, WAR
from tests.site.sittings import Table

ROLLED = AGE + "bot 2: novice\nseed: 1\nroll AACC333\n"


def ranked(table):
    return [move for move, _ in finish(table.match.game.mind().assess(table.match.state)).moves]


def test_a_hint_is_the_best_move_and_marks_the_game():
    table = Table(ROLLED)
    table.coach.ask()
    assert (table.coach.is_thinking, table.stored.header.help) == (True, ())
    table.clock.advance()
    assert (table.coach.hint.best, table.stored.header.help) == (ranked(table)[0], ("hint",))
    assert not table.coach.is_thinking


def test_a_hint_that_a_move_overtakes_is_dropped():
    table = Table(ROLLED)
    table.coach.ask()
    table.coach.choose("drop")
    table.clock.advance()
    assert (table.coach.hint, table.stored.header.help) == (None, ())


def test_the_tutor_stops_a_blunder_once_and_lets_a_good_move_pass():
    table = Table(ROLLED, settings=["tutor"])
    best, *_, worst = ranked(table)
    table.coach.choose(worst)
    table.coach.choose(best)
    table.clock.advance()
    assert (table.warnings, len(table.match.steps)) == ([worst], 1)
    table.coach.choose(worst)
    assert table.match.events[1] == worst
    table.session.undo()
    table.coach.choose(best)
    table.clock.advance()
    assert (table.warnings, table.stored.events[1]) == ([worst], best)
    assert table.stored.header.help == ("tutor", "undo")


def test_odds_mark_a_game_only_where_they_show_something():
    for record, marks in (ROLLED, ("odds",)), (WAR + DEALS + "draw lancer", ()), (AGE, ()):
        table = Table(record, settings=["odds"])
        table.clock.advance()
        assert table.stored.header.help == marks


def test_a_real_table_is_advised_until_that_is_switched_off_which_is_saved():
    table = Table(AGE + "help: hint\nroll AACC333")
    table.clock.advance()
    assert table.coach.hint.best == ranked(table)[0]
    table.coach.toggle("hint")
    table.coach.toggle("tutor")
    table.clock.advance()
    assert (table.coach.hint, table.settings["tutor"]) == (None, "on")
    reloaded = Session.resume(table.library, table.library.get(table.session.slot))
    assert reloaded.participation.aids == {"odds", "tutor"}


def test_a_move_played_against_the_tutor_is_kept_until_the_next_choice_or_an_undo():
    table = Table(ROLLED, settings=["tutor"])
    best, *_, worst = ranked(table)
    for forget in table.session.undo, lambda: table.coach.choose(table.match.state.legal()[0]):
        table.coach.choose(worst)
        table.clock.advance()
        assert table.coach.overruled is None
        table.coach.choose(worst)
        table.clock.advance()
        position, move, advice = table.coach.overruled
        assert (position, move, advice.best) == (1, worst, best)
        forget()
        assert table.coach.overruled is None
