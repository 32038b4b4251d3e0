"""The position editors, used through the buttons of their scenes."""

from itertools import combinations
from random import Random

import pytest

from app.drawing.geometry import Rect
from app.drawing.palette import DARK
from app.games import board_for, spec_for
from app.play.lineup import lineup_of
from app.play.starting.new_games import starting_with
from app.saves.store import Store
from app.views.telling.log import Log
from pygame_core import Header, Refusal, Seat
from tests.site.devices import Disk, part_in
from tests.site.games.positions import NAMES, TABLES, match_of, played, scene_of, view_of
from tests.site.games.test_layout import overlap, within

PHONE = 360, 480


class Editing:
    def __init__(self, game, players=2, **draft):
        self.game, self.names, self.draft, self.selection = game, NAMES[:players], draft, ()
        self.editor = spec_for(game).editor()(Store(Disk()), draft)

    def scene(self, size=PHONE):
        return self.editor.scene(self.names, self.selection, *size)

    def act(self, action):
        if action.play:
            _, self.selection = self.editor.edit(action.play, self.names)
        else:
            self.selection = action.select

    def tap(self, *beginnings):
        for words in beginnings:
            self.act(next(b for b in self.scene().buttons if b.label.startswith(words)).action)

    def problem(self):
        return self.editor.problem(self.names)

    def match(self):
        options = spec_for(self.game).options()(Store(Disk()), self.draft).options(len(self.names))
        header = Header(self.game, tuple(map(Seat, self.names)), 1, tuple(options))
        seating = part_in(match_of("age-of-war", players=len(self.names)))
        return starting_with(self.editor.first(len(self.names)), header, seating).match


def loaded(table, position):
    match = played(table).copy(position)
    editing = Editing(match.game.name, match.state.players)
    editing.editor.load(match)
    return editing, match.state


def test_castles_are_given_taken_back_and_seated_from_the_mover():
    editing = Editing("age-of-war", first="1")
    editing.tap("Edo", "Gifu", "Gifu", "Odani", "Give castles to: Bo", "Azuchi", "Odani", "Kiyosu")
    editing.tap("Give castles to: Centre", "Kiyosu")
    match = editing.match()
    assert match.header.seats[0].name == "Bo"
    assert match.start.board() == {"Edo": 2, "Azuchi": 1, "Odani": 1}


def test_a_removed_players_castles_return_to_the_centre():
    editing = Editing("age-of-war", 6, first="5")
    editing.tap("Gifu", "Give castles to: Fay", "Edo")
    editing.names = NAMES[:2]
    assert editing.match().start.board() == {"Gifu": 1}


def test_an_empty_centre_is_refused():
    editing, _ = loaded("duel", None)
    assert editing.problem() == "At least one castle must stay in the centre."


def test_units_are_placed_and_the_reserves_say_who_draws():
    editing = Editing("to-war")
    assert editing.match().start.turn == 0
    editing.tap("b3", "Bo: Rider")
    assert editing.problem().startswith("Reserves: Ann 17, Bo 16.")
    editing.tap("Mark the fallen", *["Levy: 0", "Levy: 1"], "Close")
    assert "caption-Next to draw: Bo." in editing.scene().by_id()
    start = editing.match().start
    assert (start.board(), start.mover) == ({"b3": [2, "rider"]}, 1)
    assert [unit.name for unit in start.discards[0]] == ["levy", "levy"]
    editing.tap("b3", "Empty the cell")
    assert editing.problem().startswith("Reserves: Ann 15, Bo 17.")


def test_no_more_units_are_used_than_an_army_has():
    editing = Editing("to-war")
    editing.tap("a1", "Ann: Warlord", "Mark the fallen", "Warlord", "Close", "b1")
    assert editing.editor.view(editing.names).state.discards == ((), ())
    assert not [b for b in editing.scene().buttons if b.label.startswith("Ann: Warlord")]


@pytest.mark.parametrize("table", ["armies", "motley"])
def test_a_games_position_is_loaded_with_its_armies_and_without_its_drawn_card(table):
    for position in range(2, len(played(table).steps) - 2, 2):
        (editing, state), (drawn, _) = loaded(table, position), loaded(table, position + 1)
        start = editing.match().start
        assert start._replace(discards=()) == state._replace(discards=())
        assert [*map(sorted, start.discards)] == [*map(sorted, state.discards)]
        assert drawn.match().start == start


@pytest.mark.parametrize("first", ["0", "1"])
@pytest.mark.parametrize("table", TABLES)
def test_whatever_is_tapped_the_editor_and_the_engine_agree(table, first):
    (editing, _), random, possible = loaded(table, 8), Random(2), 0
    editing.draft["first"] = first
    for _ in range(80):
        editing.act(random.choice(editing.scene().buttons).action)
        if editing.problem():
            with pytest.raises(Refusal):
                editing.match()
            continue
        possible += 1
        view, match = editing.editor.view(editing.names), editing.match()
        seats = [seat.name for seat in match.header.seats]
        shown = dict(zip(view.names, view.state.scores(), strict=True))
        assert dict(zip(seats, match.start.scores(), strict=True)) == shown
        assert seats[match.start.mover] == view.names[view.state.mover]
        assert match.start.board().keys() == view.state.board().keys()
    assert possible


@pytest.mark.parametrize("size", [PHONE, (390, 680), (740, 270), (980, 640)])
@pytest.mark.parametrize("table", TABLES)
def test_every_button_can_be_seen_and_hit(table, size):
    editing, _ = loaded(table, 8)
    sheets = [("cell", "0"), ("fallen", "0")] if editing.game == "to-war" else []
    for editing.selection in [(), *sheets]:
        scene = editing.scene(size)
        rects = [button.rect for button in scene.buttons]
        assert len(scene.by_id()) == len(scene.items)
        assert all(shown.picture.shapes(DARK) for shown in scene.items)
        assert all(within(rect, Rect(0, 0, *size)) and min(rect[2:]) >= 24 for rect in rects)
        assert not any(overlap(a, b) for a, b in combinations(rects, 2))


@pytest.mark.parametrize("lines", ["field 1:\nfield 2:\n", "field 1: a4 levy\nfield 2:\n"])
def test_a_game_without_a_deal_is_shown_and_told_to_its_end(lines):
    match = match_of("to-war", "seed: 3\narmy 1: north\narmy 2: east\n" + lines)
    board, random = board_for("to-war"), Random(1)
    assert match.game.position_keys == ("field", "fallen")
    assert board.prompt(view_of(match)) == "Draw a card"
    while not (state := match.state).over:
        before = scene_of(match, (980, 740))
        step = match.play_chance() if state.chance_due else match.play(random.choice(state.legal()))
        board.motion(step, before, scene_of(match, (980, 740)))
    log = Log(match, lambda _, step, names: board.narrate(step, names))
    told = log.whole(len(match.steps), lineup_of(match.header))
    assert told.count("<summary>") == told.count("marched") // 2 == len(match.steps) // 2
    assert "deal" not in told
    assert board.verdict(state)
