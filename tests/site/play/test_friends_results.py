"""My record's row for each friend."""

from collections import Counter

from app.play.friends_results import FriendResults, split_by_friend
from app.saves.participation import Origin, Participation, roles_at
from tests.helpers import new_match
from tests.site.devices import own_save


def result(slot, *others, winners=(0,), helped=False):
    """Of Ann, against people by name and the bot `novice`."""
    names = ["Ann", *others]
    bots = [name if name == "novice" else "" for name in names]
    unnamed = frozenset(seat for seat, name in enumerate(names) if name == "Player 2")
    part = Participation(Origin.OWN, roles_at(bots, [0], apart=True), unnamed)
    save = own_save(slot, new_match("age-of-war"), 1)
    return save._replace(
        names=names, bots=bots, winners=list(winners), participation=part, helped=helped
    )


def rows(saves, known=()):
    friends, rest = split_by_friend(saves, known)
    return [(row.name, row.where, row.counts) for row in friends], [save.slot for save in rest]


def test_duels_by_link_are_told_apart_by_name_however_it_was_typed():
    saves = [
        result("a", "Cy"),
        result("b", "åsa", helped=True),
        result("c", "Åsa", winners=[1]),
        result("d", "Player 2"),
        result("e", "Cy", "Åsa"),
        result("f", "novice"),
    ]
    assert rows(saves) == (
        [("Åsa", "by link", {"won": 1, "lost": 1, "helped": 1}), ("Cy", "by link", {"won": 1})],
        ["d", "e", "f"],
    )


def test_a_known_friends_games_stand_in_their_row_and_in_no_other_persons():
    bo = FriendResults("Bo", "Office", Counter(won=5), frozenset("ab"))
    saves = [result("a", "Bo", helped=True), result("b", "Bo", "novice"), result("c", "Bo")]
    assert rows(saves, [bo]) == (
        [("Bo", "Office", {"won": 5, "helped": 1}), ("Bo", "by link", {"won": 1})],
        ["b"],
    )
