"""The one place that names the games. Each is imported when it is first needed."""

from functools import cache
from importlib import import_module

from app.drawing.board import Board
from app.games.spec import GameSpec
from app.saves.kinds import StoredKind
from pygame_core import State

# The bundler reads this too, for the front page's order.
NAMES = ("age-of-war", "to-war")


@cache
def spec_for(game: str) -> GameSpec:
    spec: GameSpec = import_module(f"app.games.{game.replace('-', '_')}").SPEC
    return spec


@cache
def board_for(game: str) -> Board[State]:
    return spec_for(game).board()


def own_kinds() -> list[StoredKind]:
    """All that the games store for themselves."""
    return [kind() for game in NAMES if (kind := spec_for(game).stored_kind)]
