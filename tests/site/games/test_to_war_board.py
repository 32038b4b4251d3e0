import pytest

from app.drawing.animation import Motion, still, tracks_between
from app.games.to_war.board import BOARD
from app.games.to_war.board.marches import options_in
from pygame_core.to_war.field import CELL_INDEX
from pygame_core.to_war.rules import Piece, path_of
from tests.site.games.positions import ARMIES, NAMES, choices, match_of, played, scene_of, view_of
from tests.site.games.test_layout import overlap

DEALT = ARMIES + (
    "deal spear sword levy lancer spear levy\ndeal levy spear sword levy rider levy\ndraw rider\n"
)


def game(events=""):
    return match_of("to-war", DEALT + events)


def test_a_forced_march_takes_one_tap_and_shows_its_outcome_first():
    scene = scene_of(game())
    offered = choices(scene)
    assert list(offered) == ["march a1 a2 a3", "select:b1", "select:c1"]
    assert offered["march a1 a2 a3"].label == "a1–a2–a3: Lancer beats Levy, 8\xa0to\xa01"
    assert scene.by_id()["forecast-0"].picture.details[0] == "Win 8–1"
    assert {"forced-0-3", "forced-3-6"} < set(scene.by_id())


def test_a_march_is_taken_back_one_choice_at_a_time():
    scene = scene_of(game(), selection=("b1", "c1", "c2"))
    assert [b.action.select for b in scene.buttons if "Escape" in b.keys] == [("b1",)]


def test_the_cards_move_as_a_march_is_built_and_back_moves_them_back():
    start, built = scene_of(game()), scene_of(game(), selection=("b1", "c1", "c2"))
    home, now = start.by_id(), built.by_id()
    b1, c1, c2 = (f"unit-{CELL_INDEX[name]}" for name in ("b1", "c1", "c2"))
    assert [now[id].rect for id in ("hand", b1, c1)] == [home[id].rect for id in (b1, c1, c2)]
    assert overlap(now[c2].rect, home[c2].rect) and now[c2].rect.w < home[c2].rect.w
    assert all(now[id].picture.details == home[id].picture.details for id in ("hand", b1, c1, c2))
    back = tracks_between(built, start, Motion())
    assert (now[b1].rect.centre, home[b1].rect.centre) in [(t[0][2:4], t[-1][2:4]) for t in back]
    # As while the tutor looks at the march.
    held = scene_of(game(), selection=("b1", "c1", "c2"), can_act=False)
    assert held.by_id()[b1] == now[b1]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_march_goes_on_from_where_its_cards_have_come(seed):
    match = played("armies", seed)
    for position, step in enumerate(match.steps):
        cells = tuple(step.event.split()[1:])
        for count in range(1, len(cells)) if step.is_move else ():
            before = scene_of(match, position=position, selection=cells[:count])
            after = scene_of(match, position=position + 1)
            motion = BOARD.motion(step, before, after)
            assert {len(motion.tracks[f"unit-{CELL_INDEX[cell]}"]) for cell in cells[:count]} == {1}
            ends = [t[-1][1:] for t in tracks_between(before, after, motion) if t[-1].alpha]
            assert ends == [still(shown)[0][1:] for shown in after.items]


def test_a_stale_selection_is_ignored():
    assert choices(scene_of(game(), selection=("c4", "x"))) == choices(scene_of(game()))


@pytest.mark.parametrize("seed", range(1, 5))
def test_every_forecast_is_what_the_rules_then_do(seed):
    for step in played("armies", seed).steps:
        state = step.before
        for move in state.legal():
            after = state.apply(move)
            lost = [
                len(after.discards[s]) - len(state.discards[s])
                for s in (state.mover, 1 - state.mover)
            ]
            results = {(0, 0): "holds", (0, 1): "wins", (1, 0): "loses", (1, 1): "ties"}
            expected = "breaks" if after.broke_through else results[tuple(lost)]
            assert state.outcome(path_of(move)).result == expected


def test_a_unit_in_the_enemys_first_row_is_a_threat_only_if_a_march_can_reach_it():
    state = game().state
    spear = state.field[0].unit

    def with_spears(*cells):
        field = list(state.field)
        for cell in cells:
            field[CELL_INDEX[cell]] = Piece(0, spear)
        return state._replace(field=tuple(field))

    assert with_spears("a4").threats() == []
    linked = with_spears("a3", "a4")
    assert linked.threats() == [CELL_INDEX["a4"]]
    view = view_of(game())._replace(state=linked)
    assert "threat-9" in BOARD.scene(view, 360, 540, False).by_id()
    assert options_in(view)[0].outcome.result == "breaks"
    assert "broke through" in BOARD.verdict(linked.apply("march a1 a2 a3 a4"))


@pytest.mark.parametrize("viewer", [0, 1])
def test_the_viewers_camp_is_at_the_bottom(viewer):
    items = scene_of(game(), viewer=viewer).by_id()
    assert (items["unit-0"].rect.y > items["unit-9"].rect.y) == (viewer == 0)
    assert items[f"plate-{viewer}"].rect.y > items[f"plate-{1 - viewer}"].rect.y


def test_the_last_march_stays_in_sight_after_the_next_draw():
    match = game("march a1 a2 a3\ndraw rider")
    assert {"last-camp-0", "last-0-3", "last-3-6", "clash"} < set(scene_of(match).by_id())
    told = BOARD.narrate(match.steps[-2], NAMES)
    assert told == "Ann: marched a1–a2–a3; Lancer beat Levy, 8\xa0to\xa01."


def test_both_piles_are_one_tap_away_even_out_of_turn():
    match = game("march a1 a2 a3")
    assert [b.action.sheet for b in scene_of(match, can_act=False).buttons] == [True, True]
    sheet = scene_of(match, sheet=True)
    (close,) = sheet.buttons
    assert {"roster-0", "roster-1"} < set(sheet.by_id())
    assert (
        "Bo. Reserve: Lancer ×2, Rider ×5, Spear ×1, Sword ×2, Warlord ×1. Fallen: Levy ×1."
        in close.label
    )


def test_real_cards_are_picked_from_what_the_reserve_holds():
    match = match_of("to-war", ARMIES)
    entered = ("warlord", "lancer", "lancer", "rider", "rider")
    offered = choices(scene_of(match, real_dice=True, selection=entered))
    assert list(offered) == [
        f"deal {' '.join(entered)} {unit}" for unit in ("levy", "spear", "sword")
    ]


@pytest.mark.parametrize(
    ("selection", "cell", "reason"),
    [
        ((), "b2", "Start in your first row. b2 (Ann): Spear, attack 4, counterattack 5"),
        (("b1",), "c2", "The Sword has no arrow that way."),
        (("b1", "c1", "c2"), "b1", "No cell can be entered twice. b1 (Ann): Rider"),
    ],
)
def test_a_step_that_cannot_be_taken_is_explained(selection, cell, reason):
    view = view_of(game(), selection=selection)
    assert BOARD.explain(view, f"cell {CELL_INDEX[cell]}").startswith(reason)
