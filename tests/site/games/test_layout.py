"""Both boards at every size: nothing overlaps, is cut off, or is too small to tap."""

from itertools import combinations

import pytest

from app.drawing.geometry import Rect, zoom_for
from app.drawing.palette import DARK, LIGHT
from app.drawing.shapes import Group, Icon, Text
from app.games import board_for
from tests.site.games.positions import TABLES, played, scene_of, view_of
from wartable.bundler.sources import installed_sources

SCREENS = [(360, 540), (740, 312), (768, 920), (980, 740), (1560, 1010)]
CRAMPED = [(320, 400), (500, 280), (480, 260), (300, 380), (470, 400), (900, 300), (620, 640)]
SOLID = ("tile-", "unit-", "plate-", "pile-", "tray", "note", "legend")
ON_THE_TRAY = ("die-", "pad-", "card-", "key-", "caption-", "hand", "waiting")


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    return across > 0.5 and min(first.bottom, second.bottom) - max(first.y, second.y) > 0.5


def within(inner, outer):
    outer = outer.inset(-0.5)
    return outer.holds(inner.x, inner.y) and outer.holds(inner.right, inner.bottom)


def scenes(table, size, samples):
    """Positions from all through a game, each also one step into a choice."""
    match = played(table)
    board, count = board_for(match.game.name), len(match.steps)
    for n, position in enumerate([0, 1, *range(2, count, count // samples | 1), count]):
        for real_dice in (False, True):
            view = view_of(match, position, real_dice=real_dice, viewer=n % 2, show_odds=n % 3 == 0)
            view = view._replace(hint=(view.state.legal() or [None])[-1])
            scene = board.scene(view, *size, False)
            yield scene
            for button in [b for b in scene.buttons if b.is_choice and b.action.select][:1]:
                yield board.scene(view._replace(selection=button.action.select), *size, False)
    yield scene_of(match, size, sheet=True)


@pytest.mark.parametrize("size", SCREENS + CRAMPED)
@pytest.mark.parametrize("table", TABLES)
def test_nothing_overlaps_or_is_cut_off(table, size):
    zoom = zoom_for(*size)
    assert zoom >= 1
    stage = Rect(0, 0, size[0] / zoom, size[1] / zoom)
    for scene in scenes(table, stage[2:], samples=16):
        items = scene.by_id()
        assert len(items) == len(scene.items)
        assert [id for id, shown in items.items() if not within(shown.rect, stage)] == []
        in_sight = scene.items[list(items).index("cloth") :] if "cloth" in items else scene.items
        if "pushed" in items:
            # A march is under way: the drawn card is on the field, and one card is held above it.
            lifted = next(f"unit-{id[5:]}" for id in items if id.startswith("lift-"))
            in_sight = [shown for shown in in_sight if shown.id not in (lifted, "hand")]
        for kinds in (SOLID, ON_THE_TRAY):
            parts = [shown for shown in in_sight if shown.id.startswith(kinds)]
            assert [
                (a.id, b.id) for a, b in combinations(parts, 2) if overlap(a.rect, b.rect)
            ] == []
        assert all(within(part.rect, items["tray"].rect) for part in parts if "cloth" not in items)
        for button in scene.buttons:
            assert min(button.rect[2:]) >= 24, button
            assert within(button.rect, stage) and button.label
        for first, second in combinations(scene.buttons, 2):
            assert not overlap(first.rect, second.rect), (first, second)


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize("table", TABLES)
def test_the_board_uses_the_space(table, size):
    width, height = (length / zoom_for(*size) for length in size)
    parts = ("mat-", "ground", "plate-", "pile-", "tray", "note", "legend")
    items = scene_of(played(table), (width, height)).items
    covered = sum(shown.rect.w * shown.rect.h for shown in items if shown.id.startswith(parts))
    assert covered > 0.72 * width * height


@pytest.mark.parametrize("table", ["six", "armies"])
def test_choices_on_a_phone_suit_a_finger(table):
    for scene in scenes(table, (360, 540), samples=16):
        assert all(
            min(b.rect[2:]) >= 44
            for b in scene.buttons
            if b.action.play[:4] != "fill" and b.is_choice
        )


def flattened(shapes):
    for shape in shapes:
        yield from flattened(shape.shapes) if isinstance(shape, Group) else [shape]


@pytest.mark.parametrize("size", [(320, 400), (500, 280), (980, 740)])
@pytest.mark.parametrize("table", TABLES)
def test_every_picture_can_be_drawn_with_the_icons_that_ship(table, size):
    shipped = " ".join(p.read_text() for p in installed_sources().site.rglob("icons.txt")).split()
    pictures = {shown.picture for scene in scenes(table, size, 8) for shown in scene.items}
    for picture in pictures:
        assert min(picture.w, picture.h) > 0
        for shape in flattened([*picture.shapes(LIGHT), *picture.shapes(DARK)]):
            if isinstance(shape, Icon):
                assert shape.name in shipped and shape.size > 0
            if isinstance(shape, Text) and shape.text:
                assert shape.width > 5, shape


def test_only_a_stage_too_small_for_any_layout_is_scaled_down():
    assert zoom_for(150, 190) == 0.5
    assert zoom_for(1560, 1010) > 1.3
