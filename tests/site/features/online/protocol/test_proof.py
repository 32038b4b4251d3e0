"""A member cannot forge another's move, result or consent, nor choose the dice."""

import pytest

from app.features.online.protocol import proof
from app.features.online.protocol.codes import code_of, match_of
from app.features.online.protocol.games import Finding, SignedGame, examine, rests_on
from app.features.online.protocol.histories import Vote
from app.features.online.protocol.roster import Confirmation, Roster
from app.features.online.protocol.tables import DROPPED, is_playable, sit_down
from pygame_core import Match, Option, Seat
from pygame_core.seals import seal_of
from tests.site.features.online.protocol.signed_games import (
    KEYS,
    LIMIT,
    PRIVATE,
    SIGNATURES,
    START,
    Table,
)

GOOD, UNSIGNED, FALSE = Finding.GOOD, Finding.UNSIGNED, Finding.FALSE
DUEL, THREE = Table(), Table(3)


def restarted(table, match, **changes):
    """The host signs this as the start."""
    history = table.start._replace(code=code_of(match), marks=(), **changes)
    return table.bare_mark(history, table.terms.host_seat, len(match.steps))


@pytest.mark.parametrize("host", [0, 1, 2])
def test_honest_play_is_good_at_every_turn_whoever_hosts(host):
    table = Table(3, ["novice"], host)
    assert [table.examine(table.turns(count)) for count in range(6)] == [GOOD] * 6
    assert not table.turns(3).answers


def test_not_even_one_event_of_another_counts_without_their_signature():
    history = DUEL.turns(2)
    assert DUEL.examine(DUEL.event(history, "resign 2", 1)) is GOOD
    match = history.match()
    match.play("handover 2 novice"), match.play("resign 1")
    assert DUEL.examine(DUEL.sign(history, match, 0)) is UNSIGNED
    first = DUEL.start.match()
    first.play("handover 2 novice"), first.play("resign 1")
    assert DUEL.examine(DUEL.sign(DUEL.start, first, 0)) is UNSIGNED
    both = DUEL.with_turn(DUEL.with_turn(history.match()))
    assert DUEL.examine(DUEL.sign(history, both, 1)) is UNSIGNED


def test_a_history_ends_with_its_signers_own_event():
    history = DUEL.turns(2)
    assert DUEL.examine(DUEL.event(history, "resign 2", 0)) is FALSE
    assert DUEL.examine(history._replace(code=DUEL.turn(history).code)) is FALSE
    assert DUEL.examine(DUEL.bare_mark(history, 0, len(history.match().steps), 200)) is FALSE
    assert DUEL.examine(DUEL.bare_mark(DUEL.start, 1, 2, 200)) is FALSE


def test_a_bots_turn_is_signed_by_the_next_person():
    table = Table(2, ["novice"])
    history = table.turns(2)
    line = table.with_turn(history.match())
    assert table.examine(table.sign(history, line, 0)) is GOOD
    assert table.examine(table.sign(history, line, 1)) is FALSE


def test_a_signature_holds_for_one_history_of_one_game():
    one, other = DUEL.turn(DUEL.start, 0), DUEL.turn(DUEL.start, -1)
    (mark,) = other.marks
    assert (
        DUEL.examine(other._replace(marks=(mark._replace(signature=one.marks[0].signature),)))
        is FALSE
    )
    assert DUEL.examine(other._replace(marks=(mark._replace(time=mark.time + 1),))) is FALSE
    game = SignedGame(DUEL.terms._replace(allows_aids=True), (), DUEL.turns(2))
    assert examine(game, Roster(), START, SIGNATURES) is FALSE
    renamed = one.match()
    renamed.relabel(renamed.header._replace(seats=(Seat("Winner"), Seat("Loser"))))
    assert DUEL.examine(one._replace(code=code_of(renamed))) is FALSE


@pytest.mark.parametrize(
    "change",
    [
        lambda h: h._replace(code="g2-damaged"),
        lambda h: h._replace(marks=()),
        lambda h: h._replace(marks=h.marks + h.marks[:1]),
        lambda h: h._replace(marks=(h.marks[0], h.marks[1]._replace(position=999))),
        lambda h: h._replace(marks=(*h.marks, h.marks[0]._replace(seat=2))),
        lambda h: h._replace(marks=(*h.marks, h.marks[0]._replace(seat=5))),
        lambda h: h._replace(marks=(*h.marks, h.marks[0]._replace(key=KEYS[4], position=0))),
        lambda h: h._replace(marks=(*h.marks, h.marks[0]._replace(seat=3))),
        lambda h: h._replace(places=h.places[:2]),
        lambda h: h._replace(places=(h.places[1], h.places[0], "")),
    ],
)
def test_a_malformed_history_is_false(change):
    table = Table(2, ["novice"])
    assert table.examine(change(table.turns(2))) is FALSE


def test_nobody_is_seated_without_their_yes():
    for answers in (
        (),
        (DUEL.answer(1, seal=""),),
        (DUEL.answers[1]._replace(time=START + 1),),
        (Table(allows_aids=True).answers[1],),
        (DUEL.answers[1], DUEL.answers[1]),
        (DUEL.answers[1], DUEL.answer(2)),
    ):
        assert DUEL.examine(DUEL.start._replace(answers=answers)) is FALSE
    by_host = DUEL.start._replace(answers=(DUEL.answer(1, key=KEYS[0]),))
    assert DUEL.examine(by_host) is Finding.UNKNOWN_KEY


def test_a_game_needs_its_hosts_signature():
    unsigned = DUEL.start._replace(marks=(), answers=tuple(DUEL.answers.values()))
    assert DUEL.examine(unsigned) is FALSE
    match = DUEL.start.match()
    match.play("resign 2")
    assert DUEL.examine(DUEL.sign(unsigned, match, 1)) is FALSE
    for answers, finding in ((0,), GOOD), ((0, 1), GOOD), ((1,), FALSE):
        game = SignedGame(DUEL.terms, tuple(DUEL.answers[seat] for seat in answers))
        assert examine(game, Roster(), START, SIGNATURES) is finding
    forged = SignedGame(DUEL.terms, (DUEL.answers[0], DUEL.answers[1]._replace(seal="")))
    assert examine(forged, Roster(), START, SIGNATURES) is FALSE


def test_the_host_starts_the_game_that_was_offered():
    start = THREE.start.match()
    assert THREE.examine(restarted(THREE, start)) is GOOD
    for change in (
        {"options": (Option("holds", 1, "Edo"),)},
        {"id": "other"},
        {"seats": (*start.header.seats[:2], Seat("Cy", "novice"))},
    ):
        changed = Match(start.header._replace(**change), start.events)
        assert THREE.examine(restarted(THREE, changed)) is FALSE
    assert THREE.examine(THREE.started({**THREE.answers, 2: THREE.answer(3)})) is FALSE
    twice = Table(3, seats=(KEYS[0], "", ""))
    assert twice.examine(twice.start) is GOOD
    assert twice.examine(twice.started({**twice.answers, 2: twice.answers[1]})) is FALSE
    two = {seat: THREE.answers[seat] for seat in (0, 2)}
    assert THREE.started(two).places[1] == DROPPED
    assert (
        THREE.examine(THREE.started(two))
        is THREE.examine(THREE.started(two, {1: "master"}))
        is GOOD
    )


def test_a_bot_keeps_the_level_that_was_offered():
    table = Table(2, ["novice"])
    start = table.start.match()
    seats = (*start.header.seats[:2], Seat("Novice", "master"))
    assert (
        table.examine(restarted(table, Match(start.header._replace(seats=seats), start.events)))
        is FALSE
    )


@pytest.mark.parametrize("seat", [0, 1])
def test_the_host_cannot_choose_a_seal_after_seeing_the_guests(seat):
    match = Match(DUEL.start.match().header)
    seals = {each: answer.seal for each, answer in DUEL.answers.items()}
    sit_down(match, seals | {seat: seal_of("chosen")}, 0)
    assert DUEL.examine(restarted(DUEL, match)) is FALSE


def test_a_guest_who_rolls_first_does_so_against_a_value_of_the_hosts():
    table = Table(host=1)
    match = table.start.match()
    assert match.steps[-1].event.startswith("reveal 2 ")
    assert table.examine(restarted(table, match.copy(2))) is FALSE


def test_the_dice_are_those_of_the_seals():
    history = DUEL.turns(2)
    for opening in "reseed 5", f"seal 1 {seal_of('new')}":
        match = history.match()
        match.play(opening)
        assert DUEL.examine(DUEL.sign(history, DUEL.with_turn(match), 0)) is FALSE
    match = history.match()
    match.play(match.reveal_event(0, DUEL.terms.dice_secret(PRIVATE[0])))
    match.play("roll D D D D D D D")
    assert DUEL.examine(DUEL.sign(history, DUEL.with_turn(match), 0)) is FALSE


def test_a_confirmed_key_signs_for_its_member_and_may_seal_anew():
    history = DUEL.turns(2)
    match = history.match()
    match.play(f"seal 1 {seal_of('new')}")
    moved = DUEL.sign(history, DUEL.with_turn(match), 0, key=5)
    for word, finding in (
        (Confirmation(KEYS[5], KEYS[0], KEYS[1], True), GOOD),
        (Confirmation(KEYS[5], KEYS[0], KEYS[1], False), Finding.UNKNOWN_KEY),
        (Confirmation(KEYS[5], KEYS[1], KEYS[0], True), Finding.UNKNOWN_KEY),
        (Confirmation(KEYS[6], KEYS[0], KEYS[1], True), Finding.UNKNOWN_KEY),
    ):
        assert DUEL.examine(moved, roster=Roster(confirmations=(word,))) is finding


def claim(table, history, event, votes):
    """Whatever the clock says. `votes` has the seconds for each seat."""
    match, position = history.match(), len(history.match().steps)
    match.play(event)
    history = history._replace(code=code_of(match))
    for seat, after in votes.items():
        history = table.bare_vote(history, seat, position, after)
    return table.bare_mark(history, min(votes, default=0), position + 1)


def test_a_claim_takes_the_whole_time_since_the_last_signature_that_it_keeps():
    history = DUEL.turn(DUEL.turn(DUEL.turns(1), after=50), after=50)
    for after, finding in (50 + LIMIT - 1, FALSE), (50 + LIMIT, GOOD):
        assert DUEL.examine(claim(DUEL, history, "forfeit 2", {0: after})) is finding
    answered_late = DUEL.turn(DUEL.started({**DUEL.answers, 1: DUEL.answer(1, after=70)}))
    for after, finding in (70 + LIMIT - 1, FALSE), (70 + LIMIT, GOOD):
        assert DUEL.examine(claim(DUEL, answered_late, "forfeit 2", {0: after})) is finding


def test_what_is_dated_ahead_waits_for_its_time():
    claimed = DUEL.vote(DUEL.turns(1), 0, after=LIMIT)
    assert DUEL.examine(claimed, after=LIMIT - 6) is Finding.TOO_EARLY
    assert DUEL.examine(claimed, after=LIMIT - 5) is GOOD
    ahead = DUEL.turn(DUEL.start, after=2000)
    assert DUEL.examine(ahead, after=1099) is Finding.TOO_EARLY
    assert DUEL.examine(ahead, after=1100) is GOOD
    table = SignedGame(DUEL.terms, (DUEL.answers[0], DUEL.answer(1, after=2000)))
    assert examine(table, Roster(), START + 1099, SIGNATURES) is Finding.TOO_EARLY
    assert examine(table, Roster(), START + 1100, SIGNATURES) is GOOD


@pytest.mark.parametrize(
    ("table", "event", "votes", "finding"),
    [
        (DUEL, "forfeit 2", {0: LIMIT}, GOOD),
        (DUEL, "forfeit 2", {}, FALSE),
        (DUEL, "forfeit 1", {1: LIMIT}, FALSE),
        (DUEL, "resign 2", {0: LIMIT}, FALSE),
        (DUEL, "handover 2 veteran", {0: LIMIT}, FALSE),
        (THREE, "handover 2 veteran", {2: LIMIT}, GOOD),
        (THREE, "handover 2 veteran", {0: 0, 2: 0}, GOOD),
        (THREE, "handover 2 veteran", {0: 0}, FALSE),
        (THREE, "handover 2 veteran", {0: 0, 1: 0}, FALSE),
        (THREE, "handover 2 novice", {0: 0, 2: 0}, FALSE),
        (THREE, "handover 3 veteran", {0: LIMIT}, FALSE),
        (THREE, "forfeit 2", {0: LIMIT, 2: LIMIT}, FALSE),
    ],
)
def test_only_the_awaited_player_is_claimed_against_and_in_one_way(table, event, votes, finding):
    assert (
        table.examine(claim(table, table.turns(4 if table is THREE else 3), event, votes))
        is finding
    )


def test_nobody_signs_their_own_forfeit_and_who_has_resigned_has_no_vote():
    assert DUEL.examine(DUEL.event(DUEL.turns(1), "forfeit 2", 1)) is FALSE
    history = THREE.event(THREE.turns(1), "resign 3", 2)
    assert THREE.examine(claim(THREE, history, "handover 2 veteran", {0: 0, 2: 0})) is FALSE


def test_terms_that_cannot_be_played_are_false():
    terms, setup = DUEL.terms, match_of(DUEL.terms.setup)

    def with_header(*events, **change):
        return terms._replace(setup=code_of(Match(setup.header._replace(**change), events)))

    assert is_playable(terms) and is_playable(
        with_header("handover 2 novice", sealed=False, seed=1)
    )
    for wrong in (
        terms._replace(setup="g2-damaged"),
        terms._replace(game="to-war"),
        terms._replace(seats=(KEYS[0],)),
        terms._replace(seats=(KEYS[0], KEYS[0])),
        terms._replace(seats=("", KEYS[1])),
        terms._replace(host_seat=4),
        with_header(id=None),
        with_header(by_link=False),
        with_header(sealed=False),
        with_header("handover 2 novice", sealed=False),
        with_header(sealed=False, seed=1),
        with_header(seats=(Seat("Ann"), Seat("Novice", "novice"))),
        with_header("roll 1 1 1 1 1 1 1"),
        with_header("resign 2")._replace(seats=(KEYS[0], "")),
    ):
        assert not is_playable(wrong)
        assert examine(SignedGame(wrong), Roster(), START, SIGNATURES) is FALSE


def test_a_bots_seat_has_no_vote():
    table = Table(2, ["novice"])
    history = table.turns(1)
    vote = Vote(len(history.match().steps), 2, KEYS[4], START)
    assert proof.judge(table.terms, history._replace(votes=(vote,))) is proof.Verdict.FALSE


def moved_online(*events):
    """Three have played two turns by link."""
    match = THREE.turns(2).match()
    for event in events:
        match.play(event)
    return Table(3, setup=code_of(match), seats=(KEYS[0], "", ""))


def test_a_game_by_link_starts_as_it_stood_with_a_yes_from_each_seat():
    table, other = moved_online("handover 1 novice"), moved_online("handover 1 master")
    assert table.examine(table.start._replace(answers=tuple(table.answers.values()))) is GOOD
    assert table.examine(restarted(table, other.start.match())) is FALSE
    assert table.examine(table.started({**table.answers, 2: table.answer(2, seal="")})) is FALSE
    twice = (KEYS[0], KEYS[1], KEYS[1])
    history = restarted(table, table.start.match(), places=twice, answers=(table.answers[1],))
    assert table.examine(history) is FALSE
    assert table.examine(table.started({1: table.answers[0], 2: table.answers[1]})) is FALSE


def test_a_game_with_a_seed_does_not_go_on_with_it():
    played = Match(DUEL.start.match().header._replace(sealed=False, seed=4))
    played.play_chance()
    table = Table(setup=code_of(played))
    assert table.examine(restarted(table, table.with_turn(table.with_turn(played)))) is FALSE


def test_a_new_seed_is_not_hidden_by_a_new_seal():
    table = moved_online()
    match = table.start.match()
    match.play("reseed 5"), match.play(f"seal 3 {seal_of('new')}")
    assert table.examine(table.sign(table.start, table.with_turn(match), 2)) is FALSE


def test_a_guest_does_not_change_the_first_roll_by_revealing_before_it():
    match = THREE.start.match()
    match.play(match.reveal_event(1, THREE.terms.dice_secret(PRIVATE[1])))
    assert THREE.examine(THREE.sign(THREE.start, match, 1)) is FALSE


def test_a_chain_that_is_used_up_is_followed_by_another(monkeypatch):
    history = DUEL.turns(4)
    match = history.match()
    match.play(f"seal 1 {seal_of('new')}")
    for length, finding in (3, FALSE), (2, GOOD):
        monkeypatch.setattr(proof, "CHAIN_LENGTH", length)
        assert DUEL.examine(DUEL.sign(history, DUEL.with_turn(match), 0)) is finding


def test_a_claim_counts_from_the_last_turn_and_by_its_own_votes():
    history = THREE.turn(THREE.turns(3), after=50)
    for after, finding in (50 + LIMIT - 1, FALSE), (50 + LIMIT, GOOD):
        assert THREE.examine(claim(THREE, history, "handover 2 veteran", {2: after})) is finding
    early = claim(THREE, history, "handover 2 veteran", {0: 60})
    assert THREE.examine(THREE.bare_vote(early, 0, len(early.match().steps), 900)) is FALSE


def test_what_two_agree_on_does_not_wait_for_a_slow_clock():
    agreed = claim(THREE, THREE.turns(4), "handover 2 veteran", {0: 100, 2: 100})
    assert THREE.examine(agreed, after=0) is GOOD


def test_a_game_rests_on_a_key_whose_turn_vote_or_answer_it_needs():
    def rests(history, member):
        return rests_on(SignedGame(DUEL.terms, (), history), frozenset({(KEYS[5], KEYS[member])}))

    base = DUEL.turns(3)
    assert rests(DUEL.turn(base, key=5), 1) and not rests(DUEL.turn(base, key=5), 0)
    assert rests(DUEL.started({**DUEL.answers, 1: DUEL.answer(1, key=KEYS[5])}), 1)
    claimed = DUEL.vote(base, 0, LIMIT)
    assert rests(claimed._replace(votes=(claimed.votes[0]._replace(key=KEYS[5]),)), 0)
    assert rests_on(SignedGame(DUEL.terms), frozenset({(KEYS[5], KEYS[0])}))
