"""Links, files and deleting, in a game that is online: nothing is forged, replayed or stuck."""

import pytest

from app.features.online.device.game import Phase
from app.features.online.protocol.tables import FIVE_MINUTES
from app.play.arrival import arrive
from app.play.session import Session
from app.saves.played_here import PLAYED_PREFIX
from pygame_core.link import read_saved, write_fragment
from tests.site.devices import new_library
from tests.site.features.online.people import (
    agree,
    dice,
    events,
    offline,
    online,
    playing,
    saved_events,
)
from wartable.online.simulated_people import play_one_choice


def in_a_private_window(link, seat):
    """The link after that seat's turn, played in a browser that has no key."""
    session = arrive(new_library(), read_saved(link)).accept([seat])
    while play_one_choice(session):
        pass
    return write_fragment(session.match)


def claim(world, person, game):
    person.game(game).claim()
    world.wait(20)


@pytest.mark.parametrize("is_deleted", [False, True])
@pytest.mark.parametrize("event", ["resign 2", "forfeit 2", "handover 2 novice", "a turn"])
def test_a_link_cannot_make_my_device_sign_what_i_never_did(event, is_deleted):
    world, (ann, bo), game = playing(turns=3)
    before, forged = game.history, game.match()
    if event == "a turn":
        forged = read_saved(in_a_private_window(ann.link(game), 1))
    else:
        forged.play(event)
    if is_deleted:
        bo.leave_board()
        bo.library.remove(bo.game(game).slot)
    bo.open_link(write_fragment(forged))
    bo.open(game)
    world.wait()
    assert agree([ann, bo], game) and game.history == before
    world.play([ann, bo], game, 2)
    assert agree([ann, bo], game) and game.match().state.turn == 6


def test_i_resign_from_any_screen_and_before_the_feature_has_loaded():
    world, (ann, bo), game = playing(turns=2)
    ann.close()
    Session.resume(ann.library, ann.library.get(game.slot)).resign(0)
    ann.library.remove(game.slot)
    ann.reload()
    ann.open(game)
    world.wait()
    assert agree([ann, bo], game) and bo.game(game).winners == (1,)
    assert not ann.library.store.items(PLAYED_PREFIX)


@pytest.mark.parametrize("way", ["deleting", "a file"])
def test_a_turn_is_not_played_again_with_its_dice_known(way):
    world, (ann, bo), game = playing(turns=2, match=dice())
    exported = ann.link(game)
    ann.choose(game), ann.choose(game)
    world.wait(1)
    *seen, _choice = saved_events(ann, game)
    assert seen[-1].startswith("roll") and seen[-2] not in events(bo, game)[-1:]
    assert ann.open(game).match.seals.values[0].encode() not in ann.backup()
    ann.leave_board()
    if way == "deleting":
        ann.library.remove(game.slot)
    else:
        arrive(ann.library, read_saved(exported), in_file=True).accept()
    ann.reload()
    assert ann.open(game).match.events == seen
    world.play([ann, bo], game, 2)
    assert agree([ann, bo], game) and not ann.library.store.items(PLAYED_PREFIX)


def after_a_turn_by_link(count):
    """Bo has sent his by link, and never reaches a relay. The next player answers a while later."""
    world, people, game = playing(count, turns=1, limit=FIVE_MINUTES)
    bo, follower = people[1], people[2 % count]
    offline(world, bo)
    bo.play_turn(game)
    follower.open_link(bo.link(game))
    bo.close()
    world.wait(2 * FIVE_MINUTES)
    assert follower.game(game).is_my_turn and not follower.game(game).may_claim
    follower.play_turn(game)
    world.wait(FIVE_MINUTES - 30)
    assert not follower.game(game).may_claim
    return world, people, game


def test_who_sends_a_turn_by_link_and_vanishes_forfeits_a_duel():
    world, (ann, bo), game = after_a_turn_by_link(2)
    world.wait(31)
    claim(world, ann, game)
    bo.reload()
    assert agree([ann, bo], game) and (game.winners, game.ending) == ((0,), "forfeit")


def test_with_three_a_bot_stands_in_for_the_one_whose_signature_is_missing():
    world, (ann, _, cy), game = after_a_turn_by_link(3)
    world.wait(31)
    assert (cy.game(game).awaited, cy.game(game).on_the_clock) == (0, 1)
    claim(world, cy, game)
    world.play([ann, cy], game, 3)
    assert agree([ann, cy], game) and game.match().seating.stand_ins == {1: "veteran"}


def test_my_resignation_does_not_wait_for_ever_for_anothers_signature():
    world, (ann, bo), game = after_a_turn_by_link(2)
    game.resign()
    world.wait(FIVE_MINUTES - 30)
    assert not game.history.match().over
    world.wait(60)
    assert game.history.match().events[-1] == "resign 1"
    bo.reload()
    assert agree([ann, bo], game)


def test_my_turn_does_not_wait_for_ever_for_one_who_resigned_by_link():
    world, (ann, bo, cy), game = playing(3, turns=1, limit=FIVE_MINUTES)
    offline(world, ann)
    game.resign()
    bo.open_link(ann.link(game))
    bo.play_turn(game)
    world.wait(FIVE_MINUTES + 30)
    assert agree([bo, cy], game) and cy.game(game).is_my_turn
    online(world, ann)
    assert agree([ann, bo, cy], game) and events(cy, game)[-1] == "resign 1"


def test_a_turn_from_a_chat_apps_browser_is_played_again_where_the_key_is():
    world, (ann, bo), game = playing(turns=3)
    offline(world, ann, bo)
    ann.open_link(in_a_private_window(ann.link(game), 1))
    ann.play_turn(game)
    bo.open_link(ann.link(game))
    online(world, ann, bo)
    world.play([bo, ann], game, 2)
    assert agree([ann, bo], game) and game.phase is Phase.RUNNING
    assert game.match().state.turn == 6 and game.match().dice_checked


def test_an_ending_that_is_never_signed_lapses_with_its_rematch_and_can_be_claimed():
    world, (ann, bo), game = playing(turns=3, limit=FIVE_MINUTES)
    ended = game.match()
    ended.play("resign 2")
    ann.open_link(write_fragment(ended))
    world.wait()
    again = game.rematch()
    assert (game.phase, again.phase) == (Phase.OVER, Phase.OPEN)
    world.wait(FIVE_MINUTES)
    assert (game.phase, again.phase) == (Phase.RUNNING, Phase.CALLED_OFF)
    claim(world, ann, game)
    assert agree([ann, bo], game) and bo.game(game).winners == (0,)


def test_an_unsigned_resignation_does_not_make_my_own_time_run_out():
    world, (ann, bo), game = playing(turns=2, limit=FIVE_MINUTES)
    offline(world, ann)
    ended = game.match()
    ended.play("resign 2")
    ann.open_link(write_fragment(ended))
    world.wait(2 * FIVE_MINUTES)
    assert game.winners == (0,)
    online(world, ann)
    assert game.is_my_turn and agree([ann, bo], game)


@pytest.mark.parametrize("turns", [0, 1, 3])
@pytest.mark.parametrize("bo_does", ["nothing", "asks", "the same"])
def test_a_rematch_without_a_relay_goes_by_link_and_then_online(bo_does, turns):
    world, (ann, bo), game = playing(turns=2)
    game.resign()
    world.wait()
    offline(world, ann, bo)

    def by_link(person):
        table = person.game(game).rematch()
        session = Session(person.library, *table.by_link_instead())
        table.decline()
        session.save()
        person.clubs.refresh()
        return session

    if bo_does == "asks":
        bo.game(game).rematch()
    elif bo_does == "the same":
        by_link(bo)
    session = by_link(ann)
    for person in (bo, ann, bo)[:turns] or [bo]:
        link = write_fragment(session.match)
        assert not arrive(person.library, read_saved(link)).breaks_the_chains
        session = person.open_link(link)
        while turns and play_one_choice(session):
            pass
    played = session.match.events

    online(world, ann, bo)
    again = game.next_game
    assert again.phase is Phase.RUNNING and again.slot == session.slot
    world.play([ann, bo], again, 2)
    match = again.match()
    assert agree([ann, bo], again) and match.events[: len(played)] == played
    assert match.dice_checked and not any(step.is_news for step in match.steps)
    assert [len(each.library.everything()[0]) for each in (ann, bo)] == [2, 2]
    assert not ann.clubs.challenges() and not bo.clubs.my_tables()


def test_a_late_turn_by_link_asks_nobody_to_pick_a_version():
    world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
    offline(world, bo)
    bo.play_turn(game)
    world.wait(FIVE_MINUTES)
    claim(world, ann, game)
    for person, link in (ann, bo.link(game)), (bo, ann.link(game)):
        assert not arrive(person.library, read_saved(link)).needs_choice
        person.open_link(link)
    world.wait()
    assert game.winners == (0,) and saved_events(ann, game)[-1] == "forfeit 2"
    online(world, bo)
    assert agree([ann, bo], game)
    assert [len(each.library.everything()[0]) for each in (ann, bo)] == [1, 1]


def test_a_turn_by_link_that_crossed_a_handover_stands():
    world, (ann, bo, cy), game = playing(3, turns=1, match=dice(3))
    offline(world, bo)
    bo.play_turn(game)
    ann.game(game).hand_over("novice")
    world.wait()
    assert not arrive(cy.library, read_saved(bo.link(game))).needs_choice
    cy.open_link(bo.link(game))
    world.wait()
    assert cy.game(game).is_my_turn and cy.game(game).match().seating.stand_ins == {0: "novice"}
    assert len(cy.library.everything()[0]) == 1
    online(world, bo)
    assert agree([ann, bo, cy], game)
