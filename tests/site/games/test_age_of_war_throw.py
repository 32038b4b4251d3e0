"""The throw for a castle's last line."""

from itertools import combinations, product

import pytest

from app.drawing.animation import still, tracks_between
from app.drawing.board import motion_through
from app.drawing.geometry import Rect
from app.drawing.view import CHANCE, View
from app.games.age_of_war.board import BOARD
from pygame_core.age_of_war.castles import CASTLES, FACES, LINES, dice_for, fewest_dice
from pygame_core.age_of_war.odds import throw_odds
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar
from tests.site.games.positions import choices, match_of, played, scene_of
from tests.site.games.test_age_of_war_table import words_on
from tests.site.games.test_layout import CRAMPED, SCREENS, overlap, within

LAST_LINE = "roll 1112ADD\nfill Marugame DD\n"
MISSED = LAST_LINE + "roll 1123A\ndrop\n"


def scene(record, size=(360, 540), throws="last", players=2, **fields):
    return scene_of(match_of("age-of-war", record, players), size, throws=throws, **fields)


def dice_in(scene):
    return [shown for shown in scene.items if shown.id.startswith("die-")]


@pytest.mark.parametrize("line", sorted(LINES))
def test_the_odds_of_a_throw_are_those_of_counting_every_roll(line):
    castle, own = next((n, c.lines) for n, c in enumerate(CASTLES) if line in c.lines)
    laid = tuple("" if place == own.index(line) else "1" for place in range(len(own)))
    for dice in range(fewest_dice((line,)), 5):
        state = AgeOfWar(2, (CENTRE,) * 14, dice=dice, target=castle, laid=laid)
        hits = sum(bool(dice_for(line, "".join(sorted(r)))) for r in product(FACES, repeat=dice))
        assert throw_odds(state, castle) == pytest.approx(hits / 6**dice, abs=1e-4)


def test_it_shows_what_is_needed_and_the_odds_and_takes_one_tap():
    shown = scene(LAST_LINE)
    items = shown.by_id()
    assert items["throw-need"].picture.details[:2] == ("You need", "C")
    # One in six, with five dice; and then with four, three, two and one.
    assert words_on(items["throw-odds"].picture) == [
        "60%",
        "with this roll",
        "94% with all your rolls",
    ]
    assert list(choices(shown)) == [CHANCE]
    assert choices(shown)[CHANCE].label == "Roll 5 dice. You need cavalry: 60% with this roll"
    assert {shown.action_at(*die.rect.centre).play for die in dice_in(shown)} == {CHANCE}
    assert (
        min(die.rect.w for die in dice_in(shown))
        > 2 * dice_in(scene(LAST_LINE, throws=""))[0].rect.w
    )


def test_a_miss_stays_on_the_mat_without_the_die_that_went():
    shown = scene(MISSED)
    assert "".join(die.picture.details[0] for die in dice_in(shown)) == "1123A"
    assert overlap(shown.by_id()["going"].rect, dice_in(shown)[-1].rect)
    assert choices(shown)[CHANCE].label == "Roll 4 dice. You need cavalry: 52% with this roll"


def test_after_a_hit_the_key_that_rolled_takes_the_castle_and_never_drops():
    before, after = choices(scene(LAST_LINE)), choices(scene(LAST_LINE + "roll 112CC"))
    assert list(after) == ["fill Marugame C", "drop"]
    assert after["fill Marugame C"].rect == before[CHANCE].rect


def test_after_a_hit_the_status_line_speaks_of_no_lit_line_unless_the_mat_is_away():
    view = View(match_of("age-of-war", LAST_LINE + "roll 112CC", 2).state, ("Ann", "Bo"))
    assert BOARD.prompt(view._replace(throws="last")) == "A hit!"
    assert BOARD.prompt(view) == "Fill a lit line, or drop a die"


def test_a_tap_on_the_dice_takes_the_castle_unless_that_ends_the_game():
    def tapped(shown):
        return shown.action_at(*dice_in(shown)[0].rect.centre).play

    others = ", ".join(castle.name for castle in CASTLES if castle.name != "Marugame")
    hit = LAST_LINE + "roll 112CC"
    last = scene(f"holds 2: {others}\n{hit}")
    assert (tapped(scene(hit)), tapped(last)) == ("fill Marugame C", "")
    assert choices(last)["fill Marugame C"].label.startswith("Take it, and end the game")


@pytest.mark.parametrize(
    ("record", "fields"),
    [
        (LAST_LINE, {"throws": ""}),
        (LAST_LINE, {"throws": "none"}),
        ("roll 1112ADD\nfill Gifu D", {"throws": "all"}),
        (LAST_LINE + "roll 112CC", {"hint": "fill Marugame C"}),
    ],
    ids=["someone else's", "not by hand", "two lines", "a hint"],
)
def test_there_is_no_mat_otherwise(record, fields):
    assert "throw-mat" not in scene(record, **fields).by_id()


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("size", SCREENS + CRAMPED)
def test_the_mat_holds_its_dice_and_leaves_the_scores_and_the_tray_in_sight(size, players):
    for record in ("roll 111111D\nfill Gassantoda D", MISSED, LAST_LINE + "roll 112CC"):
        shown = scene(record, size, players=players)
        items = shown.by_id()
        mat, parts = items["throw-mat"].rect, [items["throw-need"], items["throw-odds"]]
        parts += dice_in(shown)
        assert within(mat, Rect(0, 0, *size)) and all(within(part.rect, mat) for part in parts)
        assert not any(overlap(a.rect, b.rect) for a, b in combinations(parts, 2))
        assert not any(overlap(mat, items[id].rect) for id in items if id[:4] in ("plat", "tray"))
        assert all(min(button.rect[2:]) >= 24 for button in shown.buttons)


@pytest.mark.parametrize("throws", ["last", "none"])
def test_every_throw_has_a_motion_that_ends_on_the_new_scene(throws):
    match, misses = played("duel"), 0

    def scene_at(position):
        mine = match.state_at(position).mover == 0
        return scene_of(match, position=position, throws=throws * mine)

    for start, step in enumerate(match.steps):
        for count in (1, 2) if step.after.legal() == ("drop",) else (1,):
            before, after = scene_at(start), scene_at(start + count)
            motion = motion_through(BOARD, match.steps[start : start + count], before, after)
            tracks = tracks_between(before, after, motion)
            assert all([p.time for p in track] == sorted(p.time for p in track) for track in tracks)
            ends = [track[-1][1:] for track in tracks if track[-1].alpha]
            assert ends == [still(each)[0][1:] for each in after.items]
            misses += count == 2
    assert misses > 20
