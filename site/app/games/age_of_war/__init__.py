"""Age of War on the site."""

from typing import TYPE_CHECKING

from app.games.spec import GameSpec

if TYPE_CHECKING:
    from app.drawing.board import Board
    from app.games.spec import HabitFinder
    from app.markup import Child
    from app.ui.editor import Editor
    from app.ui.options import Options
    from app.ui.rulebook import Rulebook
    from pygame_core.age_of_war.rules import AgeOfWar


def _board() -> "Board[AgeOfWar]":
    from app.games.age_of_war.board import BOARD

    return BOARD


def _rules_page(book: "Rulebook") -> "Child":
    from app.games.age_of_war.rules_page import chapters

    return chapters(book)


def _options() -> type["Options"]:
    from app.games.age_of_war.options import AgeOfWarOptions

    return AgeOfWarOptions


def _editor() -> type["Editor"]:
    from app.games.age_of_war.analysis.editor import AgeOfWarEditor

    return AgeOfWarEditor


def _habit() -> "HabitFinder":
    from app.games.age_of_war.habits import habit

    return habit


SPEC = GameSpec(__name__, "pagoda", _board, _rules_page, _options, editor=_editor, habit=_habit)
