"""Mistakes from reviewed games become puzzles."""

from functools import cache, partial

import pytest

from app.features.puzzles.stored.mistakes import Mistake, own_mistakes
from app.features.puzzles.stored.mistakes_from_review import keep_mistakes
from app.features.puzzles.task import mistake_task
from app.play.help.clear_mistakes import MOST_PER_GAME
from app.play.help.reviews import Reviews
from app.play.minds import Minds
from app.play.session import Session
from app.play.starting.new_games import take_over
from app.saves.participation import Origin, roles_at
from pygame_core import GAMES, Match, finish
from pygame_core.puzzles import position_id
from pygame_core.review import Decision, Review
from tests.helpers import new_match, play_on, sealed_match
from tests.site.devices import Clock, new_library, saved
from wartable.shipped_puzzles import open_puzzles

SEATS = "Ann", ("Bot", "novice")


@cache
def finished(game):
    return play_on(new_match(game, seats=SEATS, id="done"))


@cache
def sealed(game):
    """Between devices, with a seat that changes hands in the middle of a turn."""
    match = sealed_match(game, id="sealed", by_link=True)
    for event in "handover 2 novice", "return 2":
        play_on(match, events=4)
        while match.state.chance_due:
            play_on(match, events=1)
        match.play(event)
    return play_on(match)


def decisions(match, cost=0.2, exact=True):
    """As if every choice had cost so much, and the later ones a little more."""
    return [
        Decision(number, step.before.mover, step.event, "", cost + number / 1e6, exact=exact)
        for number, step in enumerate(match.steps)
        if step.is_move and len(step.before.legal()) > 1
    ]


def kept(session, library, decisions):
    match, review = session.match, Review((), tuple(decisions), (), (), True)
    keep_mistakes(library.store, library.get(session.slot), match, review)
    return [mistake_task(mistake) for mistake in own_mistakes(library.store, match.game.name)]


@pytest.mark.parametrize("played", [finished, sealed])
@pytest.mark.parametrize("game", GAMES)
def test_any_decision_of_mine_is_asked_as_it_stood_and_only_once(game, played):
    match = played(game)
    for decision in [each for each in decisions(match) if each.seat == 0][::3]:
        library = new_library()
        session, state = saved(library, match, [0]), match.state_at(decision.position)
        kept(session, library, [decision])
        other = next(move for move in state.legal() if move != decision.move)
        (task,) = kept(session, library, [decision._replace(move=other)])
        assert position_id(match.game, task.match.state) == position_id(match.game, state)
        assert (task.played, task.match.seed) == (decision.move, None)


@pytest.mark.parametrize(
    ("mine", "origin", "cost", "exact", "count"),
    [
        ([0], Origin.OWN, 0.025, True, MOST_PER_GAME),
        ([0], Origin.OWN, 0.015, True, 0),
        ([0], Origin.OWN, 0.05, False, 0),
        ([0], Origin.DAILY, 0.07, False, MOST_PER_GAME),
        ([0], Origin.IMPORTED, 0.2, True, 0),
        ([], Origin.OWN, 0.2, True, 0),
    ],
)
def test_only_clear_mistakes_in_games_of_mine_are_kept(mine, origin, cost, exact, count):
    library, match = new_library(), finished("to-war")
    tasks = kept(saved(library, match, mine, origin), library, decisions(match, cost, exact))
    assert [task.match.state.mover for task in tasks] == [0] * count


def test_only_the_costliest_mistake_of_a_turn_is_kept():
    library, match = new_library(), finished("age-of-war")
    turns = {}
    for decision in decisions(match):
        turns.setdefault(match.state_at(decision.position).turn, []).append(decision)
    mine = next(turn for turn in turns.values() if len(turn) > 1 and turn[0].seat == 0)
    (task,) = kept(saved(library, match), library, mine)
    assert task.played == mine[-1].move


def test_moves_from_before_i_took_a_game_over_are_not_mine():
    library, fork = new_library(), take_over(finished("to-war"), 8, 0, "novice")
    session = Session(library, play_on(fork.match), fork.participation)
    session.save()
    earlier = [each for each in decisions(fork.match) if each.position < 8]
    assert 0 in [each.seat for each in earlier]
    assert kept(session, library, earlier) == []


def test_a_review_keeps_them_once_the_game_is_over():
    library = new_library()
    reviews = Reviews(Minds(Clock(), fetch=None), library, partial(keep_mistakes, library.store))
    puzzles = open_puzzles(GAMES["to-war"]).puzzles
    puzzle = next(each for each in puzzles if each.theme == "count")
    match = puzzle.match()
    me, wrong = match.state.mover, min(set(match.state.legal()) - set(puzzle.answers))
    moves = []
    for game in match.copy(), play_on(Match(match.header, [*match.events, wrong]), bot="master"):
        session = saved(library, game, [me])
        session.take_part(session.participation._replace(roles=roles_at([None] * 2, [me], True)))
        finish(reviews.of(game, session.slot, lambda _: None))
        moves.append([mistake.move for mistake in own_mistakes(library.store, "to-war")])
    assert moves == [[], [wrong]]


def test_a_damaged_mistake_is_passed_over():
    assert mistake_task(Mistake(1, "g1-broken")) is None
    position = "g1-2uGu4c0oDkuHGxF5dlKzuOxruz1KYB"
    assert mistake_task(Mistake(1, position, colours=(4, 2))).lineup.colours == (0, 1)


@pytest.mark.parametrize(
    ("game", "colours"), [("to-war", (1, 0)), ("age-of-war", (1, 0)), ("age-of-war", (0, 1, 2))]
)
def test_a_mistake_is_asked_in_its_games_colours_and_once_whatever_they_are(game, colours):
    seats = (("Bot", "novice"),) * (len(colours) - 1) + ("Ann",)
    plain, library, me = play_on(new_match(game, seats=seats)), new_library(), len(colours) - 1
    mine = [[each for each in decisions(plain) if each.seat == me][2]]
    for id, own in ("first", colours), ("second", colours[::-1]):
        match = Match(plain.header._replace(id=id).with_colours(own), plain.events)
        (task,) = kept(saved(library, match, [me]), library, mine)
        mover, shown = task.match.state.mover, task.lineup.colours
        assert shown[mover:] + shown[:mover] == colours[me:] + colours[:me]
