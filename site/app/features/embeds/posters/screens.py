"""What the screens that an embed opens show at first, as posters."""

from app.drawing.view import View, view_of
from app.features.embeds.posters.poster import Poster
from app.features.puzzles.task import position_task
from app.games import board_for
from app.play.lineup import Lineup, lineup_of
from app.play.sides import viewer
from app.text import t
from app.views.telling import story
from pygame_core import Match, State

# In pixels, as site/styles/ has them on a phone. A browser test holds them to that.
ABOVE = 92
BELOW_PUZZLE = 67
_TRANSPORT = 45
_NOTE_STRIPS = {2: 45, 3: 63, 4: 90}
"""By the lines of the longest note."""
_LETTERS_A_LINE = 36


def below_replay(match: Match) -> int:
    lines = [-(-len(note) // _LETTERS_A_LINE) + note.count("\n") for note in match.notes.values()]
    return _TRANSPORT + (_NOTE_STRIPS[min(max(2, *lines), 4)] if lines else 0)


def position_poster(match: Match) -> Poster:
    lineup, mover = position_task(match).lineup, match.state.mover
    view = _view(match, len(match.steps), lineup)._replace(viewer=mover, can_act=True)
    headline = t("status.your_turn") if lineup.you == mover else _turn(view)
    news = story.latest_news(match, len(match.steps), lineup.names)
    return Poster(match.game.name, view, (headline, board_for(match.game.name).prompt(view), news))


def puzzle_poster(match: Match) -> Poster:
    poster = position_poster(match)
    return poster._replace(footer=(BELOW_PUZZLE, t("embed.question"), ""))


def replay_poster(match: Match, first: int) -> Poster:
    last, lineup = len(match.steps), lineup_of(match.header)
    dealt = next((n for n, step in enumerate(match.steps) if step.before.turn), last)
    position = first or min([dealt, *match.notes])
    view = _view(match, position, lineup)._replace(viewer=viewer(match.header))
    status = (
        story.outcome_headline(match, lineup) if view.over else _turn(view),
        t("replay.position", position=position, total=last),
        story.latest_news(match, position, lineup.names),
    )
    note = match.notes.get(position, t("notes.ahead") if match.notes else "")
    footer = below_replay(match), note, t("replay.next") if position < last else ""
    return Poster(match.game.name, view, status, footer)


def _view(match: Match, position: int, lineup: Lineup) -> View[State]:
    return view_of(match, lineup.names, lineup.colours, position)


def _turn(view: View[State]) -> str:
    return t("status.turn", name=view.names[view.state.mover])
