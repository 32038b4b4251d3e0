"""The tree of lines, its stored form, and what the analyst finds."""

import pytest

from app.clock import Runner
from app.features.analysis import lines as lines_module
from app.features.analysis.analyses import Request
from app.features.analysis.analyst import Analyst, event_for
from app.features.analysis.lines import Lines
from app.features.analysis.screen.status import result, who_is_out
from app.play.lineup import Lineup
from app.play.minds import Minds
from pygame_core import GAMES, read_game, write_record
from pygame_core.link import read_link, write_fragment
from pygame_core.mind import finish
from pygame_core.review import review
from tests.helpers import AGE, DEALS, WAR, new_match, play_on
from tests.site.devices import Clock

OPENING = AGE + "roll 3 3 2 A C C 1\nfill Gassantoda 8\nroll 1 A C C\ndrop\n"


def with_side_line():
    lines = Lines(read_game(OPENING), 1)
    for event in "fill Edo AC", "roll 1 1 1 1 1":
        assert lines.play(event)
    return lines


def tree(node):
    return {child.event: tree(child) for child in node.children}


def test_it_says_that_it_disregards_a_resignation():
    match = play_on(new_match("age-of-war", seats="ABC"), events=5)
    match.play("handover 1 captain")
    assert who_is_out(match, "ABC") == ""
    match.play("resign 2")
    assert who_is_out(match, "ABC") == "B resigned. The analysis goes on as if nobody had left."


def test_the_games_own_end_never_names_one_who_resigned_as_its_winner():
    played = play_on(new_match("age-of-war", seats="ABC"))
    (leader,) = played.winners
    match = played.copy(len(played.steps) - 1)
    match.play(f"resign {leader + 1}")
    match.play(played.events[-1])
    assert match.state.winners() == (leader,) != match.winners
    said = result(Lines(match).at, match, Lineup(tuple("ABC"), (0, 1, 2), None))
    assert said == (f"{'ABC'[match.winners[0]]} wins", f"{'ABC'[leader]} resigned.")


@pytest.mark.parametrize("game", GAMES)
def test_a_line_holds_nothing_of_the_seeds(game):
    match = play_on(new_match(game, 81723, id="mine", daily="2026-01-02", title="Note"), events=5)
    match.play("reseed 5512")
    play_on(match, events=3)
    shared = read_link(write_fragment(Lines(match).match()))
    assert (shared.state, shared.seed, len(shared.steps)) == (match.state, None, 8)
    record = write_record(shared)
    assert [word for word in ("seed", "daily", "mine", "Note") if word in record] == []
    assert Lines(match, 7).at.state == match.state_at(7)


def test_side_lines_are_kept_and_the_game_stays_first():
    lines = with_side_line()
    assert lines.match().events[1:] == ["fill Edo AC", "roll 1 1 1 1 1"]
    lines.at = lines.fork()
    assert [child.event for child in lines.at.children] == ["fill Gassantoda 8", "fill Edo AC"]
    assert lines.end().state == read_game(OPENING).state
    lines.play("fill Gassantoda 8")
    assert lines.at.in_game


def test_deleting_a_side_line_leaves_it_and_makes_room(monkeypatch):
    monkeypatch.setattr(lines_module, "MOST_SIDE_STEPS", 2)
    lines = with_side_line()
    last = lines.at
    assert (lines.play("drop"), lines.at) == (False, last)
    lines.remove(last.parent)
    assert tree(lines.start) == tree(Lines(read_game(OPENING)).start)
    assert lines.play("drop")
    assert lines.play("roll 1 1 1 1 1 1")


@pytest.mark.parametrize("game", GAMES)
def test_stepping_by_turn_visits_each_turn_once_either_way(game):
    match = play_on(new_match(game))
    lines, visited = Lines(match, 0), []
    while not lines.at.state.over:
        visited.append(lines.at)
        lines.at = lines.following_turn()
    assert [node.state.turn for node in visited] == sorted({s.before.turn for s in match.steps})
    for node in reversed(visited):
        lines.at = lines.previous_turn()
        assert lines.at is node


@pytest.mark.parametrize(
    ("after", "event"),
    [(99, "drop"), (-1, "drop"), ("5", "drop"), (5, 7), (5, "fill"), (5, "reseed 1"), (5, "")],
)
def test_a_damaged_step_loses_only_itself_and_what_follows(after, event):
    stored = with_side_line().as_json()
    stored["after"][-1], stored["events"][-1] = after, event
    lines = Lines(read_game(OPENING), 1)
    assert lines.restore(stored) is None
    assert tree(lines.at)["fill Edo AC"] == {}


def test_an_address_may_name_a_position():
    assert Request.read("at-12-g1-abc") == ("g1-abc", 12)
    assert Request.read("to-war") == ("to-war", None)


def run(match, work):
    clock, results = Clock(), []
    analyst = Analyst(Minds(clock, None), match, lambda: None)

    def routine():
        results.append((yield from work(analyst)))

    Runner(clock).start(routine())
    clock.advance()
    return analyst, results[0]


def test_the_next_mistake_is_the_reviews():
    match = play_on(new_match("age-of-war"), events=60)
    mistakes = [d for d in finish(review(match)).decisions if d.grade in ("mistake", "blunder")]
    line = Lines(match).line()
    analyst, found = run(match, lambda analyst: analyst.first_mistake(line))
    assert found is line[mistakes[0].position + 1]
    assert analyst.grade(found) == mistakes[0].grade


@pytest.mark.parametrize(("record", "verb"), [(AGE, "took"), (WAR + DEALS, "draw")])
def test_each_prospect_of_a_new_turn_can_be_played_and_gives_its_chance(record, verb):
    match = read_game(record)
    analyst, _ = run(match, lambda analyst: analyst.study(Lines(match).at))
    _, outlook, is_complete = analyst.findings(match.state)
    events = [event_for(match.game, match.state, each) for each in outlook.prospects]
    assert is_complete and not analyst.chances_by_card(Lines(match).at)
    assert events == [f"{verb} {each.name}" for each in outlook.prospects]
    then = finish(match.game.mind().assess(match.state.apply(events[0])))
    assert then.chances[0] == pytest.approx(outlook.prospects[0].chance, abs=0.001)


@pytest.mark.parametrize(
    "game",
    ["g1-4qP3XSV5D2VAAsh8oPfQ0DYfwdfRN7OqcvWrM2pUcif", AGE + "player 3: Cy\ntook Edo\n"],
    ids=["a march", "a whole turn among three"],
)
def test_playing_a_row_gives_the_bar_its_figure(game):
    match = read_link(game) if game.startswith("g1-") else read_game(game)
    lines, state = Lines(match, len(match.steps)), match.state
    analyst, _ = run(match, lambda analyst: analyst.study(lines.at))
    advice, outlook, _ = analyst.findings(state)
    rows = [(event_for(match.game, state, each), each.chance) for each in outlook.prospects]
    event, figure = (advice.moves or rows)[0]
    assert lines.play(event)
    analyst, _ = run(match, lambda analyst: analyst.study(lines.at))
    assert analyst.findings(lines.at.state).advice.chances[state.mover] != figure
    assert analyst.stated(lines.at).chances[state.mover] == figure
    by_card = analyst.chances_by_card(lines.at)
    assert by_card == pytest.approx((0.82, 0.18) if advice.moves else (), abs=0.01)
