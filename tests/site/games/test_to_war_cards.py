"""The warriors, what is laid over them, and what is left to show at the end."""

from itertools import combinations, product

import pytest

from app.drawing.emblems import banner
from app.drawing.geometry import Rect, zoom_for
from app.drawing.palette import DARK, LIGHT
from app.drawing.shapes import Path, Text
from app.games.to_war.board import BOARD
from app.games.to_war.board.cards import name_and_figure
from app.games.to_war.board.faces import face
from app.games.to_war.board.warriors.figures import Figure, figure_of, warrior
from app.games.to_war.board.warriors.peoples import KINDS, PEOPLES
from pygame_core.to_war.armies import EDITIONS, LATEST_EDITION, Army, Unit
from tests.site.games.positions import choices, played, scene_of, view_of
from tests.site.games.test_layout import CRAMPED, SCREENS, flattened, overlap

ROOM = Rect(0, 0, 100, 100)
BADGES = ("threat-", "forecast-", "clash")
MARCH_ARROWS = ("last-", "chosen-", "offered-", "forced-")
STAGES = [(w / zoom_for(w, h), h / zoom_for(w, h)) for w, h in SCREENS + CRAMPED]


def ended(by_breakthrough):
    games = (played("armies", seed) for seed in range(1, 40))
    return next(match for match in games if bool(match.state.broke_through) == by_breakthrough)


def test_every_unit_of_every_army_has_a_figure_of_its_own():
    units = [(army, unit) for army in EDITIONS[LATEST_EDITION].values() for unit in army.units]
    assert all(figure_of(army, unit).mounted == unit.mounted for army, unit in units)
    assert len({warrior(figure_of(army, unit), 0, ROOM) for army, unit in units}) == 24


@pytest.mark.parametrize("army", PEOPLES)
def test_any_rank_can_be_printed_on_foot_or_mounted_in_its_players_colour(army):
    for kind, mounted in product(KINDS, (False, True)):
        blue, red = (warrior(Figure(army, kind, mounted), colour, ROOM) for colour in (0, 1))
        assert blue != red
        paths = list(flattened([blue]))
        assert {ink[:1] for path in paths for ink in (path.fill, path.stroke)} == {"", "#"}
        assert len(paths) <= 64, "each path costs several calls into JavaScript"


def test_own_units_get_figures_that_suit_them():
    suited = {
        Unit("king", 1, 9, 8, False, True, False): ("warlord", False),
        Unit("mob", 5, 1, 1, False, True, False): ("levy", False),
        Unit("wall", 3, 2, 7, False, False, False): ("spear", False),
        Unit("blade", 3, 6, 4, False, True, False): ("sword", False),
        Unit("scout", 2, 5, 3, True, False, True): ("rider", True),
        Unit("knight", 2, 8, 5, True, False, False): ("lancer", True),
        Unit("rider", 1, 4, 4, False, False, False): ("rider", False),
    }
    army = Army(None, tuple(suited))
    assert {unit: figure_of(army, unit)[1:3] for unit in army.units} == suited


def test_own_units_of_one_rank_look_different():
    army = Army(None, tuple(Unit(name, 3, 5, 4, False, True, False) for name in "abcde"))
    assert len({warrior(figure_of(army, unit), 0, ROOM) for unit in army.units}) == 5


@pytest.mark.parametrize("height", [68, 84])
@pytest.mark.parametrize("up", [True, False])
@pytest.mark.parametrize("name", ["Levy", "Heavy Knight", "Heavy Knight of the Northern March"])
def test_a_long_name_leaves_the_figure_in_sight_on_a_phone(name, up, height):
    plate, figure = name_and_figure(name, face(104, height, up), up)
    assert not overlap(plate, figure)
    assert figure.h >= 36


def scenes_of_choices(match, size):
    for position, viewer in product(range(2, len(match.steps) + 1), (0, 1)):
        scene = scene_of(match, size, position=position, viewer=viewer)
        yield scene
        for button in choices(scene).values():
            if selection := button.action.select:
                yield scene_of(match, size, position=position, viewer=viewer, selection=selection)


def kept_in_sight(shown):
    if shown.id.startswith(MARCH_ARROWS):
        # Its frame is a square, and it is narrower than long.
        return [shown.rect.inset(shown.rect.w * 0.12)]
    if not shown.id.startswith("unit-"):
        return []
    _, unit, _, up = shown.picture.details
    parts = face(shown.picture.w, shown.picture.h, up)
    numbers = [rect.inset(2) for rect in (parts.attack, parts.counter)]
    rects = [parts.figure, *numbers, *(arrow.rect for arrow in parts.arrows(unit))]
    return [rect.moved(*shown.rect[:2]) for rect in rects]


@pytest.mark.parametrize("size", STAGES)
def test_no_badge_hides_a_figure_a_number_an_arrow_or_another_badge(size):
    seen = set()
    for scene in scenes_of_choices(ended(by_breakthrough=True), size):
        badges = [shown for shown in scene.items if shown.id.startswith(BADGES)]
        seen |= {badge.id.split("-")[0] for badge in badges}
        parts = [(shown.id, rect) for shown in scene.items for rect in kept_in_sight(shown)]
        assert [(b.id, id) for b in badges for id, rect in parts if overlap(b.rect, rect)] == []
        assert not any(overlap(a.rect, b.rect) for a, b in combinations(badges, 2))
    assert seen == {"threat", "forecast", "clash"}


@pytest.mark.parametrize("size", STAGES)
def test_the_hint_hides_no_forecast(size):
    match = played("armies")
    for position, step in enumerate(match.steps):
        cells = tuple(step.event.split()[1:]) if step.is_move else ()
        for count in range(len(cells)):
            view = {"position": position, "hint": step.event, "selection": cells[:count]}
            items = scene_of(match, size, **view).by_id()
            badges = [shown.rect for id, shown in items.items() if id.startswith("forecast-")]
            assert not any(overlap(items["hint"].rect, badge) for badge in badges)


@pytest.mark.parametrize("size", STAGES)
@pytest.mark.parametrize("table", ["armies", "motley"])
@pytest.mark.parametrize("position", [0, 1])
def test_picking_a_deal_leaves_the_whole_field_and_the_back_key_in_sight(table, size, position):
    first = played(table).steps[position].event.split()[1]
    scene = scene_of(played(table), size, position=position, real_dice=True, selection=(first,))
    items = scene.by_id()
    cards = [shown.rect for id, shown in items.items() if id.startswith("pick-")]
    assert len(cards) >= 6
    assert not any(overlap(rect, items["ground"].rect) for rect in [items["picker"].rect, *cards])
    assert not any(overlap(rect, items["key-Back"].rect) for rect in cards)
    assert list(items).index("key-Back") > list(items).index("picker")


@pytest.mark.parametrize("size", STAGES)
@pytest.mark.parametrize("table", ["armies", "motley"])
def test_picking_a_drawn_card_leaves_the_last_march_in_sight(table, size):
    scene = scene_of(played(table), size, position=4, real_dice=True)
    picker = [shown for shown in scene.items if shown.id.startswith("pick")]
    field = [shown for shown in scene.items if shown.id.startswith(("ground", "last-"))]
    assert len(picker) > 1 and len(field) > 1
    assert not any(overlap(a.rect, b.rect) for a, b in product(picker, field))


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_keys_for_cards_are_listed_only_where_they_work(real_dice):
    view = view_of(played("armies"), 4, real_dice=real_dice)
    working = {key for button in BOARD.scene(view, 360, 540, False).buttons for key in button.keys}
    listed = dict(BOARD.shortcuts(view))
    assert ("D" in listed, "1–9" in listed) == ("d" in working, "4" in working)


def test_colours_go_with_the_players_and_not_with_the_seats():
    def inks(colours):
        views = ({"position": 7}, {"position": 4, "real_dice": True}, {"sheet": True})
        match = ended(by_breakthrough=True)
        scenes = [scene_of(match, (980, 740), colours=colours, **view) for view in views]
        shapes = [s for scene in scenes for i in scene.items for s in i.picture.shapes(DARK)]
        return {shape.fill for shape in flattened(shapes) if isinstance(shape, Path)}

    first_two = {banner(0), banner(1)}
    assert first_two <= inks((0, 1)) and not first_two & inks((2, 4))


def test_a_breakthrough_shows_its_unit_and_no_count_of_units():
    match = ended(by_breakthrough=True)
    state, (winner, unit) = match.state, match.state.broke_through
    assert [picture.details[1] for picture in BOARD.trophies(state, winner, 0)] == [unit]
    assert BOARD.trophies(state, 1 - winner, 1) == []
    for seat in (0, 1):
        assert BOARD.result_figure(state, seat) == ""
        plate = scene_of(match).by_id()[f"plate-{seat}"].picture.shapes(LIGHT)
        assert not any(shape.text.isdigit() for shape in plate if isinstance(shape, Text))
        assert "Units on the field" not in dict(BOARD.score_sheet(state)[seat])


def test_a_game_that_runs_out_shows_the_units_that_were_counted():
    state = ended(by_breakthrough=False).state
    for seat, score in enumerate(state.scores()):
        assert BOARD.result_figure(state, seat) == str(score)
        names = [picture.shapes(LIGHT)[-1].text for picture in BOARD.trophies(state, seat, seat)]
        on_field = [p.unit.name.title() for p in state.field if p and p.seat == seat]
        assert sorted(names) == sorted(on_field)
