"""Sitting down, leaving, and going on to the next game."""

from itertools import permutations

import pytest

from app.features.online import seating
from app.features.online.invitation import read_invitation
from app.features.online.messages import Message, signed_text
from app.features.online.outbox import Delivery
from app.features.online.stored import ROOM_PREFIX, live_rooms
from app.play.arrival import arrive
from app.play.session import Next
from app.play.standings import series
from app.saves.rooms import RESIGNED
from pygame_core.link import clean_fragment
from tests.site.features.online.tables import agree, battle, castles, near_the_end, post, sent
from wartable.online.simulated_players import Player, World


def names(player):
    return [seat.name for seat in player.match.header.seats]


def test_the_game_starts_by_itself_with_the_names_that_guests_typed():
    world = World()
    ann = world.host(castles(4, bots=[2]))
    first = world.guest(ann, "  Åsa\t<b> ")
    assert ann.room.session is None
    assert seating.seated(ann.room.stored.table, ann.room.stored.statements)[1].name == "Åsa <b>"
    second = world.guest(ann, "")
    assert names(ann) == names(first) == names(second) == ["Ann", "Åsa <b>", "Cy", "Di"]
    assert [player.session.here for player in (ann, first, second)] == [{0}, {1}, {3}]


def test_namesakes_are_told_apart():
    world = World()
    ann = world.host(castles())
    assert names(world.guest(ann, "Ann")) == ["Ann", "Ann 2"]


def test_an_invitation_survives_chat_programs():
    invitation = World().host(battle()).room.stored.invitation
    link = f"https://example.org/#{invitation.fragment()}"
    assert read_invitation(clean_fragment(f"{link[:50]}\n{link[50:]}?utm=1.")) == invitation
    assert read_invitation(invitation.fragment()[:-1]) is None
    assert len(invitation.secret) * 4 >= 128


@pytest.mark.parametrize("seats", [2, 3])
def test_two_who_take_one_seat_at_once_agree_on_who_has_it(seats):
    world = World()
    ann = world.host(castles(seats))
    ann.close()
    guests = [world.guest(ann, name, wait=0) for name in ("Bo", "Cy")]
    world.wait()
    table, claims = guests[0].room.stored.table, guests[0].room.stored.statements
    foreseen = seating.seated(table, claims)
    assert all(seating.seated(table, order) == foreseen for order in permutations(claims))
    ann.reload()
    assert ann.room.holders[1:] == tuple(claim.key for claim in foreseen.values())
    assert {guest.room.seat for guest in guests} == {1, 2 if seats == 3 else None}
    world.play([ann, *guests], turns=4)
    assert agree([ann, *guests]) and ann.match.state.turn == 5


def test_whoever_came_first_keeps_the_seat_whatever_the_clocks_and_keys():
    for _ in range(8):
        world = World()
        ann = world.host(castles())
        ann.close()
        bo, late = world.guest(ann, "Bo"), Player(world, "Cy")
        late.network.clock_error = -86_400
        late.visit(late.rooms.join(ann.room.stored.invitation, "Cy"))
        world.wait()
        ann.reload()
        assert (bo.room.seat, late.room.seat) == (1, None)


def test_the_host_gives_an_empty_seat_to_a_bot_but_not_a_taken_one():
    world = World()
    ann = world.host(castles(3))
    bo = world.guest(ann, "Bo")
    ann.room.seat_bot(1, "master")
    bo.room.seat_bot(2, "master")
    world.wait()
    assert ann.room.session is None
    ann.room.seat_bot(2, "novice")
    world.wait()
    assert [seat.bot for seat in bo.match.header.seats] == [None, None, "novice"]


def test_a_guest_cannot_pose_as_the_host():
    world = World()
    ann = world.host(castles(3))
    bo, cy = world.guest(ann, "Bo"), world.guest(ann, "Cy", watches=True)
    real = cy.room.stored.table
    for host in (real.host, bo.room.public_key):
        table = seating.with_bot(real, 2, "novice")._replace(host=host)
        signature = bo.network.sign(signed_text(bo.room.id, table), bo.room.stored.key)
        post(bo, Message(table._replace(signature=signature), "", ()).text())
    assert cy.room.stored.table == real


def test_a_guest_who_leaves_before_the_start_frees_the_seat():
    world = World()
    ann = world.host(castles(3))
    bo = world.guest(ann, "Bo")
    bo.room.leave(RESIGNED)
    bo.visit(None)
    world.wait()
    assert not bo.library.store.items(ROOM_PREFIX)
    world.guest(ann, "Cy"), world.guest(ann, "Di")
    assert names(ann) == ["Ann", "Cy", "Di"]


def test_anyone_later_watches_and_sends_nothing():
    world = World()
    players = world.table(castles(3, bots=[1]))
    world.play(players, turns=4)
    late = world.guest(players[0], "Di")
    world.play(players, turns=2)
    assert agree([*players, late]) and not late.session.here
    assert sent(world, "Di") == []


def test_resigning_ends_a_duel_even_out_of_turn():
    world = World()
    ann, bo = world.table(battle())
    bo.room.leave(RESIGNED)
    world.wait()
    for player in (ann, bo):
        assert player.session.next() is Next.OVER
        assert player.library.get(player.session.slot).winners == [0]
        assert live_rooms(player.library.store, player.network.time()) == []


@pytest.mark.parametrize("how", [RESIGNED, "veteran"])
def test_a_bot_plays_on_for_someone_who_leaves_in_the_middle_of_a_turn(how):
    world = World()
    ann, bo, cy = world.table(near_the_end(3))
    world.play([ann], turns=1)
    bo.choose()
    bo.room.leave(how)
    world.wait()
    bo.close()
    world.play([ann, cy])
    late = world.guest(ann, "Di", wait=5)
    assert ann.match.state.over and agree([ann, cy, late])
    assert ann.session.winners == late.session.winners
    assert how != RESIGNED or 1 not in ann.session.winners
    ann.rematch()
    assert ann.match.header.seats[0].bot == (None if how == RESIGNED else how)


def test_a_rematch_takes_one_tap_each_and_keeps_the_tally():
    world = World()
    ann, bo = world.table(battle("fair: game 1"))
    first = ann.room
    world.play([ann, bo])
    deal, winners = ann.match.events[:2], ann.session.winners
    bo.rematch()
    world.wait(60)
    assert first.vouchers[1].again and ann.room is first
    bo.play_turn()
    ann.rematch()
    assert (bo.room.seat, ann.room.seat) == (0, 1) and ann.is_due
    assert ann.match.events[:2] == deal
    assert series.standing(ann.match).tally[1 - winners[0]] == 1 / len(winners)
    world.play([ann, bo], turns=3)
    late = world.guest(ann, "Cy")
    assert agree([ann, bo, late]) and ann.match.state.turn == 5


def test_a_rematch_is_the_same_game_for_one_who_played_on_before_hearing_of_a_resignation():
    world = World()
    ann, bo = world.table(battle())
    bo.network.is_offline = True
    bo.room.leave(RESIGNED)
    bo.rematch()
    ann.play_turn()
    bo.network.is_offline = False
    world.wait(120)
    ann.rematch()
    assert ann.match.header == bo.match.header and bo.is_due
    assert bo.room.delivery is Delivery.DELIVERED


def test_a_game_by_link_moves_online_with_everyone_in_their_seat():
    world, match = World(), castles(3)
    match.relabel(match.header._replace(by_link=True))
    match.play_chance()
    match.play(match.state.legal()[0])
    ann, cy = world.host(match), Player(world, "Cy")
    arrive(cy.library, match.copy()).accept([2])
    cy.visit(cy.rooms.join(ann.room.stored.invitation, "Someone else"))
    world.wait()
    bo = world.guest(ann, "Bo")
    assert (bo.room.seat, cy.room.seat, names(cy)) == (1, 2, ["Ann", "Bo", "Cy"])
    assert len(cy.library.everything()[0]) == 1
