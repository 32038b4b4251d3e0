"""The one place that names the boards. Each is imported when its game is first shown."""

from functools import cache
from importlib import import_module

from app.boards.board import Board

_PACKAGES = {"age-of-war": "app.boards.age_of_war", "to-war": "app.boards.to_war"}


@cache
def board_for(game: str) -> Board:
    board: Board = import_module(_PACKAGES[game]).BOARD
    return board
