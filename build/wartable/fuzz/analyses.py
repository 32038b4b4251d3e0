"""The side lines that a tab keeps of an analysis."""

import json
from random import Random

from app.features.analysis.lines import Lines
from app.saves.store import read_object
from pygame_core import Match
from wartable.fuzz.games import check_round_trip
from wartable.fuzz.mutation import mutate_json


def analysis_case(game: Match, random: Random) -> bytes:
    lines = Lines(game)
    for _ in range(6):
        lines.at = random.choice(lines.line())
        if moves := lines.at.state.legal():
            lines.play(random.choice(moves))
            lines.at.note = "" if lines.at.in_game else "A side line."
    return mutate_json(lines.as_json(), random).encode()


def check_analysis(game: Match, data: bytes) -> None:
    lines = Lines(game)
    lines.at = lines.restore(read_object(data.decode())) or lines.at
    check_round_trip(lines.whole_match())
    again = Lines(game)
    again.at = again.restore(json.loads(json.dumps(lines.as_json()))) or again.at
    assert again.as_json() == lines.as_json()
