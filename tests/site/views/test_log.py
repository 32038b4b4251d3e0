import re

import pytest

from app.play.lineup import lineup_of
from app.views.telling.log import Log
from pygame_core import GAMES
from tests.helpers import new_match, play_on


def narrate(game, step, names):
    return step.event


@pytest.mark.parametrize("game", GAMES)
def test_each_turn_is_one_line_that_opens_to_its_events(game):
    match = play_on(new_match(game))
    written = Log(match, narrate).whole(len(match.steps), lineup_of(match.header))
    assert written.count("<summary>") == len({step.before.turn for step in match.steps})
    assert written.count("<li>") == len(match.steps)
    ids = re.findall(' id="(.*?)"', written)
    assert len(set(ids)) == written.count("<details")


def test_a_turn_that_is_played_anew_is_told_anew():
    match = play_on(new_match("to-war"), events=3)
    log, lineup = Log(match, narrate), lineup_of(match.header)
    told = set()
    for move in match.state.legal()[:2]:
        match.rewind(3)
        match.play(move)
        told.add(log.whole(4, lineup))
    assert len(told) == 2
