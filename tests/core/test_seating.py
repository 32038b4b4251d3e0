"""Resigning, forfeits, stand-ins and returns, in the match, the record, the link and the review."""

import pytest

from pygame_core import Refusal, finish, read_game, write_link, write_record
from pygame_core.review import review
from tests.helpers import AGE, DEALS, WAR, new_match, play_on

THREE = AGE + "player 3: Cy\n"
# Ann leads. Bo and Cy have 6 points each, and Cy has more castles.
LAST_CASTLE = THREE + (
    "holds 1: Azuchi, Matsumoto, Gifu, Odani, Inuyama, Kitanosho, Matsuyama\n"
    "holds 2: Kasugayama, Kiyosu\n"
    "holds 3: Kumamoto, Gassantoda, Marugame\n"
)


@pytest.mark.parametrize("way", ["resign", "forfeit"])
@pytest.mark.parametrize("start", [AGE, AGE + "roll 1 1 1 1 1 1 1\n", WAR, WAR + DEALS])
@pytest.mark.parametrize("seat", [1, 2])
def test_the_last_seat_left_wins_at_any_point(way, start, seat):
    match = read_game(f"{start}{way} {seat}")
    for copy in match, read_game(write_link(match)), read_game(write_record(match)):
        assert (copy.over, copy.winners) == (True, (2 - seat,))
        assert (copy.events, copy.seating.out) == (match.events, {seat - 1: way})
    with pytest.raises(Refusal, match="after the end"):
        match.play(f"resign {3 - seat}")


def test_a_novice_plays_a_seat_that_is_out_while_others_are_left():
    match = read_game(THREE + "resign 1")
    assert (match.over, match.winners, match.bot_in(0)) == (False, (), "novice")
    match.play("forfeit 3")
    assert match.winners == (1,)


def test_whoever_is_out_cannot_win_and_ties_break_as_usual():
    ending = "took Takahashi\nfailed\nfailed\ntook Edo\n"
    assert read_game(LAST_CASTLE + ending).winners == (0,)
    match = read_game(LAST_CASTLE + "resign 1\n" + ending)
    assert (match.state.scores()[1], match.over) == (match.state.scores()[2], True)
    assert match.winners == (2,)


def test_a_stand_in_plays_until_its_person_returns_and_may_win():
    match = read_game(AGE + "handover 2 veteran")
    assert (match.bot_in(1), match.copy(0).bot_in(1)) == ("veteran", None)
    assert read_game(write_link(match)).events == ["handover 2 veteran"]
    match.play("return 2")
    assert match.bot_in(1) is None
    assert read_game(AGE + "handover 2 master\nresign 1").winners == (1,)


@pytest.mark.parametrize("typed", ["Resign: 2", "12. RESIGN player 2.", "resign2  # ah well"])
def test_they_are_typed_like_any_event(typed):
    assert read_game(AGE + typed).events == ["resign 2"]


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ("resign", "line 6: “resign” cannot be read as an event. Legal here: resign N"),
        ("forfeit 4", "does not have. Legal here: forfeit 1; forfeit 2; forfeit 3"),
        ("resign 0", "“resign 0” names a seat"),
        ("handover 2", "Legal here: handover N novice; handover N soldier"),
        ("handover 2 wizard", "Legal here: handover N novice"),
        ("resign 2 master", "Legal here: resign N"),
        ("handover 3 novice", "Player 3 is a bot from the start."),
        ("return 2", "No bot stands in for player 2."),
        ("resign 2\nreturn 2", "line 7: Player 2 has already resigned or forfeited."),
        ("forfeit 2\nresign 2", "Player 2 has already resigned"),
    ],
)
def test_what_cannot_be_is_refused(events, message):
    with pytest.raises(Refusal) as caught:
        read_game(f"{THREE}bot 3: master\n{events}")
    assert message in str(caught.value)


@pytest.mark.parametrize("seats", [("Ann", "Bo"), ("Ann", "Bo", "Cy")])
def test_the_review_ends_with_the_real_winner_and_adds_up(seats):
    match = play_on(new_match("age-of-war", seats=seats), events=10)
    match.play("handover 1 novice")
    away = len(match.steps)
    play_on(match, events=25)
    match.play("return 1")
    back = len(match.steps)
    match.play("resign 2")
    if len(seats) == 3:
        play_on(match, events=20).play("forfeit 1")
    result = finish(review(match))
    assert result.chances[-1] == tuple(seat in match.winners for seat in range(len(seats)))
    assert {chances[1] for chances in result.chances[back + 1 :]} == {0}
    assert any(step.is_move and step.seat == 0 for step in match.steps[away:back])
    assert not [d for d in result.decisions if d.seat == 0 and away <= d.position < back]
    for seat, (luck, cost, others, skipped, error) in enumerate(result.accounts):
        change = result.chances[-1][seat] - result.chances[0][seat]
        assert luck - cost + others + skipped + error == pytest.approx(change)
