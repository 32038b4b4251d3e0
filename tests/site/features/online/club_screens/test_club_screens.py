"""What the screens about people say and do, on simulated relays."""

import re

import pytest

from app.features.online.club_screens.challenges import ClubChallenger, duel_with, kind_of
from app.features.online.club_screens.daily import own_results, todays_tables
from app.features.online.club_screens.names import Names, club_title, score_text
from app.features.online.club_screens.overview import is_worth_showing, question_about_identity
from app.features.online.club_screens.record import friends_results
from app.features.online.club_screens.states import ending_of, state_of, state_of_fixture
from app.features.online.device.club import Score
from app.features.online.device.names import member_names
from app.features.online.protocol.roster import DailyResult
from app.features.online.protocol.tables import FIVE_MINUTES
from app.play.daily import daily_game
from app.play.session import Session
from app.play.what_counts import gets_score
from app.saves.attempts import Attempt, attempt_key
from tests.site.devices import new_library
from wartable.online.simulated_people import Person, World, play_one_choice, set_up

DATE = "2026-12-25"


def words_of(person, game):
    return state_of(person.game(game), Names(person.club))


def cells(table):
    rows = re.findall("<tr>(.*?)</tr>", table)[1:]
    return [
        [re.sub("<.*?>", "", cell) for cell in re.findall("<t[hd].*?</t[hd]>", r)] for r in rows
    ]


def test_namesakes_and_the_nameless_are_told_apart_alike_on_every_device():
    world = World()
    people = world.club("Bo", "bo", "Bo 2")
    people.append(Person(world, "nameless"))
    people[-1].clubs.join(people[0].club.invitation())
    world.wait()
    for person in people:
        assert [*member_names(person.club).values()] == ["Bo", "bo 2", "Bo 2 2", "Player 4"]
    table = people[3].club.challenge(set_up(), [people[3].me, people[1].me])
    assert [place.name for place in table.places()] == ["Player 4", "bo 2"]


def test_two_friends_go_by_each_others_names():
    world = World()
    ann = Person(world, "Ann")
    club = ann.clubs.found("Ann")
    assert club_title(club) == "Invitation"
    bo = world.join("Bo", club.invitation())
    world.wait()
    assert (club_title(ann.club), club_title(bo.club)) == ("Bo", "Ann")
    assert [*ClubChallenger(ann.clubs, print, print, str).invitees().values()] == [
        ("Bo", "Friends", "Ann")
    ]


@pytest.mark.parametrize(
    ("score", "text"), [(Score(), "0–0"), (Score(2, 0, 1), "2½–½"), (Score(0, 1, 2), "1–2")]
)
def test_a_draw_counts_half(score, text):
    assert score_text(score) == text


def test_one_tap_makes_one_challenge_and_the_friends_take_turns_to_begin():
    world = World()
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    declined = duel_with(ann.club, bo.me, "to-war")
    assert duel_with(ann.club, bo.me, "to-war") is declined
    world.wait()
    assert duel_with(bo.club, ann.me, "to-war").id == declined.id
    assert words_of(bo, declined) == ("Play", True)
    assert words_of(cy, declined) == ("Waiting for Bo", False)
    bo.game(declined).decline()
    world.wait()
    assert words_of(ann, declined) == ("Declined", False)
    assert [is_worth_showing(p.game(declined)) for p in (ann, bo, cy)] == [True, False, False]

    game = duel_with(ann.club, bo.me, "to-war")
    assert ann.club.tables() == [game] != [declined]
    world.wait()
    bo.game(game).accept()
    world.wait()
    assert [words_of(p, game) for p in (ann, bo)] == [("Your turn", True), ("Ann to play", False)]
    ann.game(game).resign()
    world.wait()
    assert (words_of(cy, game).words, ending_of(cy.game(game))) == ("Bo wins", "by resignation")
    assert duel_with(ann.club, bo.me, "to-war").terms.seats == (bo.me, ann.me)

    (row,) = friends_results(bo.clubs, "to-war")
    assert (row.name, row.where, +row.counts) == ("Ann", "The club", {"won": 1})
    assert row.slots == {bo.game(game).slot}
    assert friends_results(bo.clubs, "age-of-war") == friends_results(cy.clubs, "to-war") == []


def test_a_set_up_seats_a_member_whoever_comes_and_a_bot_under_its_time_limit():
    world = World()
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    club, entered = ann.club, []
    challenger = ClubChallenger(ann.clubs, entered.append, print, str)
    assert [each.name for each in challenger.invitees().values()] == ["", "Bo", "Cy"]
    kinds = [kind_of(club, bo.me), "here", kind_of(club), "novice"]
    assert challenger.problem(kinds) is None
    draft = {"limit": str(FIVE_MINUTES), "aids": "on"}
    challenger.send(set_up("age-of-war", 3, ["novice"]), kinds, draft)
    world.wait()
    table = cy.game(entered[0])
    assert [place.state for place in table.places()] == ["invited", "seated", "free", "bot"]
    assert (table.limit, table.allows_aids, table.awaits_my_answer) == (FIVE_MINUTES, True, True)


def test_a_set_up_with_someone_new_opens_a_table_for_whoever_gets_the_invitation():
    (ann,) = World().club("Ann")
    entered, agreed, before = [], [], len(ann.clubs.all())
    challenger = ClubChallenger(ann.clubs, entered.append, agreed.append, str)
    kinds, match = ["friend", "here", "novice"], set_up("age-of-war", 2, ["novice"])
    seats = match.header.seats
    match.relabel(match.header._replace(seats=(seats[0], seats[1]._replace(name="Åsa"), seats[2])))
    assert challenger.problem(kinds) is None
    challenger.send(match, kinds, {})
    assert [place.state for place in entered[0].places()] == ["free", "seated", "bot"]
    assert (agreed, len(ann.clubs.all())) == (["Åsa"], before + 1)


def test_a_set_up_seats_a_friend_and_someone_new_at_one_table():
    world = World()
    ann, bo = world.club("Ann", "Bo")
    entered, kinds = [], ["here", "friend", kind_of(ann.club, bo.me)]
    challenger = ClubChallenger(ann.clubs, entered.append, print, str)
    assert challenger.problem(kinds) is None and challenger.offer(kinds) == ("Challenge", "")
    assert "joins you and The club" in str(challenger.fields(kinds, {})[0])
    challenger.send(set_up("age-of-war", 3), kinds, {})
    (table,) = entered
    cy = world.join("Cy", ann.club.invitation(table))
    world.wait()
    bo.game(table).accept()
    world.wait()
    assert table.holders == (ann.me, cy.me, bo.me)


def test_whoever_joins_under_a_members_name_is_asked_about_it_for_a_while():
    world = World()
    people = world.club("Ann", "Bo", "bo")
    asked = [question_about_identity(p.club, p.page.transport.time()) for p in people]
    assert asked[:2] == [None, None] and "Bo was here already" in asked[2][1]
    assert question_about_identity(people[2].club, people[2].page.transport.time() + 3600) is None


def test_a_set_up_that_cannot_be_offered_names_the_seat_to_change():
    world = World()
    ann, bo = world.club("Ann", "Bo")
    friend = kind_of(ann.club, bo.me)
    stranger = kind_of(ann.clubs.found("Ann", "Another"))
    for kinds, words, field in [
        ([friend, "novice"], "one seat here", "who-0"),
        (["here", friend, "here"], "one seat here", "who-2"),
        (["here", friend, friend], "Bo has two seats", "kind-2"),
        (["here", friend, stranger], "not in one club", "kind-2"),
    ]:
        problem = ClubChallenger(ann.clubs, print, print, str).problem(kinds)
        assert words in problem.text and problem.field == field


def test_fixtures_say_who_is_due_and_mark_a_forfeit_and_a_game_that_cannot_be_played():
    world = World()
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    league = ann.club.start_league("to-war", limit=FIVE_MINUTES)
    world.wait()

    def states(person):
        club, names = person.club, Names(person.club)
        return {
            names[each.first] + names[each.second]: state_of_fixture(club, each, names).words
            for each in club.fixtures(league)
        }

    assert states(bo) == {"BoCy": "Play", "CyAnn": "Not started", "AnnBo": "Play"}
    game = bo.club.play_fixture(league, bo.club.fixtures(league)[0])
    world.wait()
    assert [states(p)["BoCy"] for p in (ann, bo, cy)] == ["Waiting for Cy"] * 2 + ["Play"]
    cy.game(game).accept()
    world.wait(FIVE_MINUTES + 60)
    cy.game(game).claim()
    world.wait()
    bo.club.leave()
    world.wait()
    assert states(ann) == {"BoCy": "Cy wins", "CyAnn": "Play", "AnnBo": "Not played"}
    assert ending_of(ann.game(game)) == "by forfeit"


def test_only_the_first_attempt_at_a_battle_is_shown():
    library = new_library()
    session = Session(library, *daily_game("to-war", DATE, "Ann"))
    session.save()
    assert gets_score(library, session)
    assert [*own_results(library, DATE, lambda game: None)] == []
    play_one_choice(session)
    session.change_seat("resign 1")
    library.note_review(session.slot, [0.1, 0.0], (81, 99), False)
    assert [*own_results(library, DATE, {"age-of-war": (0, True), "to-war": (2, True)}.get)] == [
        (DATE, "age-of-war", "puzzle", "shown", 0),
        (DATE, "to-war", "battle", "lost", 81),
        (DATE, "to-war", "puzzle", "solved_helped", 2),
    ]
    library.store.set(attempt_key("to-war", DATE), Attempt().text())
    assert [*own_results(library, DATE, lambda game: None)] == []


def test_todays_table_has_those_who_chose_to_show_theirs_with_the_best_first():
    world = World()
    ann, bo, cy, di = world.club("Ann", "<b>Bo", "Cy", "Di")
    results = {
        ann: [("puzzle", "solved", 1), ("battle", "no_such_word", 7)],
        bo: [("battle", "lost_helped", 90), ("puzzle", "shown", 0)],
        cy: [("battle", "won", 99)],
        di: [("battle", "won", -1), ("puzzle", "solved_helped", 1)],
    }
    for person, own in results.items():
        person.club.share_daily(person is not cy)
        person.clubs.note_daily(DailyResult(DATE, "to-war", *each) for each in own)
    world.wait(600)
    (table,) = todays_tables(cy.club, DATE)
    assert cells(table) == [
        ["&lt;b&gt;Bo", "Lost, with help 90", "Not solved"],
        ["Ann", "–", "First try"],
        ["Di", "Won", "First try, with help"],
    ]
    assert todays_tables(cy.club, "2026-12-26") == []
