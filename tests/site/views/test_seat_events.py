"""Leaving a seat, and sealed dice, wherever a game is shown."""

import re

import pytest

from app.drawing.palette import LIGHT
from app.drawing.shapes import Text
from app.features.analysis.lines import Lines
from app.features.embeds.posters.draft import POSITION, REPLAY, Draft
from app.features.pictures.scene import compose
from app.features.pictures.subject import Subject
from app.play.history import stepped
from app.play.lineup import lineup_of
from app.views.telling import story
from app.views.telling.log import Log
from pygame_core import GAMES, read_game, write_record
from pygame_core.link import read_link
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, TESTS, play_on, sealed_match
from tests.site.games.test_layout import flattened

CHANGES = read_game((TESTS / "frozen/v3/seats-change.txt").read_bytes())
NAMES = "Ann", "Bo", "Cy"


def resigned(game, events=12):
    match = play_on(sealed_match(game), events=events)
    match.play("resign 1")
    return match


def words(subject):
    shapes = flattened(compose(subject, "wide").shapes(LIGHT))
    return [shape.text for shape in shapes if isinstance(shape, Text)]


def test_the_log_has_a_line_for_each_change_of_seat_and_none_for_values():
    log = Log(CHANGES, story.narrate).whole(len(CHANGES.steps), lineup_of(CHANGES.header))
    news = re.findall("<p .*?>(.*?)</p>", log)
    assert news[::-1] == [
        "Bo got a stand-in: Captain.",
        "Bo came back.",
        "Bo moved to another browser.",
        "Bo ran out of time.",
        "Åsa resigned.",
    ]
    assert log.count("<li>") == sum(not step.is_aside for step in CHANGES.steps)
    assert "<summary></summary>" not in log


def test_stepping_passes_over_values_but_stops_at_a_note():
    match = play_on(sealed_match("to-war"), events=9)
    stops = [0]
    while stops[-1] < len(match.steps):
        stops.append(stepped(match, stops[-1], 1))
    told = [match.steps[stop - 1].verb for stop in stops[1:]]
    assert told == ["deal", "deal", "draw", "march", "draw", "march"]
    assert [stepped(match, stop, -1) for stop in stops[1:]] == stops[:-1]
    assert stepped(match.with_note(1, "Sealed"), 0, 1) == 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("events", [0, 12])
@pytest.mark.parametrize("is_result", [False, True])
def test_a_picture_names_the_winner_and_the_resignation(game, events, is_result):
    subject = Subject(resigned(game, events), is_result)
    shown = " ".join(words(subject))
    for text in shown, subject.alt_text():
        assert "Bo wins" in text
        assert "Ann resigned." in text
        assert ("check out" in text) == (is_result and events > 0)
    assert ("Resigned" in shown) == (not is_result)


def test_a_plate_says_who_stands_in():
    assert "Veteran stands in" in words(Subject(read_game(AGE + "handover 2 veteran")))


def test_whoever_resigned_is_not_told_as_the_winner_on_points():
    record = f"{AGE}player 3: Cy\n{ALL_BUT_GIFU_AND_ODANI}"
    ending = "failed\nfailed\ntook Gifu\ntook Odani"
    on_points = read_game(record + ending)
    match = read_game(f"{record}resign {on_points.winners[0] + 1}\n{ending}")
    assert story.outcome_headline(on_points, lineup_of(match.header)) == "Ann wins"
    assert story.outcome_headline(match, lineup_of(match.header)) == "Bo wins"
    assert story.verdict(match, NAMES) == "Ann resigned."


def test_false_dice_are_named():
    match = sealed_match("age-of-war")
    match.play("roll 1 1 1 1 1 1 1")
    assert story.dice_check(match) == "Some dice or cards are not the sealed ones."


@pytest.mark.parametrize("game", GAMES)
def test_an_embed_of_a_resigned_game_is_a_replay_that_ends_with_it(game):
    match = resigned(game)
    draft = Draft.of(match)
    assert (draft.content, read_link(draft.embed().fragment).winners) == (REPLAY, (1,))
    end = draft.changed("first", str(len(match.steps)))
    assert end.poster().status[::2] == ("Bo wins", "Ann resigned.")
    assert draft._replace(content=POSITION, at=len(match.steps)).obstacle()


@pytest.mark.parametrize("game", GAMES)
def test_no_embed_or_analysis_holds_the_value_of_the_turn_in_progress(game):
    match = sealed_match(game)
    while match.state.turn < 3 or match.state.chance_due:
        play_on(match, events=1)
    value = match.seals.values[0]
    drafts = (Draft.of(match)._replace(content=content) for content in (REPLAY, POSITION))
    shared = [read_link(draft.embed().fragment) for draft in drafts]
    lines = Lines(match)
    for copy in *shared, lines.match():
        assert value not in "".join(copy.events) + write_record(copy)
        assert copy.turn_seed is None
    assert lines.at.state == match.state
