"""Relays that forget, backups, and games that go by link for a while."""

from itertools import permutations

import pytest

from app.features.online.device.club_copy import Status
from app.features.online.device.game import Phase
from app.features.online.stored import CLUB_PREFIX, DEVICES_KEY
from app.features.online.transport.seam import Delivery
from app.play.session import Session, Source
from app.play.starting.new_games import rematch
from app.saves.participation import Origin, taking_part
from pygame_core import Match
from pygame_core.link import read_saved, write_fragment
from tests.site.features.online.people import (
    DAY,
    agree,
    dice,
    events,
    offline,
    online,
    playing,
    saved_events,
)
from wartable.online.full_club import measure
from wartable.online.simulated_people import Person, World, play_one_choice


def finished(world, pair):
    game = world.start(pair)
    game.resign()
    world.wait()
    return game


def results(person):
    return [(game.id, game.winners) for game in person.club.results()]


def play_out(session):
    while play_one_choice(session):
        pass
    return write_fragment(session.match)


def test_a_member_who_returns_after_two_months_catches_up_once_another_has_been_there():
    world = World(1)
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    finished(world, [ann, cy])
    own = world.start([ann, cy])
    cy.close()
    for _ in range(3):
        finished(world, [ann, bo])
    world.play([ann], own, 1)
    ann.close(), bo.close()
    world.wait(60 * DAY)
    bo.reload()
    world.wait(120)
    bo.close()
    cy.reload()
    assert len(results(cy)) == 4 and results(cy) == results(bo)
    assert [game.id for game in cy.clubs.due_games()] == [own.id]
    assert cy.club.results()[0].match().events[-1] == "resign 1"


@pytest.mark.parametrize("way", ["new member", "other device", "that's me"])
def test_a_new_browser_has_the_latest_results_within_seconds(way):
    world, (ann, bo), game = playing(turns=2, relays=4)
    world.wait()
    game.resign()
    world.wait(12)  # Nobody says any longer that it runs.
    new = Person(world, "new")
    if way == "other device":
        new.clubs.add_device(bo.clubs.device_link())
    elif way == "new member":
        new.clubs.join(ann.club.invitation(), "Cy")
    else:
        new.clubs.look_in(ann.club.invitation())
        world.wait(2)
        new.club.ask_to_be(bo.me)
        world.wait(2)
        ann.club.confirm(ann.club.requests()[0])
    world.wait(5)
    assert results(new) == results(ann) != []


def test_a_device_knows_that_it_lacks_results_until_it_has_them():
    world = World(1)
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    finished(world, [ann, bo])
    people, invitation = (ann, bo, cy), ann.club.invitation()
    assert not any(person.club.lacks_results for person in people)
    for person in people:
        person.close()
    world.wait(DAY)
    di = world.join("Di", invitation)
    world.wait()
    assert di.club.lacks_results and not results(di)
    ann.reload()
    assert results(di) and not (di.club.lacks_results or ann.club.lacks_results)


def test_no_results_are_sent_when_nobody_lacks_them():
    world = World(1)
    people = world.club("Ann", "Bo")
    finished(world, people)
    for person in people:
        person.close()
    world.wait(60 * DAY)
    before = len(world.relays[0].offered)
    people[0].reload()
    world.wait(600)
    assert len(world.relays[0].offered) == before + 1


def test_a_move_on_day_29_is_announced_on_day_31():
    world, (ann, bo), game = playing(turns=1)
    ann.close(), bo.close()
    world.wait(29 * DAY)
    bo.reload()
    world.play([bo], game, 1)
    bo.close()
    world.wait(2 * DAY)
    ann.load()
    world.wait(2)
    assert [each.id for each in ann.clubs.due_games()] == [game.id]


def test_a_backup_carries_the_club_to_a_new_phone_and_an_old_one_loses_nothing():
    world, (ann, bo), game = playing(turns=2)
    ann.other_device().close()
    old = ann.backup()
    assert DEVICES_KEY.encode() not in old
    ann.close()
    phone = Person(world, "phone")
    phone.restore(old)
    world.wait()
    world.play([phone, bo], game, 4)
    phone.restore(old)
    world.wait()
    assert agree([phone, bo], game) and phone.game(game).match().state.turn == 7
    assert len(phone.library.everything()[0]) == 1
    assert not any('"restored"' in text for text in phone.disk.items().values())


def test_backups_merge_the_same_in_any_order_without_a_relay():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    game, backups = world.start([ann, bo]), [ann.backup()]
    world.play([ann, bo], game, 3)
    laptop = ann.other_device()
    ann.close()
    backups.append(ann.backup())
    finished(world, [laptop, bo])
    laptop.club.remove(bo.me)
    backups.append(laptop.backup())
    world.relays[0].is_down = True
    for order in permutations(backups):
        phone = Person(world, "phone")
        phone.close()
        for backup in (*order, order[0]):
            phone.restore(backup)
        phone.load()
        world.wait(1)
        assert phone.club.membership.secret == laptop.club.membership.secret
        assert phone.club.roster == laptop.club.roster and results(phone) == results(laptop)
        assert agree([phone, laptop], game)
        phone.close()


def test_my_opponents_backup_takes_neither_my_key_nor_my_seat():
    world, (ann, bo), game = playing(turns=3)
    key = bo.club.membership.key
    bo.restore(ann.backup())
    world.wait()
    bo.reload()
    assert bo.club.membership.key == key and bo.open(game).here == {1}
    assert ann.club.membership.key not in bo.backup().decode()
    world.play([ann, bo], game, 2)
    assert agree([ann, bo], game)


def test_what_is_damaged_is_left_as_it_is_and_a_backup_mends_it():
    world, (ann, _), game = playing(turns=2)
    backup, key = ann.backup(), CLUB_PREFIX + ann.club.id
    world.relays[0].is_down = True
    ann.disk.set(key, damaged := ann.disk.get(key)[:-9])
    ann.disk.set(game.copy.key, ann.disk.get(game.copy.key).replace("g2-", "g2-x"))
    ann.reload()
    assert not ann.clubs.all() and ann.disk.get(key) == damaged
    ann.restore(backup)
    assert ann.club.status is Status.MEMBER and ann.game(game).history == game.history


def test_turns_that_went_by_link_are_signed_when_a_relay_returns():
    world, (ann, bo), game = playing(turns=2)
    offline(world, ann, bo)
    for mover, other in [(ann, bo), (bo, ann)] * 2:
        mover.play_turn(game)
        world.wait(1)
        assert mover.game(game).delivery is Delivery.FAILED
        other.open_link(mover.link(game))
        world.wait(1)
        assert other.game(game).is_my_turn
    played = saved_events(bo, game)
    online(world, bo)
    assert bo.game(game).delivery is Delivery.FAILED and not bo.game(game).may_claim
    bo.close()
    online(world, ann)
    assert game.history.match().events == played
    bo.reload()
    world.play([ann, bo], game, 2)
    assert agree([ann, bo], game) and game.match().dice_checked


def test_a_game_by_link_moves_online_with_each_person_in_their_seat():
    world = World(1)
    people = ann, bo, cy = [Person(world, name) for name in ("Ann", "Bo", "Cy")]
    header = dice(3).header._replace(seed=None, sealed=True, by_link=True, id="bylink")
    link = write_fragment(Match(header))
    for seat, person in enumerate(people):
        part = taking_part(header, Origin.INVITED, [seat])
        link = play_out(Session(person.library, read_saved(link), part))
    session = ann.open_link(link)
    club = ann.clubs.found("Ann")
    game = club.challenge(session.match, [club.me, "", ""])
    for guest in cy, bo:
        world.wait()
        guest.clubs.join(club.invitation(game), guest.name)
    world.wait()
    assert game.holders == (ann.me, bo.me, cy.me)
    world.play(people, game, 6)
    assert agree(people, game) and events(cy, game)[:9] == read_saved(link).events[:9]
    assert sum(event.startswith("seal") for event in events(cy, game)) == 3
    assert all(len(person.library.everything()[0]) == 1 for person in people)


@pytest.mark.parametrize("turns", [0, 2])
def test_moving_online_in_the_middle_of_my_turn_does_not_roll_it_again(turns):
    world = World(1)
    ann, bo = Person(world, "Ann"), Person(world, "Bo")
    match = Match(dice().header._replace(by_link=True, id="seeded"))
    match.play_chance()
    while match.state.turn < 3:
        match.play(match.state.legal()[0]) if match.state.legal() else match.play_chance()
    for person, seat in [(ann, 0), (bo, 1)][:turns]:
        part = taking_part(match.header, Origin.INVITED, [seat])
        match = read_saved(play_out(Session(person.library, match, part)))
    session = Session(ann.library, match, taking_part(match.header, Origin.OWN, [0]))
    session.accept(Source.SEED, len(match.steps), session.roll())
    seen = match.events
    club = ann.clubs.found("Ann")
    game = club.challenge(match, [club.me, ""])
    bo.clubs.join(club.invitation(game), "Bo")
    world.wait()
    world.play([ann, bo], game, 3)
    assert agree([ann, bo], game) and events(bo, game)[: len(seen)] == seen
    assert game.match().state.turn == match.state.turn + 3
    assert len(ann.library.everything()[0]) == 1


def test_a_rematch_that_began_by_link_goes_online_when_a_relay_returns():
    world, (ann, bo), game = playing(turns=2)
    game.resign()
    world.wait()
    offline(world, ann, bo)
    old = bo.open(game)
    ann.open(game)
    session = Session(bo.library, *rematch(old.match, old.participation))
    bo.leave_board()
    link = play_out(session)
    ann.open_link(link)
    online(world, ann, bo)
    again = game.next_game
    assert again.phase is Phase.RUNNING and again.is_my_turn and again.slot == session.slot
    world.play([ann, bo], again, 3)
    assert agree([ann, bo], again) and not ann.club.tables()
    assert sum(event.startswith("seal") for event in events(ann, again)) == 2
    assert events(ann, again)[:5] == read_saved(link).events[:5]


def test_more_results_than_a_message_holds_reach_a_member_who_returns():
    figures = measure(results=36, members=3)
    assert figures.stored_characters < 36 * 1600 and figures.minutes_to_catch_up <= 2
    assert 30_000 < figures.longest_message < 40_000
