"""Any order and any repetition of merges give the same."""

from functools import reduce
from itertools import combinations
from random import Random

import pytest

from app.features.online.protocol.games import Finding, SignedGame
from app.features.online.protocol.histories import better
from app.features.online.protocol.leagues import League
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.roster import Card, Charter, Confirmation, Roster
from app.features.online.protocol.signing import digest
from tests.site.features.online.protocol.signed_games import (
    CLUB,
    KEYS,
    LIMIT,
    PRIVATE,
    SIGNATURES,
    Table,
)

DUEL, THREE = Table(), Table(3)


def beats(one, other):
    return better(one, other) == better(other, one) == one != other


def in_any_order(merge, copies, random):
    orders = (random.sample(copies, len(copies)) + random.choices(copies, k=3) for _ in range(12))
    (result,) = {reduce(merge, order) for order in orders}
    return result


@pytest.mark.parametrize("seed", range(8))
def test_a_history_beats_all_that_it_grew_from_and_any_order_gives_one_winner(seed):
    random = Random(seed)
    table = random.choice((DUEL, THREE))
    grown = [table.start]
    while len(grown) < 25:
        parent = random.choice(grown[-6:])
        match, seat = parent.match(), random.randrange(len(parent.holders))
        after = parent.time - table.start.time + random.choice((1, 1, LIMIT + 1))
        if match.over or seat in match.seating.out:
            grown.append(table.turn(table.start, random.choice((0, -1))))
            continue
        way = random.choice(("turn", "turn", "turn", "vote", "seat"))
        if way == "vote" and seat != match.roller and not parent.voters(len(match.steps)) & {seat}:
            child = table.vote(parent, seat, after)
        elif way == "seat":
            verb = (
                "return {}"
                if match.bot_in(seat)
                else random.choice(("resign {}", "handover {} novice"))
            )
            child = table.event(parent, verb.format(seat + 1), seat, after)
        else:
            child = table.turn(parent, random.choice((0, -1)), after)
        assert table.examine(child, 10**6) is Finding.GOOD and beats(child, parent)
        grown.append(child)
    best = in_any_order(better, grown, random)
    assert all(beats(best, other) for other in grown if other != best)


def test_of_two_turns_the_lower_digest_stands_until_another_player_builds_on_one():
    base = DUEL.turns(2)
    versions = DUEL.turn(base, 0), DUEL.turn(base, -1)
    pairs = zip(*(each.match().events for each in versions), strict=False)
    parting = next(pair for pair in pairs if pair[0] != pair[1])
    lower, higher = versions if digest(parting[0]) < digest(parting[1]) else versions[::-1]
    assert beats(lower, higher) and beats(DUEL.turn(higher), lower)


def test_a_resignation_is_not_taken_back_by_another_move():
    for turns in range(0, 8, 2):
        base = DUEL.turns(turns)
        assert beats(DUEL.event(base, "resign 1", 0), DUEL.turn(base))


def test_two_cannot_rewrite_what_three_have_built_on():
    real = THREE.turns(6)
    for count in range(3):
        forged = THREE.turn(THREE.turn(THREE.turns(count), -1), -1)
        assert beats(real, forged)


def test_confirming_keys_of_ones_own_outvotes_nobody():
    real, base = DUEL.turns(4), DUEL.turns(2)
    forged = DUEL.turn(DUEL.turn(base, -1), key=5)
    assert beats(real, DUEL.event(forged, "resign 1", 0))
    assert beats(forged, DUEL.turn(base, 0)) and beats(
        DUEL.turn(DUEL.turn(base), key=5), DUEL.turn(base, -1)
    )


def test_a_turn_in_time_beats_a_claim_and_a_late_one_does_not_until_it_is_built_on():
    base = DUEL.turns(3)
    claim, late = DUEL.vote(base, 0, LIMIT), DUEL.turn(base, after=LIMIT + 1)
    assert beats(DUEL.turn(base, after=LIMIT), claim)
    assert beats(claim, late) and beats(claim, DUEL.event(late, "handover 2 novice", 1, LIMIT + 2))
    assert beats(DUEL.turn(late, after=LIMIT + 2), claim)


def test_signing_the_same_again_later_does_not_put_off_the_deadline():
    assert beats(DUEL.turn(DUEL.start, after=1), DUEL.turn(DUEL.start, after=2))


def test_each_members_latest_answer_stands_until_the_start():
    answers = DUEL.answers[0], DUEL.answers[1], DUEL.answer(1, 5, seal=""), DUEL.answer(2)
    copies = [SignedGame(DUEL.terms, pair) for pair in combinations(answers, 2)]
    table = in_any_order(SignedGame.merged, copies, Random(0))
    assert set(table.answers) == set(answers) - {DUEL.answers[1]}
    started = SignedGame(DUEL.terms, (), DUEL.start)
    assert in_any_order(SignedGame.merged, [*copies, started], Random(0)) == started


def test_a_crowd_of_answers_does_not_push_out_those_who_were_asked():
    crowd = (DUEL.answers[1]._replace(time=0, member=digest(n)) for n in range(40))
    game = SignedGame(DUEL.terms, tuple(crowd)).merged(SignedGame(DUEL.terms, (DUEL.answers[0],)))
    assert len(game.answers) == 24 and game.answer_of(KEYS[0])


def test_rosters_merge_in_any_order():
    random = Random(0)
    copies = [
        Roster(
            Charter(random.randrange(3), KEYS[0], random.choice("abc")),
            tuple(
                Card(random.randrange(4), key, key, 1, random.choice("abc"))
                for key in random.sample(KEYS, 3)
            ),
            (Confirmation(*random.sample(KEYS[:3], 3), random.random() < 0.5),),
            (League(random.randrange(3), KEYS[1], "to-war", LIMIT, ()),),
        )
        for _ in range(8)
    ]
    roster = in_any_order(Roster.merged, copies, random)
    assert roster.charter == max(copy.charter for copy in copies)
    for copy in copies:
        assert all(roster.card_of(card.key) >= card for card in copy.cards)
        assert {*copy.confirmations, *copy.leagues} <= {*roster.confirmations, *roster.leagues}


def test_a_crowd_of_cards_does_not_push_out_the_founder():
    crowd = tuple(Card(0, digest(n), digest(n), 0) for n in range(80))
    own = Roster(Charter(0, KEYS[0], ""), (Card(9, KEYS[0], KEYS[0], 9),))
    roster = own.merged(Roster(cards=crowd))
    assert len(roster.cards) == 64 and len(roster.members()) == 16 and KEYS[0] in roster.members()


def test_a_roster_takes_only_what_its_authors_have_signed_for_this_club():
    def signed(part, seat, club=CLUB):
        return SIGNATURES.sign(part, club, PRIVATE[seat])

    charter, card = Charter(0, KEYS[0], "Ours"), Card(0, KEYS[1], KEYS[1], 0)
    word, league = (
        Confirmation(KEYS[2], KEYS[0], KEYS[1], True),
        League(0, KEYS[1], "to-war", LIMIT, ()),
    )
    good = Roster(signed(charter, 0), (signed(card, 1),), (signed(word, 1),), (signed(league, 1),))
    assert good.verified(CLUB, Roster(), SIGNATURES) == good
    for bad in (
        Roster(signed(charter, 1), (signed(card, 0),), (signed(word, 2),), (signed(league, 0),)),
        Roster(signed(charter._replace(founder=KEYS[1]), 1), (signed(card, 1, "other"),)),
        Roster(confirmations=(signed(word._replace(author=KEYS[2]), 2),)),
    ):
        assert bad.verified(CLUB, Roster(), SIGNATURES) == Roster()


def test_a_card_speaks_for_a_member_only_once_confirmed_and_until_disowned():
    own, other = Card(0, KEYS[0], KEYS[0], 0, "Ann"), Card(1, KEYS[5], KEYS[0], 1, "Forged")
    granted = Confirmation(KEYS[5], KEYS[0], KEYS[1], True)
    refused, disowned = (Confirmation(KEYS[5], KEYS[0], KEYS[by], False) for by in (2, 0))
    for words, card in ((), own), ((granted, refused), other), ((granted, disowned), own):
        assert Roster(None, (own, other), words).members() == {KEYS[0]: card}


def test_memberships_merge_in_any_order():
    first = Membership(CLUB, PRIVATE[0], "a" * 32, 0, ("wss://a",), 1)
    copies = [
        first,
        first.with_secret("b" * 32, 1)._replace(removed=(KEYS[1],)),
        first._replace(secret="c" * 32, generation=2, ended=5, is_shut_out=True),
        first._replace(relays=("wss://b",), agreed=3, table="t", name="Ours"),
    ]
    merged = in_any_order(Membership.merged, copies, Random(0))
    retired = (0, "a" * 32), (1, "b" * 32)
    assert merged[2:] == ("c" * 32, 2, ("wss://b",), 3, 5, True, retired, (KEYS[1],), "Ours", "t")


def test_a_late_turn_is_not_built_on_by_its_own_players_other_key():
    base = DUEL.turns(3)
    late = DUEL.turn(base, after=LIMIT + 1)
    match = late.match()
    match.play("handover 2 novice")
    assert beats(DUEL.vote(base, 0, LIMIT), DUEL.sign(late, match, 1, LIMIT + 2, key=5))


def test_a_confirmed_keys_vote_does_not_take_the_place_of_a_first_keys():
    claim = DUEL.vote(DUEL.turns(3), 0, LIMIT)
    assert beats(claim, claim._replace(votes=(claim.votes[0]._replace(key=KEYS[5]),)))


def test_a_membership_that_ends_in_the_second_that_it_began_has_ended():
    assert Membership(CLUB, PRIVATE[0], "a" * 32, 0, (), agreed=7, ended=7).has_ended


def test_cards_come_before_the_charter_and_without_it():
    card = SIGNATURES.sign(Card(0, KEYS[1], KEYS[1], 0), CLUB, PRIVATE[1])
    cards = Roster(cards=(card,))
    assert Roster().merged(cards) == cards
    assert cards.verified(CLUB, Roster(Charter(0, KEYS[0], "")), SIGNATURES) == cards
