"""New secrets, "That's me", and the pages of results."""

from app.features.online.protocol.leagues import League
from app.features.online.protocol.new_secrets import is_founders, make_new_secret, open_new_secret
from app.features.online.protocol.pages import PAGE_SIZE, differing, entry_for, paginate
from app.features.online.protocol.roster import Card, Confirmation, Roster
from tests.site.features.online.protocol.signed_games import (
    CLUB,
    CRYPTOGRAPHY,
    KEYS,
    PRIVATE,
    SIGNATURES,
)


def card(key, member=None, **more):
    return Card(0, KEYS[key], KEYS[key if member is None else member], key, **more)


def word(key, member, is_granted=True, author=0):
    return Confirmation(KEYS[key], KEYS[member], KEYS[author], is_granted)


def test_a_new_secret_opens_for_each_key_of_those_who_stay_and_for_no_other():
    cards = card(0), card(1), card(2), card(3, has_left=True), card(4, 1), card(5, 2), card(6, 1)
    roster = Roster(None, cards, (word(4, 1), word(5, 2)))
    new = make_new_secret(CLUB, 1, roster, [KEYS[2]], PRIVATE[0], SIGNATURES)
    opened = [open_new_secret(new, key, SIGNATURES) for key in PRIVATE]
    assert [seat for seat, each in enumerate(opened) if each] == [0, 1, 4]
    assert opened[0] == opened[1] == opened[4] and opened[0].removed == (KEYS[2],)
    assert open_new_secret(new._replace(removed="damaged"), PRIVATE[1], SIGNATURES) is None
    shared = CRYPTOGRAPHY.shared_secret(PRIVATE[0], KEYS[1])
    boxed = new._replace(boxes=(CRYPTOGRAPHY.encrypt("no secret", shared),))
    assert open_new_secret(boxed, PRIVATE[1], SIGNATURES) is None


def test_only_the_founder_makes_a_new_secret():
    by = [make_new_secret(CLUB, 1, Roster(), [], key, SIGNATURES) for key in PRIVATE[:2]]
    words = (*by, by[1]._replace(founder=KEYS[0]))
    assert [is_founders(each, CLUB, SIGNATURES) for each in words] == [True, False, False]


def test_a_request_is_of_a_members_name_and_lasts_until_it_is_answered_or_given_up():
    asking = card(2, 0), card(3, 0), card(4, 0, has_left=True), card(5, 1), card(6, 7)
    roster = Roster(
        None, (card(0), card(1, has_left=True), *asking), (word(3, 0, False), word(6, 7))
    )
    assert roster.requests() == [card(2, 0)] and list(roster.members()) == [KEYS[0]]


def test_a_member_who_confirms_their_own_other_key_has_not_disowned_it():
    assert Roster(confirmations=(word(2, 0),)).speaks_for(KEYS[2], KEYS[0])


def test_pages_are_full_in_order_of_time_and_a_new_entry_changes_the_last_alone():
    entries = [entry_for(League(n, KEYS[0], "to-war", 300, ()), n) for n in range(7)]
    entries = [entry._replace(size=PAGE_SIZE // 3) for entry in entries]
    pages = paginate(reversed(entries))
    assert [[league.time for league in page.leagues] for page in pages] == [
        [0, 1, 2],
        [3, 4, 5],
        [6],
    ]
    digests = [page.digest for page in pages]
    assert differing(digests, [page.digest for page in paginate(entries[:5])]) == {1, 2}


def test_what_is_no_secret_is_not_taken_for_one(monkeypatch):
    monkeypatch.setattr("app.features.online.protocol.new_secrets.new_secret", lambda: "short")
    word = make_new_secret(CLUB, 1, Roster(), (), PRIVATE[0], SIGNATURES)
    assert open_new_secret(word, PRIVATE[0], SIGNATURES) is None
