"""What the table of Age of War tells at a glance."""

from itertools import combinations

import pytest

from app.drawing.palette import DARK, LIGHT
from app.drawing.shapes import Icon, Text
from app.drawing.view import CHANCE
from app.games.age_of_war.board import BOARD
from app.games.age_of_war.board.forecast import forecast
from app.games.age_of_war.board.layout import layout, tile_face
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, fewest_dice
from tests.site.games.positions import choices, match_of, played, scene_of, view_of
from tests.site.games.test_layout import flattened, overlap

PHONES = [(360, 548), (390, 752)]
OPENING = "roll 3 3 2 A C C 1\n"


def game(record):
    return match_of("age-of-war", record)


def words_on(picture):
    return [shape.text for shape in flattened(picture.shapes(LIGHT)) if isinstance(shape, Text)]


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("players", [2, 6])
def test_on_a_phone_each_line_stands_apart_and_can_be_read(size, players):
    for castle, shown in zip(CASTLES, layout(*size, players).tiles, strict=True):
        for lines in (castle.lines, (*castle.lines, "D")):
            art, name, rects = tile_face(round(shown.w), round(shown.h), lines)
            assert not any(overlap(a.inset(-2.4), b) for a, b in combinations(rects, 2))
            assert not any(overlap(a, b) for a in rects for b in (art, name))
    tiles = [shown for shown in scene_of(game(""), size).items if shown.id.startswith("tile-")]
    shapes = [shape for shown in tiles for shape in flattened(shown.picture.shapes(LIGHT))]
    assert min(shape.size for shape in shapes if isinstance(shape, Icon)) >= 15.5


def test_a_forecast_is_what_the_engine_then_does():
    kinds = set()
    for step in played("six").steps:
        state = step.before
        for move in state.legal()[1:]:
            _, name, line = move.split(" ")
            castle, after = CASTLE_INDEX[name], state.apply(move)
            counts = forecast(state.open_lines(castle), line, state.rolled)
            assert counts.takes == (after.owners != state.owners)
            assert counts.fails == (after.turn > state.turn and not counts.takes)
            if after.turn == state.turn:
                assert after.dice == state.dice - counts.laid == counts.needed + counts.spare
                assert counts.needed == fewest_dice(after.open_lines(castle))
            kinds.add((counts.takes, counts.fails))
    assert len(kinds) == 3


@pytest.mark.parametrize("size", [*PHONES, (980, 740)])
def test_a_first_roll_lights_all_lines_that_fit_alike_and_fades_the_other_castles(size):
    match = game("roll 3 3 2 A C C D")
    items = scene_of(match, size).by_id()
    lit = {id: shown.picture.details for id, shown in items.items() if id.startswith("lit-")}
    fills = {f"fill {CASTLES[int(id.split('-')[1])].name} {line}" for id, (line, *_) in lit.items()}
    assert fills == set(match.state.legal()[1:])
    assert {light for _, _, light, _ in lit.values()} == {"full"}
    assert [id for id in items if id.startswith(("haze-", "forecast-", "glow-"))] == ["haze-2"]
    assert not any("%" in text for shown in items.values() for text in words_on(shown.picture))


def test_a_line_says_how_it_would_end_the_turn_or_how_many_dice_it_takes():
    def marks(roll, size=PHONES[0], **fields):
        items = scene_of(game(f"roll {roll}"), size, **fields).items
        return [words_on(each.picture)[0] for each in items if each.id.startswith("forecast-")]

    assert marks("3331ACC", selection=("Odani",)) == ["Takes it"]
    assert marks("3331ACC", selection=("Takahashi",)) == ["2 dice", "1 die"]
    assert marks("1111111", selection=("Matsumoto",)) == ["Fails"]
    assert marks("3331ACC", (980, 740)) == ["Takes it"]
    match = game("roll 1111111")
    told = BOARD.describe(view_of(match))
    assert "Fill 7 infantry at Matsumoto: leaves too few dice, and ends the turn." in told


def test_nothing_is_laid_over_my_own_castles():
    items = scene_of(game("holds 1: Edo, Kumamoto\n" + OPENING)).items
    for own in (shown for shown in items if shown.id in ("tile-4", "tile-13")):
        above = items[items.index(own) + 1 :]
        assert [shown.id for shown in above if overlap(shown.rect, own.rect.inset(3))] == []


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_a_red_daimyo_is_light_if_it_can_be_filled_and_else_dark(palette):
    def lightness(roll):
        scene = scene_of(game(f"holds 2: Odani\nroll {roll}"), selection=("Odani",))
        ground = scene.by_id()["line-2-1"].picture.shapes(palette)[0].fill
        return sum(bytes.fromhex(ground[1:])) / 765

    assert lightness("3333AAD") > 0.6 and lightness("3333AAA") < 0.25


@pytest.mark.parametrize("record", ["", "failed", "took Edo", OPENING + "fill Edo 3"])
def test_a_tap_on_a_blank_die_rolls_when_the_key_would(record):
    def tapped(**fields):
        scene = scene_of(game(record), **fields)
        dice = [shown for shown in scene.items if shown.id.startswith("die-")]
        return {scene.action_at(*die.rect.centre).play for die in dice}

    assert tapped() == {CHANCE}
    assert tapped(can_act=False) == tapped(real_dice=True) == {""}


def test_a_forced_drop_is_told_and_has_no_key():
    match = game(OPENING + "fill Kasugayama CC\nroll 11122")
    scene = scene_of(match, can_act=False)
    assert words_on(scene.by_id()["caption-forced"].picture) == ["No line fits", "A die goes"]
    assert not scene.buttons and not any(id.startswith("key-") for id in scene.by_id())
    assert list(choices(scene_of(match))) == ["drop"]
    assert "caption-forced" not in scene_of(game(OPENING), can_act=False).by_id()


def test_opening_another_castle_paints_little_but_its_picture():
    match = game(OPENING)
    first, second = (
        {shown.picture for shown in scene_of(match, selection=(name,)).items}
        for name in ("Kiyosu", "Gifu")
    )
    assert sorted(picture.draw.__name__ for picture in second - first) == ["picture", "title"]


def test_people_keep_their_colours_in_other_seats():
    def pictures(holder, **fields):
        match = game(f"holds {holder}: Edo, Kumamoto\n")
        items = scene_of(match, **fields).items
        return [shown.picture for shown in items if shown.id.startswith(("tile-", "mat-"))]

    assert pictures(1, colours=(1, 0)) == pictures(2) != pictures(1)
    items = scene_of(game(""), colours=(4, 2), can_act=False).by_id()
    assert [items[id].picture.details[0] for id in ("plate-0", "plate-1", "waiting")] == [4, 2, 4]


def test_keys_for_real_dice_are_listed_only_at_a_real_table():
    def keys(real_dice):
        return {key for key, _ in BOARD.shortcuts(view_of(game(""), real_dice=real_dice))}

    assert keys(True) - keys(False) == {"1 2 3 A C D", "F"}
    assert keys(False) - keys(True) == {"R"}


@pytest.mark.parametrize("table", ["duel", "six"])
def test_the_trophies_add_up_to_the_figure_beside_the_name(table):
    state = played(table).state
    for seat in range(state.players):
        points = [int(words_on(picture)[-1]) for picture in BOARD.trophies(state, seat, seat)]
        assert str(sum(points)) == BOARD.result_figure(state, seat)
