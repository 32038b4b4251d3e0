"""Each claim of Age of War's tutorial, against the engine and the board."""

from functools import cache

from app.games import board_for
from app.screens.tutorial.lessons import load_tutorial
from app.text import t
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, CLAN_OF, dice_for
from pygame_core.age_of_war.outcomes import outcome
from pygame_core.age_of_war.rules import CENTRE, after_taking, lines_of, standing, targets
from tests.site.games.positions import scene_of, view_of

MARUGAME, MATSUYAMA = CASTLE_INDEX["Marugame"], CASTLE_INDEX["Matsuyama"]


@cache
def lessons():
    """By name: the view while its words are shown, and the position after its move."""
    match, script = load_tutorial("age-of-war", "app.games.age_of_war")
    found = {}
    for lesson in script:
        view = view_of(match, lesson.position, only=(lesson.move,))
        assert view.state.mover == 0 or not lesson.move
        after = match.state_at(lesson.position + bool(lesson.move))
        found[lesson.say.rpartition(".")[2]] = view, after
    return found


def lesson(name, *phrases):
    """The positions before and after, for a lesson that makes these claims."""
    assert all(phrase in t(f"tutorial.age-of-war.{name}") for phrase in phrases)
    view, after = lessons()[name]
    return view.state, after


def test_the_first_siege():
    state, _ = lesson("goal", "Fourteen castles")
    assert state.owners == (CENTRE,) * 14
    state, after = lesson("fill", "seven dice", "Two show a daimyo", "Marugame")
    assert (len(state.rolled), state.rolled.count("D")) == (7, 2)
    assert (after.target, after.laid) == (MARUGAME, ("DD", ""))
    state, after = lesson("drop", "need cavalry", "None came up", "drop one die")
    assert state.open_lines(MARUGAME) == ("C",) and state.legal() == ("drop",)
    assert after.dice == state.dice - 1 and after.chance_due
    state, after = lesson("take", "horse", "last line")
    assert "C" in state.rolled and state.open_lines(MARUGAME) == ("C",)
    state, _ = lesson("taken", "Marugame is yours, for 1 point", "ends your turn")
    assert (state.owners[MARUGAME], state.scores(), state.mover) == (0, (1, 0), 1)


def test_the_gold_line_beside_the_dice_of_lesson_two_makes_the_move():
    view, _ = lessons()["fill"]
    (move,) = view.only
    for size in (360, 450), (844, 280), (1280, 600):
        for can_act in True, False:
            shown = view._replace(hint=move, can_act=can_act)
            scene = board_for("age-of-war").scene(shown, *size, False)
            action = scene.action_at(*scene.by_id()["caption-hint"].rect.centre)
            assert (bool(action) and action.play == move) == can_act


def test_the_steal():
    state, _ = lesson("steal", "rival took Matsuyama", "one more line")
    assert state.owners[MATSUYAMA] == 1 and MATSUYAMA in targets(state.owners, 0)
    assert lines_of(state.owners, MATSUYAMA) == (*CASTLES[MATSUYAMA].lines, "D")
    state, after = lesson("infantry", "at least", "Matsuyama’s 4")
    assert after.target == MATSUYAMA and "31" in after.laid and dice_for("4", "33") == "33"
    state, after = lesson("infantry_again", "one line a roll", "Two and two")
    assert "22" in after.laid and after.legal() == ()
    state, _ = lesson("daimyo", "Two daimyo lines", "three dice")
    assert (state.open_lines(MATSUYAMA), state.dice) == (("D", "D"), 3)
    state, after = lesson("red_daimyo", "Another daimyo", "Take the castle")
    assert "D" in state.rolled and after.owners[MATSUYAMA] == 0


def test_the_united_clan():
    state, _ = lesson("united", "every Chosokabe", "4 instead of 3", "never be stolen")
    clan = CLAN_OF[MARUGAME]
    assert clan.name == "Chosokabe" and standing(state.owners, 0) == (4, 2, 1)
    assert sum(CASTLES[castle].points for castle in clan.castles) == 3
    assert not set(clan.castles) & set(targets(state.owners, 1))


def test_the_failure():
    state, _ = lesson("failed", "too few dice", "Kasugayama", "took nothing", "two horses")
    step = lessons()["failed"][0].recent[-1]
    siege = outcome(step.before, step.event, step.after).siege
    assert (CASTLES[siege.castle].name, siege.ending) == ("Kasugayama", "failed")
    assert step.before.open_lines(siege.castle) == ("CC",) and state.scores()[1] == 0


def test_the_end():
    state, _ = lesson("end", "last castle leaves the centre")
    last = state._replace(owners=(CENTRE, *(0, 1) * 6, 0))
    assert not last.over and last._replace(owners=after_taking(last.owners, 0, 1)).over


def test_the_seal_leaves_the_name_clear_on_the_low_board_of_a_lesson():
    match, _ = load_tutorial("age-of-war", "app.games.age_of_war")
    shown = scene_of(match, (360, 450), can_act=False).by_id()
    name = shown[f"name-{CASTLE_INDEX['Kasugayama']}"]
    assert shown["seal"].rect.bottom <= name.rect.y + 0.01
