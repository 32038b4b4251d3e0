"""From a challenge to the start, and on to the rematch."""

import pytest

from app.features.online.device.club_copy import Status
from app.features.online.device.game import Phase
from app.features.online.protocol.tables import FIVE_MINUTES
from app.features.online.transport.seam import Delivery
from app.play.standings.series import as_fair_match
from pygame_core import Match
from tests.site.devices import saved
from tests.site.features.online.people import DAY, agree, dice, messages_sent, playing
from wartable.online.simulated_people import Person, World, play_one_choice, set_up


def names(game):
    return [seat.name for seat in game.match().header.seats]


def states(game):
    return [place.state for place in game.places()]


@pytest.mark.parametrize("seat", [0, 1])
def test_two_friends_need_one_link_and_then_have_a_score(seat):
    world = World(1)
    ann = Person(world, "Ann")
    club = ann.clubs.found("Ann")
    game = club.challenge(set_up(), [club.me, ""] if seat == 0 else ["", club.me])
    assert game.delivery is Delivery.CONNECTING
    world.wait(1)
    assert game.delivery is Delivery.DELIVERED
    invitation = club.invitation(game)
    assert (invitation.inviter, invitation.game) == ("Ann", "to-war")
    bo = world.join("Bo", invitation)
    assert bo.game(game).phase is Phase.UNHEARD
    world.wait(2)
    assert bo.game(game).phase is Phase.RUNNING
    assert (game.my_seat, bo.game(game).my_seat) == (seat, 1 - seat)
    assert names(game)[seat] == "Ann" and names(game)[1 - seat] == "Bo"
    assert messages_sent(world) <= 5

    world.play([ann, bo], game)
    assert game.phase is Phase.OVER and agree([ann, bo], game) and game.match().dice_checked
    (of_ann,), (of_bo,) = ann.clubs.friends(), bo.clubs.friends()
    assert (of_ann.name, of_bo.name) == ("Bo", "Ann")
    won, lost, drawn = of_ann.scores["to-war"]
    assert (won, won + lost + drawn) == (game.winners == (seat,), 1)
    assert of_bo.scores["to-war"] == (lost, won, drawn)


def test_a_turn_costs_one_message_and_an_idle_page_none():
    world, people, game = playing(turns=2)
    world.wait()
    before = messages_sent(world)
    world.play(people, game, 4)
    world.wait(3600)
    assert messages_sent(world) == before + 4


def test_a_challenge_waits_on_the_front_page_and_can_be_declined():
    world = World(1)
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    game = ann.club.challenge(dice(), [ann.me, bo.me], FIVE_MINUTES, allows_aids=True)
    world.wait()
    (asked,) = bo.clubs.challenges()
    assert (asked.limit, asked.allows_aids, states(asked)) == (300, True, ["seated", "invited"])
    assert ann.clubs.my_tables() == [game] and not ann.clubs.challenges()
    assert not cy.clubs.challenges()
    cy.game(game).accept()
    asked.decline()
    world.wait()
    assert not bo.clubs.challenges() and states(game) == ["seated", "declined"]
    game.decline()
    world.wait()
    assert {p.game(game).phase for p in (ann, bo, cy)} == {Phase.CALLED_OFF}
    assert not ann.clubs.my_tables()


def test_an_unanswered_challenge_is_forgotten_after_thirty_days():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    game = ann.club.challenge(dice(), [ann.me, bo.me])
    world.wait()
    for days, is_there in (29, True), (2, False):
        ann.close(), bo.close()
        world.wait(days * DAY)
        ann.load(), bo.reload()
        assert (bo.clubs.game(game.id) is not None) is is_there
        assert any(game.id in key for key in ann.disk.items()) is is_there


def test_of_two_who_take_the_last_seat_at_once_one_plays_and_the_other_watches():
    world = World(1)
    people = ann, bo, cy = world.club("Ann", "Bo", "Cy")
    game = ann.club.challenge(set_up(), [ann.me, ""])
    world.wait()
    bo.game(game).accept(), cy.game(game).accept()
    world.wait()
    assert {bo.game(game).my_seat, cy.game(game).my_seat} == {1, None}
    world.play(people, game, 3)
    watcher = bo if bo.game(game).my_seat is None else cy
    assert agree(people, game) and not watcher.library.everything()[0]
    assert watcher.open(game).match.events == game.match().events


def test_a_guest_who_stands_up_frees_the_seat_and_the_host_starts_with_those_who_came():
    world = World(1)
    people = ann, bo, cy = world.club("Ann", "Bo", "Cy")
    game = ann.club.challenge(dice(5, ["novice"]), ["", ann.me, "", "", "", ""])
    world.wait()
    assert game.may_start and not bo.game(game).may_start
    bo.game(game).accept(), cy.game(game).accept(4)
    world.wait()
    assert [place.name for place in game.places()][:5] == ["Bo", "Ann", "", "", "Cy"]
    bo.game(game).decline()
    world.wait()
    assert states(game) == ["free", "seated", "free", "free", "seated", "bot"]
    game.start({3: "veteran"})
    world.wait()
    assert names(cy.game(game)) == ["Ann", "Veteran", "Cy", "Novice"]
    world.play(people, game, 4)
    assert agree(people, game) and game.match().state.turn > 6 and game.match().dice_checked


def test_a_host_alone_cannot_start():
    world = World(1)
    (ann,) = world.club("Ann")
    game = ann.club.challenge(dice(3), [ann.me, "", ""])
    game.start()
    assert not game.may_start and game.phase is Phase.OPEN


def test_namesakes_and_the_nameless_get_names_of_their_own():
    world = World(1)
    game = world.start(world.club("Ann", "ann", ""))
    assert names(game) == ["Ann", "ann 2", "Player 3"]


def test_seats_that_do_not_fit_are_refused():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    for seats in [ann.me], [ann.me, ann.me, ""], ["", bo.me, ""], [ann.me, "", bo.me]:
        with pytest.raises(ValueError):
            ann.club.challenge(dice(2, ["novice"]), seats)
    assert ann.club.status is Status.MEMBER and not ann.club.tables()


def test_a_rematch_reaches_someone_who_has_left_the_result():
    world, (ann, bo), game = playing(turns=2)
    bo.game(game).resign()
    world.wait()
    bo.close()
    again = game.rematch()
    assert game.rematch() is again
    world.wait()
    bo.reload()
    (asked,) = bo.clubs.challenges()
    assert asked.is_rematch and bo.game(game).next_game is asked and asked.phase is Phase.OPEN
    asked.accept()
    world.wait()
    assert again.phase is Phase.RUNNING and again.holders == (bo.me, ann.me)
    assert again.match().header.series.round == (2, (0, 60))


@pytest.mark.parametrize("count", [2, 3])
def test_all_who_ask_for_a_rematch_at_once_end_up_in_one_game(count):
    world, people, game = playing(count)
    for person in people[1:]:
        person.game(game).resign()
        world.wait()
    assert len({person.game(game).rematch().id for person in people}) == count
    world.wait()
    assert len({person.game(game).next_game.id for person in people}) == 1
    for person in people:
        assert len(person.club.running()) == 1 and not person.club.tables()


def test_who_handed_over_has_the_seat_in_the_rematch_and_nobody_is_seated_unasked():
    world, people, game = playing(3)
    ann, bo, cy = people
    bo.game(game).hand_over("master"), cy.game(game).resign()
    world.wait()
    game.resign()
    world.wait()
    cy.club.leave()
    world.wait()
    again = game.rematch()
    world.wait()
    assert [(p.member, p.bot, p.state) for p in again.places()] == [
        (bo.me, None, "invited"),
        ("", None, "free"),
        (ann.me, None, "seated"),
    ]


def test_a_fair_match_has_the_same_deal_from_the_other_side():
    world, people, game = playing(turns=1, match=Match(as_fair_match(set_up().header)))
    game.resign()
    world.wait()
    again = game.rematch()
    world.wait()
    people[1].game(game).rematch()
    world.wait()
    world.play(people, again, 3)

    def deals(each):
        return [event for event in each.match().events if event.startswith("deal")]

    assert deals(again) == deals(game) and len(deals(game)) == 2
    assert agree(people, again) and again.match().state.turn == 4 and again.match().dice_checked


def moving_online(*events):
    """Ann opens a table for a game by link of four."""
    world = World(1)
    ann = Person(world, "Ann")
    header = dice(4).header._replace(id="bylink", by_link=True, seed=None, sealed=True)
    session = saved(ann.library, Match(header), [0])
    while play_one_choice(session):
        pass
    for event in events:
        session.change_seat(event)
    club = ann.clubs.found("Ann")
    game = club.challenge(session.match, [club.me, "", "", ""])

    def comes(seats):
        """With the game saved as played in these seats, or else in a browser that lacks it."""
        person = Person(world, f"guest {world.clock.now()}")
        if seats is not None:
            saved(person.library, session.match.copy(), seats)
        person.clubs.join(club.invitation(game), "")
        return person

    return world, game, comes


@pytest.mark.parametrize("seats", [[1], [0], [], None])
def test_a_game_that_moves_online_gives_nobody_anothers_seat(seats):
    """The first to come has resigned, is the host again, has only watched, or is not known."""
    world, game, comes = moving_online("resign 2")
    guests = []
    for each in seats, [3], [2]:
        guests.append(comes(each))
        world.wait()
    assert [guest.game(game).my_seat for guest in guests] == [None, 3, 2]
    assert game.phase is Phase.RUNNING


def test_who_lacks_the_game_names_their_seat_and_two_who_want_one_get_no_other():
    world, game, comes = moving_online()
    stranger, twins = comes(None), [comes([2]), comes([2])]
    world.wait()
    assert {twin.game(game).my_seat for twin in twins} == {2, None}
    assert stranger.game(game).must_name_my_seat
    stranger.game(game).accept(3)
    world.wait()
    assert stranger.game(game).my_seat == 3
    assert states(game) == ["seated", "free", "seated", "seated"]
