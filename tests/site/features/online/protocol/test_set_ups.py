"""What a challenge offers, and whether that is what it says."""

from app.features.online.protocol import set_ups
from app.features.online.protocol.tables import goes_on
from app.play.standings.series import as_fair_match
from pygame_core import Match, Option, Seat
from tests.helpers import new_match, play_on
from tests.site.features.online.protocol.signed_games import Table

DUEL = Table()


def test_only_a_game_by_link_that_has_begun_goes_on_and_without_its_turn_in_progress():
    for match in (
        play_on(new_match("to-war", id="here"), events=6),
        play_on(new_match("to-war", id="dealt", by_link=True), events=2),
    ):
        setup = set_ups.set_up_for(match)
        assert (setup.events, setup.seed) == ([], None) and setup.header.id != match.header.id
    played = DUEL.turns(2).match()
    assert (
        set_ups.set_up_for(DUEL.turns(3).match().copy(len(played.steps) + 2)).events
        == played.events
    )


def test_only_a_return_game_keeps_the_deal():
    first = play_on(Match(as_fair_match(new_match("to-war", id="fair").header)))
    assert not set_ups.set_up_for(first).steps
    second = set_ups.next_set_up(first)
    assert second.events == first.events[:2] and not goes_on(second)
    begun = play_on(
        Match(second.header._replace(by_link=False, sealed=False, seed=1), second.events), events=6
    )
    assert set_ups.set_up_for(begun).events == second.events


def test_a_plain_duel_has_no_position_no_events_and_no_bot():
    plain = set_ups.fixture_set_up("age-of-war", 0)
    header = plain.header
    assert set_ups.is_plain_duel(plain) and set_ups.is_plain_duel(
        set_ups.fixture_set_up("to-war", 0)
    )
    for other in (
        Match(header._replace(options=(Option("holds", 1, "Edo"),))),
        Match(header, ["handover 2 novice"]),
        Match(header._replace(seats=(Seat("Ann"), Seat("Novice", "novice")))),
    ):
        assert not set_ups.is_plain_duel(other)


def test_no_fixture_has_an_army_meet_itself():
    assert all(len({*set_ups.fixture_set_up("to-war", n).start.armies}) == 2 for n in range(16))


def test_a_rematch_has_the_same_set_up_and_no_chosen_deal():
    finished = play_on(new_match("to-war", id="first"))
    true = set_ups.next_set_up(finished)
    assert set_ups.is_rematch_for(true, finished)
    assert set_ups.is_rematch_for(Match(true.header, [f"seal 1 {'ab' * 16}"]), finished)
    for other in Match(true.header, finished.events[:2]), Match(as_fair_match(true.header)):
        assert not set_ups.is_rematch_for(other, finished)


def test_a_game_by_link_is_as_played_if_it_adds_only_the_turns_of_others():
    own, further = DUEL.turns(1).match(), DUEL.turns(2).match()
    assert set_ups.is_as_played(further, own, 0) and not set_ups.is_as_played(further, own, 1)
    assert not set_ups.is_as_played(DUEL.turn(DUEL.start, -1).match(), own, 1)


def test_a_first_sealed_turn_in_progress_goes_online_with_its_seal():
    match = play_on(new_match("age-of-war", id="old", by_link=True), events=20)
    while not match.state.chance_due or match.state.rolls:
        play_on(match, events=1)
    match.play(f"seal {match.roller + 1} {'ab' * 16}"), match.play_chance()
    assert set_ups.set_up_for(match).events == match.events


def test_a_return_game_is_not_offered_as_a_first_and_takes_no_seals_along():
    header = as_fair_match(set_ups.fixture_set_up("to-war", 0).header)
    first = Match(header, [f"seal 1 {'ab' * 16}"])
    first.play_chance(), first.play_chance(), first.play("resign 1")
    second = set_ups.next_set_up(first)
    assert second.events == first.events[1:3] and set_ups.is_rematch_for(second, first)
    assert not set_ups.is_rematch_for(
        Match(second.header._replace(fair=header.fair), second.events), first
    )
