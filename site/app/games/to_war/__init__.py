"""To War! on the site."""

from typing import TYPE_CHECKING

from app.games.spec import GameSpec

if TYPE_CHECKING:
    from app.drawing.board import Board
    from app.games.spec import HabitFinder, Punishment
    from app.markup import Child
    from app.saves.kinds import StoredKind
    from app.ui.component import App
    from app.ui.editor import Editor
    from app.ui.options import Options
    from app.ui.rulebook import Rulebook
    from pygame_core import Match
    from pygame_core.to_war.rules import ToWar


def _board() -> "Board[ToWar]":
    from app.games.to_war.board import BOARD

    return BOARD


def _rules_page(book: "Rulebook") -> "Child":
    from app.games.to_war.rules_page import chapters

    return chapters(book)


def _options() -> type["Options"]:
    from app.games.to_war.options import ToWarOptions

    return ToWarOptions


def _own_armies() -> "StoredKind":
    from app.games.to_war.own_armies import OWN_ARMIES

    return OWN_ARMIES


def _keep_army_buttons(app: "App", match: "Match") -> "Child":
    from app.games.to_war.keep_army import ArmyKeeper

    return ArmyKeeper(app, match).buttons()


def _editor() -> type["Editor"]:
    from app.games.to_war.analysis.editor import ToWarEditor

    return ToWarEditor


def _punishment() -> "Punishment":
    from app.games.to_war.why import punishment

    return punishment


def _habit() -> "HabitFinder":
    from app.games.to_war.habits import habit

    return habit


SPEC = GameSpec(
    __name__,
    "mounted-knight",
    _board,
    _rules_page,
    _options,
    _own_armies,
    _keep_army_buttons,
    _editor,
    _punishment,
    _habit,
)
