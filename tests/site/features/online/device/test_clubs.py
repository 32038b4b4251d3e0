"""Members come, go, are removed, and turn up in other browsers."""

from unittest.mock import patch

import pytest

from app.features.online.device.club_copy import Status
from app.features.online.device.game import Phase
from app.features.online.protocol.drafts import with_turns
from app.features.online.protocol.links import read_link
from app.features.online.protocol.roster import DailyResult
from app.features.online.protocol.tables import FIVE_MINUTES
from app.features.online.stored import has_clubs, keep_unsaved_clubs, take_unsaved_clubs
from app.saves.store import MemoryDisk, StorageError, Store
from tests.site.features.online.people import (
    DAY,
    Outside,
    agree,
    club_topic,
    dice,
    events,
    game_topic,
    messages_sent,
    offline,
    online,
    playing,
)
from wartable.online.simulated_people import Person, World


def names(person):
    return [member.name for member in person.club.members()]


def is_connected(world, person):
    return any(socket.device == person.name for relay in world.relays for socket in relay.sockets)


def thats_me(world, person, by, name="new browser"):
    browser = Person(world, name)
    club = browser.clubs.look_in(by.club.invitation())
    assert club.status is Status.CONNECTING
    world.wait()
    assert club.status is Status.LOOKING and person.name in names(browser)
    club.ask_to_be(person.me)
    world.wait()
    assert club.status is Status.ASKING and not club.requests()
    return browser


def test_nothing_connects_before_the_player_agrees_nor_to_other_relays():
    world = World(1)
    ann = Person(world, "Ann")
    world.wait()
    assert not is_connected(world, ann) and not ann.clubs.has_ever_agreed
    assert not has_clubs(ann.library.store, Store(MemoryDisk()))
    ann.clubs.found("Ann")
    world.wait()
    assert is_connected(world, ann) and ann.clubs.has_ever_agreed
    assert has_clubs(ann.library.store, Store(MemoryDisk()))
    later = World(2)
    ann = Person(later, "Ann", ann.disk)
    later.wait()
    assert ann.club.needs_consent and not is_connected(later, ann)
    ann.club.agree()
    later.wait()
    assert is_connected(later, ann)


def test_all_know_the_members_and_the_name_and_only_the_founder_changes_it():
    world = World(1)
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    bo.club.rename("Bo's"), bo.club.remove(cy.me), bo.club.replace_invitation()
    cy.club.rename_me("  Cy\n\x00 Ö ")
    world.wait()
    assert (cy.club.name, cy.club.founder, cy.club.status) == ("The club", ann.me, Status.MEMBER)
    ann.club.rename("Tuesdays")
    world.wait()
    assert names(bo) == ["Ann", "Bo", "Cy Ö"] and bo.club.invitation().club_name == "Tuesdays"


def test_the_seventeenth_is_told_that_the_club_is_full():
    world = World(1)
    people = world.club(*(f"Member {number}" for number in range(17)))
    assert [p.club.status for p in people] == [Status.MEMBER] * 16 + [Status.FULL]
    assert {len(names(person)) for person in people} == {16}


def test_a_removed_member_hears_nothing_further_and_one_who_was_away_is_let_in():
    world = World(1)
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    game = world.start([ann, bo])
    old = ann.club.invitation()
    topics = club_topic(cy), game_topic(cy, game)
    bo.close()
    ann.club.remove(cy.me)
    world.wait()
    assert cy.club.status is Status.SHUT_OUT and not is_connected(world, cy)
    ann.close()
    world.wait(60 * DAY)
    spies = [Outside(world, topic) for topic in topics]
    ann.reload(), bo.reload()
    world.play([ann, bo], game, 2)
    assert names(bo) == ["Ann", "Bo"] and agree([ann, bo], game)
    assert ann.game(game).match().state.turn == 3
    heard = [message for spy in spies for message in spy.messages()]
    assert heard and all(message.parts() == {message.new_secret} for message in heard)

    late = world.join("Di", old)
    world.wait()
    assert late.club.status is Status.SHUT_OUT and names(ann) == ["Ann", "Bo"]
    late.clubs.join(bo.club.invitation(), "Di")
    world.wait()
    assert names(ann) == names(late) == ["Ann", "Bo", "Di"]


def test_a_forged_invitation_does_not_lead_a_member_away():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    secret = bo.club.membership.secret
    bo.clubs.join(ann.club.invitation()._replace(secret="ab" * 16, generation=9))
    assert bo.club.membership.secret == secret and names(bo) == ["Ann", "Bo"]


def test_two_removals_on_the_founders_two_devices_both_hold():
    world = World(1)
    ann, bo, cy, di = world.club("Ann", "Bo", "Cy", "Di")
    laptop = ann.other_device()
    ann.club.remove(bo.me), laptop.club.remove(cy.me)
    world.wait(300)
    assert names(ann) == names(laptop) == names(di) == ["Ann", "Di"]
    assert len({person.club.membership.secret for person in (ann, laptop, di)}) == 1
    assert bo.club.status is cy.club.status is Status.SHUT_OUT


def test_leaving_resigns_and_ends_all_connecting_also_on_my_other_device():
    world, (ann, bo), game = playing(turns=2)
    laptop, old = bo.other_device(), bo.backup()
    for device in bo, laptop:
        device.clubs.forget_devices()
    bo.club.leave()
    world.wait()
    assert game.winners == (0,) and names(ann) == ["Ann"] and not ann.clubs.friends()
    assert ann.club.name_of(bo.me) == "Bo"
    bo.reload(), bo.restore(old)
    world.wait()
    for device in bo, laptop:
        assert device.club.status is Status.LEFT and not is_connected(world, device)
    me = bo.me
    bo.clubs.join(ann.club.invitation())
    world.wait()
    assert names(ann) == ["Ann", "Bo"] and ann.club.score(ann.me, me, "to-war") == (1, 0, 0)


def test_leaving_without_a_relay_ends_it_at_once_and_forgetting_frees_the_storage():
    world, (_ann, bo), game = playing(turns=2)
    old, secret = bo.backup(), bo.club.membership.secret
    offline(world, bo)
    bo.club.leave()
    world.wait(1)
    bo.club.forget()
    online(world, bo)
    assert not is_connected(world, bo) and not bo.clubs.all()
    assert not any(secret in text or game.id in key for key, text in bo.disk.items().items())
    bo.restore(old)
    world.wait()
    assert not is_connected(world, bo) and bo.club.status is Status.LEFT


def test_the_club_goes_on_without_its_founder():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    ann.close(), bo.close()
    world.wait(60 * DAY)
    bo.reload()
    cy = world.join("Cy", bo.club.invitation())
    world.wait()
    game = world.start([cy, bo])
    assert cy.club.name == "The club" and game.phase is Phase.RUNNING


def test_my_other_device_has_my_seats_and_the_clubs_that_i_join_later():
    world, (ann, bo), game = playing(turns=2)
    laptop = ann.other_device()
    assert laptop.me == ann.me and laptop.clubs.due_games() == [laptop.game(game)]
    world.play([laptop, bo], game, 2)
    world.play([ann, bo], game, 2)
    assert agree([ann, laptop, bo], game) and game.match().dice_checked
    assert sum(event.startswith("seal") for event in events(bo, game)) == 2

    (cy,) = world.club("Cy")
    laptop.clubs.join(cy.club.invitation(), "Ann")
    world.wait()
    asked = cy.club.challenge(dice(), [cy.me, laptop.me])
    world.wait()
    assert [each.id for each in ann.clubs.challenges()] == [asked.id]


def test_thats_me_gives_the_seats_back_once_another_member_confirms():
    world, (ann, bo), game = playing(turns=3)
    bo.close()
    browser = thats_me(world, bo, ann)
    (request,) = ann.club.requests()
    assert request.name == "Bo" and names(ann) == ["Ann", "Bo"] and not browser.clubs.due_games()
    ann.club.confirm(request)
    world.wait()
    assert (browser.club.status, browser.me) == (Status.MEMBER, bo.me) and not ann.club.requests()
    world.play([ann, browser], game, 4)
    assert agree([ann, browser], game) and game.match().state.turn == 8
    bo.reload()
    world.play([ann, bo], game, 2)
    assert agree([ann, bo, browser], game) and game.match().state.turn == 10
    ann.club.replace_invitation()
    world.wait()
    assert browser.club.membership.secret == ann.club.membership.secret


def test_thats_me_can_be_refused():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    browser = thats_me(world, bo, ann)
    ann.club.refuse(*ann.club.requests())
    world.wait()
    assert browser.club.status is Status.REFUSED and browser.me != bo.me
    assert not bo.club.requests()


def test_a_request_that_is_withdrawn_can_be_made_again_and_never_makes_the_member_leave():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    browser = thats_me(world, bo, ann)
    browser.club.leave()
    world.wait()
    assert not ann.club.requests()
    assert browser.clubs.look_in(ann.club.invitation()).status is Status.LOOKING
    browser.club.ask_to_be(bo.me)
    world.wait()
    (request,) = ann.club.requests()
    browser.club.leave(), ann.club.confirm(request)
    world.wait()
    assert bo.club.status is Status.MEMBER and names(ann) == ["Ann", "Bo"]


def test_one_who_has_left_and_looks_in_again_is_not_told_that_the_club_is_full():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    bo.club.leave()
    world.wait()
    assert bo.clubs.look_in(ann.club.invitation()).status is Status.LOOKING
    bo.club.join("")
    world.wait()
    assert names(ann) == ["Ann", "Bo"]


def by_backup(new, old):
    new.restore(old.backup())


def by_device_link(new, old):
    new.clubs.add_device(old.clubs.device_link())


@pytest.mark.parametrize("bring_key", [by_backup, by_device_link])
def test_a_founder_who_came_back_by_thats_me_gets_the_powers_with_the_first_key(bring_key):
    world, (ann, bo, cy), game = playing(3, turns=3)
    browser = thats_me(world, ann, bo)
    bo.club.confirm(*bo.club.requests())
    world.wait()
    ann.club.replace_invitation()
    world.wait()
    world.play([browser, bo, cy], game, 3)
    assert not browser.club.is_founder
    bring_key(browser, ann)
    world.wait()
    world.play([browser, bo, cy], game, 3)
    assert agree([ann, browser, bo, cy], game) and game.match().state.turn == 10
    browser.club.remove(cy.me)
    world.wait()
    assert names(bo) == names(ann) == ["Ann", "Bo"]


@pytest.mark.parametrize("bring_key", [by_backup, by_device_link])
def test_one_who_joined_anew_by_mistake_is_themselves_again_with_the_first_key(bring_key):
    world, (ann, bo), game = playing(turns=3)
    browser = Person(world, "new browser")
    browser.clubs.join(ann.club.invitation(), "bo")
    world.wait()
    assert browser.club.namesake() == bo.me and bo.club.namesake() is None
    browser.restore(ann.backup())
    assert browser.me not in (ann.me, bo.me)
    bring_key(browser, bo)
    world.wait()
    browser.reload()
    assert names(ann) == ["Ann", "Bo"] and browser.me == bo.me == game.holders[1]
    world.play([ann, browser], game, 2)
    assert agree([ann, bo, browser], game) and game.match().state.turn == 6


def test_a_member_who_has_played_keeps_their_key_whatever_is_restored():
    world = World(1)
    ann, bo, other = world.club("Ann", "Bo", "bo")
    world.start([ann, other])
    me = other.me
    by_backup(other, bo), by_device_link(other, bo)
    world.wait()
    assert other.me == me != bo.me and len(names(ann)) == 3


def test_a_club_that_a_full_disk_refuses_outlasts_a_reload_in_the_tab():
    world, tab = World(1), Store(MemoryDisk())
    ann = Person(world, "Ann")
    with patch.object(ann.disk, "set", side_effect=StorageError):
        key = ann.clubs.found("Ann", "Knights").key
        keep_unsaved_clubs(ann.library.store, tab)
        ann.reload()
        assert not ann.clubs.all() and has_clubs(ann.library.store, tab)
        take_unsaved_clubs(ann.library.store, tab)
        ann.clubs.refresh()
        assert (ann.club.key, ann.club.name) == (key, "Knights")
    ann.library.store.retry()
    keep_unsaved_clubs(ann.library.store, tab)
    assert not tab.items("")


def test_a_member_who_confirms_an_impostor_gains_nothing_once_it_is_disowned():
    world, (ann, bo), game = playing(turns=2)
    ann.close()
    impostor = thats_me(world, ann, bo)
    bo.club.confirm(*bo.club.requests())
    world.wait()
    impostor.club.remove(bo.me)
    impostor.game(game).resign()
    world.wait()
    ann.reload()
    assert bo.club.status is Status.MEMBER and len(bo.club.results()) == 1
    ann.club.disown(*ann.club.members()[0].confirmed)
    world.wait()
    assert not bo.club.results() and not ann.club.results()
    assert impostor.club.status is Status.REFUSED


def test_an_impostors_signature_on_a_true_result_does_not_void_it():
    world, (ann, bo), game = playing(turns=2)
    bo.game(game).resign()
    world.wait()
    impostor = thats_me(world, ann, bo)
    bo.club.confirm(*bo.club.requests())
    world.wait()
    true, signer = game.history, impostor.club.signer()
    padded = with_turns(game.terms, true, true.match().copy(true.marks[0].position), (), signer)
    history = true._replace(marks=tuple(sorted({*true.marks, *padded.marks})))
    impostor.club.games.merge(game.signed._replace(history=history))
    world.wait()
    assert game.history == history != true
    ann.club.disown(impostor.club.key)
    world.wait()
    assert [each.winners for person in (ann, bo) for each in person.club.results()] == [(0,)] * 2


def test_an_outsider_sees_one_game_and_leaves_no_trace():
    world, (ann, bo), game = playing()
    other = world.start([bo, ann])
    link = read_link(game.watch_link().fragment())
    world.wait()
    outsider = Person(world, "Outsider")
    watched = outsider.clubs.watch(link)
    world.wait()
    assert watched.phase is Phase.RUNNING and watched.club_id is None
    session = outsider.open(watched)
    world.play([ann, bo], game, 3), world.play([ann, bo], other, 1)
    assert session.match.events == events(ann, game) and not session.here
    assert outsider.clubs.game(other.id) is None and not outsider.clubs.all()
    assert not any(key.startswith("wartable.") for key in outsider.disk.items())
    assert all(offer.device != "Outsider" for offer in world.relays[0].offered)
    said = "".join(Outside(world, link.secret).texts)
    assert not any(text in said for text in (other.id, "The club", ann.club.membership.secret))
    outsider.leave_board()
    world.wait()
    assert not is_connected(world, outsider)
    assert bo.clubs.watch(link) is bo.game(game)


def test_daily_results_are_shown_only_by_those_who_choose_to():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    laptop = ann.other_device()
    battle = DailyResult("2027-01-15", "to-war", "battle", "won", 7)
    puzzle = DailyResult("2027-01-15", "to-war", "puzzle", "solved")
    ann.clubs.note_daily([battle]), laptop.clubs.note_daily([puzzle]), bo.clubs.note_daily([battle])
    world.wait()
    assert [member.daily for member in bo.club.members()] == [(), ()]
    ann.club.share_daily(True)
    world.wait(200)
    assert [member.daily for member in bo.club.members()] == [(battle, puzzle), ()]
    before = messages_sent(world)
    world.wait(600)
    assert messages_sent(world) == before
    laptop.club.share_daily(False)
    world.wait()
    assert [member.daily for member in bo.club.members()] == [(), ()]


def test_a_league_of_three_has_the_same_standings_everywhere_and_marks_a_forfeit():
    world = World(1)
    people = ann, bo, cy = world.club("Ann", "Bo", "Cy")
    league = bo.club.start_league("to-war", limit=FIVE_MINUTES)
    assert bo.club.start_league("to-war", limit=FIVE_MINUTES) == league
    world.wait()
    by_id = {person.me: person for person in people}
    for fixture in ann.club.fixtures(league):
        pair = by_id[fixture.first], by_id[fixture.second]
        for person in pair:
            person.club.play_fixture(league, fixture)
        world.wait()
        game = ann.club.fixtures(league)[fixture.number].game
        assert game.league == league.id and game.holders == (fixture.first, fixture.second)
        if {*pair} == {bo, cy}:
            world.play([bo], game, 1)
            world.wait(FIVE_MINUTES)
            bo.game(game).claim()
        else:
            (pair[1] if pair[0] is ann else pair[0]).game(game).resign()
        world.wait()
    ann.club.remove(cy.me)
    di = world.join("Di", ann.club.invitation())
    world.wait(300)
    for person in ann, bo, di:
        (known,) = person.club.leagues()
        rows = [
            (person.club.name_of(r.member), r.points, r.forfeits)
            for r in person.club.standings(known)
        ]
        assert rows == [("Ann", 2, 0), ("Bo", 1, 0), ("Cy", 0, 1)]
