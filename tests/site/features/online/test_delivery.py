"""Whole games, and getting a turn across whatever the devices and relays do."""

import pytest

from app.features.online.allowance import KEY
from app.features.online.outbox import Delivery
from app.features.online.stored import ROOM_PREFIX, ROOMS
from app.saves.backup import restore, write_backup
from pygame_core import write_record
from pygame_core.link import write_fragment
from tests.site.features.online.tables import (
    agree,
    battle,
    castles,
    most_in_a_minute,
    near_the_end,
    sent,
)
from wartable.online.simulated_players import Player, World

DAY = 86_400


@pytest.mark.parametrize("game", [battle, lambda: near_the_end(6, bots=[1, 2, 5])])
def test_a_whole_game_at_top_speed_stays_within_the_allowance(game):
    world = World(relays=2)
    players = world.table(game())
    world.play(players, seconds=0.2)
    assert players[0].match.state.over and agree(players)
    assert max(most_in_a_minute(sent(world, player.name)) for player in players) in (5, 6)
    assert {player.room.delivery for player in players} == {Delivery.DELIVERED}


def test_a_turn_is_sent_as_it_ends_because_moves_within_it_leave_room():
    world = World()
    players = world.table(castles())
    for turn in range(20):
        mover, other = players[turn % 2], players[1 - turn % 2]
        world.wait(6)
        while mover.is_due:
            world.wait(1)
            mover.choose(0.2)
        assert other.is_due
    assert len(sent(world)) > 20 + 3, "some moves were also shown within their turns"


def test_nothing_is_sent_while_idle():
    world = World(relays=2)
    ann, bo = world.table(battle())
    ann.play_turn()
    before = len(sent(world))
    world.wait(DAY)
    ann.reload(), bo.reload()
    world.relay.cut()
    bo.rooms.wake()
    world.wait(DAY)
    assert len(sent(world)) == before


def test_players_who_are_never_there_together():
    world = World()
    ann = world.host(battle())
    ann.close()
    bo = world.guest(ann, "Bo")
    bo.close()
    for turn in range(22):
        player = (ann, bo)[turn % 2]
        world.wait(DAY)
        player.reload()
        world.play([player], turns=1)
        assert player.room.delivery is Delivery.DELIVERED
        player.close()
    ann.reload()
    assert ann.match.state.over and agree([ann, bo])


def test_a_turn_arrives_in_a_game_that_is_not_on_screen():
    world = World()
    ann, bo = world.table(battle())
    slot = bo.session.slot
    bo.visit(None)
    bo.reload()
    ann.play_turn()
    assert bo.library.get(slot).mover == 1


def test_a_move_made_offline_is_kept_through_a_reload_and_sent_later():
    world = World()
    ann, bo = world.table(battle())
    ann.network.is_offline = True
    ann.play_turn()
    assert ann.room.delivery is Delivery.FAILED
    ann.reload()
    world.wait(600)
    assert ann.room.delivery is Delivery.FAILED and not bo.is_due
    ann.network.is_offline = False
    world.wait(61)
    assert ann.room.delivery is Delivery.DELIVERED and bo.is_due


def test_a_phone_that_slept_through_a_turn_catches_up_when_it_wakes():
    world = World()
    ann, bo = world.table(battle())
    world.relay.is_mute = True
    ann.play_turn()
    assert not bo.is_due
    bo.rooms.wake()
    world.wait()
    assert bo.is_due


def test_any_one_relay_is_enough():
    world = World(relays=4)
    *down, refusing, _ = world.relays.values()
    for relay in down:
        relay.is_down = True
    refusing.refusal = "blocked: pay first"
    players = world.table(battle())
    world.play(players, seconds=8)
    assert players[0].match.state.over and agree(players)
    before = len(refusing.offered)
    world.wait(DAY)
    assert len(refusing.offered) == before


@pytest.mark.parametrize(
    ("refusal", "shown"),
    [("rate-limited: slow down", Delivery.QUEUED), ("error:", Delivery.FAILED)],
)
def test_after_a_refusal_only_the_newest_game_is_sent(refusal, shown):
    world = World()
    ann, bo = world.table(castles())
    world.relay.refusal = refusal
    ann.play_turn()
    world.wait(300)
    assert ann.room.delivery is shown and len(sent(world, "Ann")) < 9
    world.relay.refusal, before = "", len(sent(world))
    world.wait(DAY)
    assert bo.is_due and len(sent(world)) == before + 1


def test_a_relay_that_forgets_is_refilled_without_chatter():
    world = World()
    ann, bo = world.table(battle())
    bo.close()
    ann.play_turn()
    world.relay.stored.clear()
    world.relay.cut()
    world.wait(60)
    ann.close()
    bo.reload()
    assert bo.is_due
    world.relay.keeps_nothing, before = True, len(sent(world))
    world.relay.stored.clear()
    for _ in range(20):
        world.relay.cut()
        world.wait(120)
    assert len(sent(world)) - before <= 2


def test_someone_who_finds_a_relay_empty_is_told_again_by_those_who_are_there():
    world = World()
    ann = world.host(battle())
    world.relay.stored.clear()
    bo = world.guest(ann, "Bo")
    bo.close()
    ann.play_turn()
    world.relay.stored.clear()
    bo.reload()
    world.wait(60)
    assert bo.is_due


@pytest.mark.parametrize("error", [-DAY, -30, 600])
def test_created_at_rises_when_the_clock_is_changed(error):
    world = World()
    players = world.table(battle())
    for clock_error in (error, 0):
        players[0].network.clock_error = clock_error
        players[0].reload()
        world.play(players, turns=4)
    stamps = [posted.stamp for _, device, posted in world.relay.offered if device == "Ann"]
    assert stamps == sorted(set(stamps)) and players[1].match.state.turn == 9


def test_a_clock_that_was_far_ahead_does_no_lasting_harm():
    world = World()
    ann, bo = world.table(battle())
    ann.network.clock_error = 365 * DAY
    ann.play_turn()
    assert ann.room.delivery is Delivery.FAILED
    ann.network.clock_error = 0
    world.wait(120)
    assert bo.is_due


def test_the_allowance_is_shared_by_reloads_tabs_and_games():
    world = World()
    ann = world.host(battle())
    for number in range(12):
        tab = Player(world, "Ann", ann.disk)
        tab.visit(tab.rooms.open_table(battle(id=f"game{number}"), 0, allows_aids=False))
        world.wait(1)
        assert tab.room.delivery is (Delivery.DELIVERED if number < 5 else Delivery.QUEUED)
        tab.close()
    ann.reload()
    world.wait(600)
    assert most_in_a_minute(sent(world)) == 6 and len(world.relay.stored) >= 12


def test_two_tabs_send_a_turn_once():
    world = World()
    ann, bo = world.table(battle())
    tab = Player(world, "Ann", ann.disk)
    tab.visit(tab.rooms.get(ann.room.id))
    world.wait()
    before, key = len(sent(world, "Ann")), ann.session.key
    for mover, other in [(ann, tab), (tab, ann)] * 2:
        mover.loop.hurry()
        world.wait()
        old = ann.disk.get(key)
        mover.choose(0)
        other.session.follow(old, ann.disk.get(key))
        other.rooms.stored_elsewhere(key)
        world.wait(20)
        bo.play_turn()
    assert len(sent(world, "Ann")) == before + 4
    assert len(ann.library.everything()[0]) == 1 and ann.match.state.turn == 9


def test_undo_stops_at_what_has_been_sent():
    world = World()
    ann, _ = world.table(battle())
    ann.network.is_offline = True
    world.relay.cut("Ann")
    world.wait()
    ann.play_turn()
    assert ann.session.undo_position() is not None
    ann.network.is_offline = False
    world.wait(61)
    assert ann.session.undo_position() is None
    ann.reload()
    assert ann.session.undo_position() is None


def moved_to_new_phone(world, backup, room):
    phone = Player(world, "Ann's new phone")
    restore(phone.library, backup.encode(), [ROOMS])
    phone.visit(phone.rooms.get(room))
    return phone


def test_an_old_backup_brings_the_seat_and_catches_up():
    world = World()
    ann, bo = world.table(battle())
    backup = write_backup(ann.library.store)
    world.play([ann, bo], turns=4)
    ann.close()
    phone = moved_to_new_phone(world, backup, ann.room.id)
    world.wait()
    assert KEY not in backup and phone.match.state.turn == 5
    world.play([phone, bo])
    assert bo.match.state.over and agree([phone, bo])


def test_a_backup_brings_the_seat_to_a_phone_that_has_been_watching():
    world = World()
    ann, _ = world.table(battle())
    backup = write_backup(ann.library.store)
    ann.close()
    phone = world.guest(ann, "Ann's new phone")
    phone.visit(None)
    restore(phone.library, backup.encode(), [ROOMS])
    phone.visit(phone.rooms.get(ann.room.id))
    world.wait()
    assert phone.is_due


def test_a_move_on_a_restored_phone_gives_way_to_the_one_that_was_sent():
    world = World()
    ann, bo = world.table(battle())
    backup = write_backup(ann.library.store)
    ann.play_turn()
    world.relay.is_down = True
    phone = moved_to_new_phone(world, backup, ann.room.id)
    world.wait()
    phone.loop.choose(next(m for m in phone.match.state.legal() if m != ann.match.events[-1]))
    world.relay.is_down = False
    world.wait(61)
    assert phone.match.events == ann.match.events and bo.room.parted is None


def test_secrets_stay_out_of_links_records_and_saves_and_go_with_the_game():
    world = World()
    ann, _ = world.table(battle())
    stored, slot = ann.room.stored, ann.session.slot
    shared = write_record(ann.match) + write_fragment(ann.match) + ann.library.text(slot)
    assert stored.key not in shared and stored.invitation.secret not in shared
    assert all(stored.key not in posted.text for _, _, posted in world.relay.offered)
    ann.visit(None)
    ann.library.remove(slot)
    world.wait(31 * DAY)
    ann.rooms.forget_deleted()
    assert not ann.library.store.items(ROOM_PREFIX)


def test_the_invitation_brings_back_a_game_that_was_deleted():
    world = World()
    ann, bo = world.table(battle())
    world.play([ann, bo], turns=3)
    slot = bo.session.slot
    bo.visit(None)
    bo.library.remove(slot)
    bo.reload()
    room = bo.rooms.invited_to(ann.room.stored.invitation)
    room.restore_game()
    bo.visit(room)
    world.wait()
    assert bo.is_due and bo.match.state.turn == 4


def test_relays_that_the_player_has_not_agreed_to_are_not_contacted():
    world = World(relays=2)
    ann, _ = world.table(battle())
    ann.room.store(ann.room.stored._replace(relays=("relay 0",)))
    ann.reload()
    assert all(c.device != "Ann" for relay in world.relays.values() for c in relay.channels)
