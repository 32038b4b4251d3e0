"""Devices check the moves of bots of their own edition, so other moves need another edition."""

from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from pygame_core import finish, read_game

EDITIONS = {"age-of-war": [911767249, 3013973247], "to-war": [1838192477]}
"""A fingerprint of the moves in each edition. Add one, and raise `bot_edition`, when it changes."""


@pytest.mark.parametrize("game", EDITIONS)
def test_the_bots_move_as_their_edition_does(game):
    match = read_game((Path(__file__).parents[1] / f"frozen/v2/ranks-{game}.txt").read_bytes())
    choices = [step.before for step in match.steps if len(step.before.legal()) > 2][:36]
    bots = [match.game.mind().bot(level) for level in match.game.bots[:6]]
    moves = [finish(bots[n % 6](state, Random(n))) for n, state in enumerate(choices)]
    assert len(moves) > 12
    assert crc32(" ".join(moves).encode()) == EDITIONS[game][-1]
    assert match.game.bot_edition == len(EDITIONS[game])
