"""Seating, signing what went by link, and what a device keeps when its version loses."""

from app.features.online.protocol import drafts
from app.features.online.protocol.codes import code_of
from app.features.online.protocol.games import Finding, summary_of
from app.features.online.protocol.histories import better
from app.features.online.protocol.tables import DROPPED, seated
from app.features.online.protocol.unsigned import (
    carried_over,
    own_part,
    ready_length,
    up_to_last_roll,
    without_forgery,
    without_seat_events,
)
from pygame_core import Match, Option, Seat
from pygame_core.age_of_war.castles import CASTLES
from tests.site.features.online.protocol.signed_games import KEYS, LIMIT, PRIVATE, Table, signer

DUEL, THREE = Table(), Table(3)


def plus(match, *events):
    match = match.copy()
    for event in events:
        match.play(event)
    return match


def test_open_seats_go_to_those_who_ask_for_them_and_then_to_the_first():
    table = Table(4, seats=("", KEYS[1], "", KEYS[3]), host=1)

    def seats(*answers):
        return {s: KEYS.index(a.member) for s, a in seated(table.terms, answers).items()}

    first, second, third = (table.answer(4 + after, after) for after in range(3))
    assert seats(third, second, first) == {0: 4, 2: 5}
    assert seats(first, second._replace(seat=0), third._replace(seat=0)) == {0: 5, 2: 4}
    assert seats(first._replace(seal=""), second._replace(seat=3)) == {0: 5}
    assert seats(table.answer(3)._replace(seat=0), first) == {3: 3, 0: 4}


def test_who_is_left_out_takes_their_castles_and_the_series_with_them():
    header = THREE.start.match().header
    options = Option("holds", 2, "Edo"), Option("holds", 3, "Odani")
    table = Table(3, setup=code_of(Match(header._replace(options=options, colours=(2, 0, 1)))))
    whole = table.start.match().header
    assert (whole.options, whole.colours) == (options, (2, 0, 1))
    start = table.started({seat: table.answers[seat] for seat in (0, 2)})
    assert start.places == (KEYS[0], DROPPED, KEYS[2]) and table.examine(start) is Finding.GOOD
    assert start.match().header.options == (Option("holds", 2, "Odani"),)


def test_members_sit_under_their_own_names_and_bots_under_theirs():
    seats = Seat("Typed"), Seat("Player 2"), Seat("Player 3"), Seat("Rex", "novice")
    header = THREE.start.match().header._replace(seats=(*seats, Seat("Novis", "novice")))
    table = Table(3, ["novice"] * 2, setup=code_of(Match(header)))
    guests, names = {seat: table.answers[seat] for seat in (0, 1)}, dict.fromkeys(KEYS, "Ann")
    start = drafts.started(table.terms, guests, names, {1: "master", 2: "master"}, signer(0))
    assert start.match().header.seats == (
        *(Seat("Ann"), Seat("Ann 2"), Seat("Master", "master")),
        *(Seat("Rex", "novice"), Seat("Novice 2", "novice")),
    )


def test_a_game_by_link_goes_on_with_its_seals_and_names_and_needs_all_who_play():
    played = plus(THREE.turns(2).match(), "handover 3 novice")
    table = Table(3, setup=code_of(played), seats=(KEYS[0], "", ""))
    for seats, finding in (
        ((0, 1, 2), Finding.GOOD),
        ((0, 1), Finding.GOOD),
        ((0, 2), Finding.FALSE),
    ):
        start = table.started({seat: table.answers[seat] for seat in seats})
        assert start.code == table.terms.setup and table.examine(start) is finding
    named = drafts.started(table.terms, table.answers, {KEYS[1]: "Other"}, {}, signer(0))
    assert named.code == table.terms.setup
    resealed = plus(played, f"seal 1 {'ab' * 16}")
    assert table.examine(table.sign(table.start, table.with_turn(resealed), 0)) is Finding.GOOD
    renamed = played.copy()
    renamed.relabel(played.header._replace(seats=(Seat("Me"), *played.header.seats[1:])))
    for other in renamed, plus(THREE.turns(1).match(), "handover 2 novice", "handover 3 novice"):
        start = table.start._replace(code=code_of(other), marks=())
        assert table.examine(table.bare_mark(start, 0, len(other.steps))) is Finding.FALSE


def test_a_game_with_a_seed_is_sealed_as_it_moves_online():
    played = Match(DUEL.start.match().header._replace(sealed=False, seed=4))
    played.play_chance()
    played.play(played.state.legal()[0])
    table = Table(setup=code_of(played))
    history = table.turns(3)
    assert table.examine(history) is Finding.GOOD and history.match().seed is None


def test_a_seat_that_has_resigned_needs_no_holder_and_can_have_none():
    played = plus(THREE.turns(1).match(), "resign 3")
    table = Table(3, setup=code_of(played), seats=(KEYS[0], "", ""))
    assert table.examine(table.started({s: table.answers[s] for s in (0, 1)})) is Finding.GOOD
    assert table.examine(table.start) is Finding.FALSE


def test_turns_that_went_by_link_are_proved_once_all_have_signed_their_own():
    base = THREE.turns(3)
    lines = [THREE.turns(count).match() for count in (4, 5, 6)]
    parts = [THREE.sign(base, line, seat) for seat, line in enumerate(lines)]
    assert drafts.completed(THREE.terms, base, [base, *parts[1:]]) == base
    whole = drafts.completed(THREE.terms, base, [base, *parts])
    assert whole.code == parts[2].code and THREE.examine(whole) is Finding.GOOD
    otherwise = THREE.turn(base, -1)
    assert drafts.completed(THREE.terms, base, [otherwise, *parts[1:]]) == otherwise


def test_a_claims_votes_are_kept_for_as_long_as_they_are_needed():
    proposed = THREE.vote(THREE.turns(1), 2)
    assert proposed.code == THREE.turns(1).code and not THREE.turn(proposed).votes
    assert THREE.vote(proposed, 2).code == proposed.code
    history = THREE.vote(proposed, 0)
    assert history.match().bot_in(1) and len(history.votes) == 2
    back = THREE.event(history, "return 2", 1)
    assert len(back.votes) == 2 and THREE.examine(back) is Finding.GOOD
    assert not THREE.event(back, "handover 1 novice", 0).votes
    later = THREE.event(history, "handover 1 novice", 0)
    assert len(later.votes) == 2 and THREE.examine(later) is Finding.GOOD


def test_a_resignation_after_anothers_time_is_up_is_not_late():
    base = DUEL.turns(3)
    resigned = DUEL.event(base, "resign 1", 0, after=LIMIT + 9)
    assert all(mark.in_time_up_to == mark.position for mark in resigned.marks)
    assert better(resigned, DUEL.turn(base, after=LIMIT + 9)) == resigned


def test_who_answered_with_a_confirmed_key_may_seal_anew_with_their_first():
    seal = "cd" * 16
    start = DUEL.started({**DUEL.answers, 1: DUEL.answer(1, key=KEYS[5], seal=seal)})
    history = DUEL.turn(start)
    line = DUEL.with_turn(plus(history.match(), f"seal 2 {'ab' * 16}"))
    assert DUEL.examine(DUEL.sign(history, line, 1)) is Finding.UNKNOWN_KEY


def test_a_summary_tells_who_is_awaited_who_won_and_how():
    terms, match = THREE.terms, THREE.turns(1).match()
    assert summary_of(terms, THREE.start.match()) == ((), "", 0, False)
    assert not summary_of(terms, Table(3, host=1).start.match()).has_begun
    assert summary_of(terms, plus(match, "resign 2")) == ((), "", 2, True)
    assert summary_of(terms, plus(match, "resign 2", "resign 1"))[:2] == ((2,), "resign")


def test_what_goes_on_from_the_history_is_kept_as_far_as_it_could_be_signed():
    signed = THREE.turns(1).match()
    ahead = plus(THREE.with_turn(signed), "handover 3 novice")
    assert carried_over(signed, ahead, 0).events == ahead.events
    assert carried_over(ahead, signed, 0).events == ahead.events
    reveal = ahead.reveal_event(0, THREE.terms.dice_secret(PRIVATE[0]))
    for wrong in ["forfeit 2", "resign 1"], ["reseed 4"]:
        assert carried_over(signed, plus(ahead, *wrong), 0).events == ahead.events
    chosen = plus(ahead, reveal, "roll D D D D D D D", "drop")
    assert carried_over(signed, chosen, 0).events == [*ahead.events, reveal]


def test_of_a_version_that_has_lost_only_my_own_comings_and_goings_apply():
    base = THREE.turns(1).match()
    signed, mine = THREE.with_turn(base, 0), THREE.with_turn(base, -1)
    own = plus(THREE.with_turn(mine), "handover 1 novice", "handover 2 novice", "resign 2")
    assert carried_over(signed, own, 1).events == [*signed.events, "handover 2 novice", "resign 2"]
    handed = plus(signed, "handover 2 master")
    assert carried_over(handed, own, 1).events == [*handed.events, "resign 2"]
    over = plus(signed, "resign 1", "resign 3")
    assert carried_over(over, own, 1).events == over.events


def test_my_turn_follows_anothers_leaving_but_not_a_stand_in_for_me():
    base = THREE.turns(1).match()
    own = THREE.with_turn(base)
    turn, left = own.events[len(base.steps) :], plus(base, "resign 1")
    assert carried_over(left, own, 1).events == [*left.events, *turn]
    claimed = plus(base, "handover 2 veteran")
    assert carried_over(claimed, own, 1).events == claimed.events


def test_a_turn_is_signed_when_it_has_ended_and_a_bots_with_the_next_persons():
    table = Table(2, ["novice"])
    signed = table.turns(2).match()
    length, bots = len(signed.steps), table.with_turn(signed)
    mine = table.with_turn(bots)
    assert (
        ready_length(bots, length, 0)
        == ready_length(mine.copy(len(mine.steps) - 1), length, 0)
        == length
    )
    assert (
        ready_length(mine, length, 0)
        == ready_length(table.with_turn(mine), length, 0)
        == len(mine.steps)
    )
    assert ready_length(mine, length, 1) == length
    assert ready_length(plus(bots, "resign 2"), length, 1) == len(bots.steps) + 1


def test_the_only_person_left_signs_after_each_turn_of_their_own():
    signed = plus(DUEL.turns(2).match(), "handover 2 novice")
    mine = DUEL.with_turn(signed)
    assert ready_length(DUEL.with_turn(mine), len(signed.steps), 0) == len(mine.steps)


def test_a_turn_for_a_bot_is_signed_at_once_only_if_it_ends_the_game():
    signed = THREE.turns(1).match()
    bots = THREE.with_turn(plus(signed, "handover 2 novice"))
    assert ready_length(bots, len(signed.steps) + 1, 2) == len(signed.steps) + 1
    held = ", ".join(castle.name for castle in CASTLES[1:])
    header = DUEL.start.match().header._replace(options=(Option("holds", 1, held),))
    table = Table(setup=code_of(Match(header)))
    line = plus(table.start.match(), "handover 2 novice")
    while not line.over:
        signed, line = line, table.with_turn(line, -line.state.mover)
    assert ready_length(line, len(signed.steps), 0) == len(line.steps)
    assert summary_of(table.terms, line).ending == ""


def test_a_link_brings_the_events_of_others_and_my_turn_but_not_my_leaving_or_a_seal_of_mine():
    signed = THREE.turns(1).match()
    length, true = len(signed.steps), plus(THREE.with_turn(signed), "resign 1")
    assert without_forgery(true, length, 1).events == true.events
    assert without_forgery(true, length, 0).events == true.events[:-1]
    assert without_forgery(true, len(true.steps), 0).events == true.events
    assert without_seat_events(true, length).events == true.events[:-1]
    sealed = THREE.with_turn(plus(signed, f"seal 2 {'ab' * 16}"))
    assert without_forgery(sealed, length, 1).events == signed.events


def test_my_own_part_is_what_needs_no_other_signature():
    signed = THREE.turns(1).match()
    turn = THREE.with_turn(signed)
    line = plus(THREE.with_turn(THREE.with_turn(plus(signed, "handover 1 novice"))), "resign 3")
    assert own_part(signed, line, 1).events == turn.events
    assert own_part(signed, line, 2).events == [*signed.events, "resign 3"]


def test_only_my_own_rolls_are_beyond_taking_back():
    signed = THREE.turns(1).match()
    length = len(signed.steps)
    begun = THREE.with_turn(signed).copy(length + 3)
    assert up_to_last_roll(begun, length, 1).events == begun.events[:-1]
    assert up_to_last_roll(begun, length, 0) is up_to_last_roll(begun, length + 2, 1) is None


def test_a_claim_keeps_my_marks_of_help_and_takes_on_no_others():
    history = DUEL.turns(1)
    for seat, help in (1, ("odds",)), (0, ("hint",)):
        history = drafts.with_turns(
            DUEL.terms, history, DUEL.with_turn(history.match()), help, signer(seat)
        )
    assert [mark.help for mark in DUEL.vote(history, 0, LIMIT).marks] == [("odds",), ("hint",)]
