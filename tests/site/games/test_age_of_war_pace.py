"""Someone else's turn of Age of War, shown in a few motions."""

from itertools import groupby

import pytest

from app.drawing.animation import still, tracks_between
from app.drawing.board import steps_since
from app.drawing.view import view_of
from app.games.age_of_war.board import BOARD
from tests.site.games.positions import match_of, played, scene_of

STEAL = (
    "holds 2: Gifu\nroll 1111ACD\nfill Gifu A\nroll 111111\ndrop\n"
    "roll 111CD\nfill Gifu C\nroll 111D\nfill Gifu D\nroll 11D\nfill Gifu D"
)


def shown(match, start, end, size=(360, 540)):
    before, after = (scene_of(match, size, position=n, can_act=False) for n in (start, end))
    return before, after, BOARD.jump(match.steps[start:end], before, after)


def test_a_turn_is_the_castle_and_then_the_outcome():
    first, second = BOARD.beats(match_of("age-of-war", STEAL).steps)
    assert (first.steps, second.steps) == (2, 8)
    assert second.rest > 2 * first.rest


def test_a_roll_that_arrives_with_a_resignation_is_not_thrown():
    match = match_of("age-of-war", "roll 1111ACD")
    assert steps_since(view_of(match, ("Ann", "Bo"), (0, 1)), match.start) == match.steps
    match.play("resign 1")
    assert steps_since(view_of(match, ("Ann", "Bo"), (0, 1)), match.start) == []


def test_the_dice_land_line_by_line_and_then_the_castle_changes_hands():
    _, _, motion = shown(match_of("age-of-war", STEAL), 2, 10)
    landings = [motion.tracks[f"laid-3-{place}-0"][-1].time for place in (2, 0, 3)]
    assert landings == sorted(set(landings)) and "laid-3-1-0" not in motion.tracks
    assert landings[-1] < motion.tracks["seal"][0].time == motion.tracks["tile-3"][0].time
    assert motion.sounds[-1][1] == "take"


def test_a_die_flies_over_the_other_lines():
    order = list(scene_of(match_of("age-of-war", STEAL), position=2).by_id())
    assert order.index("laid-3-1-0") > order.index("line-3-3")


def test_a_failure_shows_the_roll_that_failed():
    match = match_of("age-of-war", "roll 1111111\nfill Kiyosu 3\nroll 1223\ndrop\nroll 233\ndrop")
    _, _, motion = shown(match, 2, 6)
    faces = [track[-1].picture.details for id, track in motion.tracks.items() if "spent" in id]
    assert faces == [("2",), ("3",)] and "seal" in motion.tracks


@pytest.mark.parametrize("size", [(360, 540), (980, 740)])
def test_any_part_of_a_turn_is_covered_and_ends_on_the_new_scene(size):
    match = played("duel")
    turns = groupby(range(len(match.steps)), lambda n: match.steps[n].before.turn)
    for _, (first, *others) in turns:
        last = first + len(others) + 1
        parts = [(first, end) for end in range(first + 2, last + 1)]
        for start, end in parts + [(start, last) for start in others[:-1]]:
            assert sum(beat.steps for beat in BOARD.beats(match.steps[start:end])) == end - start
            before, after, motion = shown(match, start, end, size)
            tracks = tracks_between(before, after, motion)
            assert all([p.time for p in track] == sorted(p.time for p in track) for track in tracks)
            ends = [track[-1][1:] for track in tracks if track[-1].alpha]
            assert ends == [still(each)[0][1:] for each in after.items]
