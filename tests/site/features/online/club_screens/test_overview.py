"""What the lists say of friends and clubs, on simulated relays."""

from app.features.online.club_screens.challenges import duel_with, running_duel
from app.features.online.club_screens.overview import (
    known_from,
    latest_first,
    needs_a_row,
    new_league,
    times_seen,
)
from app.features.online.club_screens.rows import club_row, person, versus
from app.features.online.protocol.links import WatchLink, read_link
from app.features.online.protocol.tables import WEEK
from app.features.online.screens.code_to_scan import code_to_scan
from wartable.online.simulated_people import Person, World, set_up

HOSTILE = '"><img src=x>'


def test_whatever_the_site_connects_for_can_be_found_under_friends():
    world = World()
    ann = Person(world, "Ann")
    club = ann.clubs.found("Ann")
    assert needs_a_row(club) and "Only you" in club_row(club)
    club.challenge(set_up(), [club.me, ""])
    assert ann.clubs.my_tables() and not needs_a_row(club)
    bo = world.join("Bo", club.invitation())
    world.wait()
    assert ann.clubs.friends() and not needs_a_row(club)
    club.tables()[0].decline()
    bo.club.leave()
    world.wait()
    assert needs_a_row(club) and "Has left" in club_row(club)
    assert not needs_a_row(bo.club)


def test_the_friend_whom_i_played_last_comes_first_and_was_seen_at_their_turn():
    world = World()
    ann, bo, _ = world.club("Ann", "Bo", "Cy")
    assert [friend.name for friend in latest_first(ann.clubs.friends())] == ["Cy", "Bo"]
    game = world.start([bo, ann])
    world.wait(1800)
    turn = int(world.clock.time())
    bo.play_turn(game)
    world.wait()
    assert [friend.name for friend in latest_first(ann.clubs.friends())] == ["Bo", "Cy"]
    assert ann.club.cards[bo.me].time < turn <= times_seen(ann.club)[bo.me]


def test_a_friends_button_opens_our_running_duel_but_no_fixture():
    world = World()
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    league = ann.club.start_league("to-war", [ann.me, bo.me])
    fixture = ann.club.play_fixture(league, ann.club.fixtures(league)[0])
    world.wait()
    bo.game(fixture).accept()
    world.start([ann, bo, cy])
    assert len(ann.club.running()) == 2
    assert [running_duel(ann.club, bo.me, game) for game in ("to-war", "age-of-war")] == [None] * 2
    mine = duel_with(ann.club, bo.me, "age-of-war")
    world.wait()
    bo.game(mine).accept()
    theirs = world.start([bo, ann], set_up("age-of-war"))
    assert running_duel(ann.club, bo.me, "age-of-war") is mine
    assert running_duel(bo.club, ann.me, "age-of-war") is theirs


def test_a_league_is_news_to_its_entrants_for_a_week_or_until_they_have_a_game():
    world = World()
    people = ann, bo, cy, _ = world.club("Ann", "Bo", "Cy", "Di")
    league = ann.club.start_league("to-war", [ann.me, bo.me, cy.me])

    def told(later=0):
        world.wait()
        now = world.clock.time() + later
        return [each.name for each in people if new_league(each.club, now)]

    assert told() == ["Ann", "Bo", "Cy"]
    bo.club.play_fixture(league, bo.club.fixtures(league)[0])
    assert told() == ["Ann"]
    assert told(WEEK) == []


def test_each_of_a_friends_rows_says_where_it_is_from():
    world = World()
    ann = Person(world, "Ann")
    for name, guests in ("", "Bo"), ("Knights", "Bo"), ("", "Bo Cy"), ("", "Di"):
        club = ann.clubs.found("Ann", name)
        for guest in guests.split():
            world.join(guest, club.invitation())
        world.wait()
    friends = ann.clubs.friends()
    assert sorted((each.name, known_from(each, friends)) for each in friends) == [
        ("Bo", "In a group with Cy"),
        ("Bo", "In the club Knights"),
        ("Bo", "Just you two"),
        ("Cy", "In a group with Bo"),
        ("Di", ""),
    ]


def test_a_watching_member_shows_the_invitation_and_anyone_else_the_one_game():
    world = World()
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    game = world.start([ann, bo])
    world.play([ann], game, 1)
    fragment, words = code_to_scan(cy.clubs, cy.game(game))
    assert words == "Scan to join The club"
    di = world.join("Di", read_link(fragment))
    outsider = Person(world, "outsider")
    watched = outsider.clubs.watch(game.watch_link())
    world.wait()
    assert di.me in ann.club.cards and watched.history
    cy.club.leave()
    for clubs, shown in (outsider.clubs, watched), (cy.clubs, cy.club.games.by_id[game.id]):
        fragment, words = code_to_scan(clubs, shown)
        assert isinstance(read_link(fragment), WatchLink) and words == "Scan to watch this game"


def test_names_stay_text():
    world = World()
    club = Person(world, "Ann").clubs.found("Ann", HOSTILE)
    for markup in (club_row(club), person(HOSTILE, HOSTILE), versus([HOSTILE, "Bo"])):
        assert "<img" not in markup and "&lt;img" in markup
    assert 'data-letter="&quot;"' in person('"')
