"""A hint shows its whole move, whether or not the player can act."""

import pytest

from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, dice_for
from pygame_core.to_war.field import CELL_INDEX
from tests.site.games.positions import played, scene_of
from tests.site.games.test_layout import overlap, within

SIZES = [(360, 500), (980, 700)]


def hinted(table, size, can_act, every):
    match = played(table)
    for position in range(0, len(match.steps), every):
        state = match.state_at(position)
        for move in state.legal()[-4:] + state.legal()[:1]:
            scene = scene_of(match, size, position=position, hint=move, can_act=can_act)
            yield state, move.split(), scene.by_id()


@pytest.mark.parametrize("can_act", [True, False])
@pytest.mark.parametrize("size", SIZES)
def test_a_fill_marks_one_castle_its_line_and_its_dice(size, can_act):
    for state, (verb, *words), items in hinted("duel", size, can_act, 7):
        dice = [shown for id, shown in items.items() if id.startswith("die-")]
        rings = [shown.rect for id, shown in items.items() if id.startswith("hint-die")]
        marked = [d.picture.details[0] for d in dice if any(within(d.rect, r) for r in rings)]
        if verb == "drop":
            assert len(marked) == 1
            assert "going" in items
            continue
        castle, line = words
        tile = items[f"tile-{CASTLE_INDEX[castle]}"].rect
        assert sorted(marked) == sorted(dice_for(line, state.rolled))
        assert within(items["hint"].rect, tile)
        assert within(items["hint-line"].rect, tile)
        assert within(tile, items["hint-castle"].rect)
        order = [*items]
        place = CASTLES[CASTLE_INDEX[castle]].lines.index(line) if line != "D" else None
        if (mark := f"forecast-{CASTLE_INDEX[castle]}-at-{place}") in items:
            assert order.index(mark) > max(map(order.index, ("hint-castle", "hint-line")))


@pytest.mark.parametrize("can_act", [True, False])
@pytest.mark.parametrize("size", SIZES)
def test_a_march_is_drawn_to_its_end_with_its_fight(size, can_act):
    for state, (_, *names), items in hinted("armies", size, can_act, 1):
        path = tuple(CELL_INDEX[name] for name in names)
        for origin, cell in zip(("camp", *path), path, strict=False):
            assert f"hint-{origin}-{cell}" in items
        ending, (_, marcher, defender) = items["hint-ending"], state.outcome(path)
        if defender:
            assert f"{marcher.attack}–{defender.counter}" in ending.picture.details[0]
        if not can_act:
            assert within(ending.rect, items[f"hint-{path[-1]}"].rect)
        others = [shown for id, shown in items.items() if id.startswith("forecast-")]
        assert not any(overlap(ending.rect, other.rect) for other in others)


@pytest.mark.parametrize("table", ["duel", "armies"])
def test_a_hint_for_another_position_draws_nothing(table):
    scene = scene_of(played(table), position=0, hint=played(table).events[3])
    assert not [id for id in scene.by_id() if id.startswith("hint")]
