"""What is accepted from a relay, and what changes nothing."""

import json
from itertools import permutations

import pytest

from app.features.online.messages import (
    LONGEST_MESSAGE,
    BadMessage,
    Message,
    NewerMessage,
    read_message,
)
from app.play.arrival import arrive
from app.saves.rooms import RESIGNED
from pygame_core import read_game
from pygame_core.link import write_fragment
from pygame_core.link_code import write_code
from tests.site.features.online.tables import (
    agree,
    battle,
    castles,
    kept,
    post,
    post_game,
    statement,
    with_turn,
)
from wartable.online.simulated_players import World


@pytest.fixture
def three():
    """Ann has played, and it is Bo's turn. Only Cy's page is open."""
    world = World()
    ann, bo, cy = world.table(castles(3))
    ann.play_turn()
    ann.close(), bo.close()
    return ann, bo, cy


def test_a_turn_signed_by_its_seats_holder_is_accepted_whoever_posts_it(three):
    ann, bo, cy = three
    turn = with_turn(cy.match)
    post_game(ann, turn, statement(bo, turn))
    assert cy.match.events[: len(turn.steps)] == turn.events


def test_a_move_for_someone_elses_seat_changes_nothing(three):
    ann, bo, cy = three
    before, turn = kept(cy), with_turn(cy.match)
    post_game(ann, turn, statement(ann, turn))
    post_game(ann, turn, statement(ann, turn, key=bo.room.public_key))
    post_game(ann, turn, statement(bo, with_turn(cy.match, pick=-1)))
    post_game(ann, turn, statement(ann, cy.match, key=bo.room.public_key, leaves=RESIGNED))
    assert kept(cy) == before and cy.room.parted is None


def test_a_signature_from_another_room_is_worth_nothing():
    world = World()
    ann, bo = world.table(battle())
    bo.room.leave(RESIGNED)
    world.wait()
    resignation = bo.room.own._replace(position=0, history="")
    old = statement(bo, battle(), leaves=RESIGNED)
    ann.rematch()
    post_game(ann, ann.match, resignation, old)
    assert not ann.session.winners


@pytest.mark.parametrize("first", ["roll D D D D D D D", "reseed 1"])
def test_dice_that_do_not_follow_from_the_seed_change_nothing(three, first):
    _, bo, cy = three
    before, loaded = kept(cy), cy.match.copy(bo.room.vouchers[0].position)
    loaded.play(first)
    loaded = with_turn(loaded)
    post_game(bo, loaded, statement(bo, loaded))
    assert kept(cy) == before and cy.room.parted is None


def test_nobody_can_choose_a_bots_moves():
    world = World()
    ann, cy = world.table(castles(3, bots=[1]))
    cy.close()
    start = cy.match.copy()
    ann.close()
    chosen = with_turn(with_turn(start), pick=0)
    cy.load()
    world.wait()
    post_game(ann, chosen, statement(ann, chosen))
    assert cy.match.events == start.events
    assert cy.room.parted.match.events == chosen.events


def test_a_turn_that_was_sent_cannot_be_played_again_unless_the_others_choose_so(three):
    ann, _, cy = three
    before, other = cy.match.events, with_turn(cy.match.copy(0))
    assert other.events != before
    post_game(ann, other, statement(ann, other))
    assert cy.match.events == before
    cy.room.adopt_parted()
    assert cy.match.events == other.events and cy.room.parted is None


def test_someone_who_has_left_cannot_come_back(three):
    _, bo, cy = three
    start = cy.match.copy()
    post_game(bo, start, statement(bo, start, leaves="veteran"))
    played = cy.match.events
    turn = with_turn(start)
    post_game(bo, turn, statement(bo, turn))
    assert cy.match.events == played and cy.room.vouchers[1].leaves == "veteran"


def test_rubbish_and_oversized_messages_change_nothing(three):
    ann, bo, cy = three
    before, turn = kept(cy), with_turn(cy.match)
    other_game = battle(id="castles01")
    post_game(ann, other_game, statement(bo, other_game))
    good = json.loads(bo.world.relay.offered[-1][2].text)
    for text in ("", "null", "{", "[" * 30_000, json.dumps(good | {"code": "abc"})):
        post(ann, text)
    for name in ("version", "table", "code", "statements"):
        for value in (None, -1, 1.5, "x", [[]], {"key": 1}):
            post(ann, json.dumps(good | {name: value}))
    whole = Message(None, write_code(turn), (statement(bo, turn),)).text()
    post(ann, whole + " " * LONGEST_MESSAGE)
    assert kept(cy) == before
    post(ann, whole)
    assert cy.is_due


def test_a_message_from_a_later_version_is_noticed(three):
    ann, _, cy = three
    with pytest.raises(NewerMessage):
        read_message('{"version": 2}')
    with pytest.raises(BadMessage, match="too large"):
        read_message('{"version": 2, "a": ' + "[" * 900 + "]" * 900 + "}")
    post(ann, '{"version": 2}')
    assert cy.room.met_newer_version


def test_one_message_proves_everyones_moves_when_the_relay_has_forgotten_the_rest():
    world = World()
    players = world.table(castles(6, bots=[3]))
    world.play(players, turns=9)
    last = world.relay.offered[-1][2]
    for player in players:
        player.close()
    world.relay.stored = {last[:2]: last}
    late = world.guest(players[0], "Late", wait=5)
    assert late.match.state.turn == players[0].match.state.turn == 12


def test_messages_in_any_order_and_repeated_give_the_same_game():
    world = World()
    players = world.table(castles(3))
    world.play(players, turns=3)
    everything = [posted for _, _, posted in world.relay.offered]
    latest = list(world.relay.stored.values())
    world.relay.stored.clear()
    for player in players:
        player.close()
    for order in permutations(latest):
        late = world.guest(players[0], "Late", watches=True)
        for posted in (*everything[::-2], *order, *everything):
            world.relay.broadcast(posted)
            world.wait()
        assert agree([late, players[2]])
        late.close()


def test_a_turn_that_went_by_link_reaches_the_others_once_its_player_has_signed():
    world = World()
    ann, bo, cy = world.table(castles(3))
    ann.network.is_offline = True
    world.relay.cut("Ann")
    world.wait()
    ann.play_turn()
    bo.visit(None)
    arrive(bo.library, read_game(write_fragment(ann.match))).accept()
    bo.visit(bo.rooms.get(ann.room.id))
    world.wait()
    bo.play_turn()
    assert cy.match.steps == []
    ann.network.is_offline = False
    world.wait(61)
    assert cy.is_due and ann.match.events == bo.match.events


def test_play_goes_on_from_a_version_that_both_took_by_link():
    world = World()
    ann, bo = world.table(battle())
    dealt = ann.match.copy()
    ann.play_turn()
    other = next(t for pick in (0, -1) if (t := with_turn(dealt, pick)).events != ann.match.events)
    for player in (ann, bo):
        room = player.room
        player.visit(None)
        arrive(player.library, other.copy()).accept()
        player.visit(room)
    world.play([ann, bo], turns=3, seconds=10)
    assert agree([ann, bo]) and ann.match.state.turn == 5
    assert ann.match.events[: len(other.steps)] == other.events
