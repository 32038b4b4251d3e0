"""What a feature brings to the site.

A feature is a folder in `app/features/`, and a line in `app/shell/routes.py`. Two of its modules or
folders are part of the start: `entry`, with the `Feature`, and `stored`, with what lists and
backups must read. All the rest is one download: Python, languages/, styles.css and
scripts/index.js, with any folder of the same name in a game's folder. It comes with the features
that it imports.
"""

from collections.abc import Callable, Mapping

from app.browser import boot
from app.text import t
from app.ui.component import App, Dialog, Screen
from app.ui.hooks import Hooks
from app.ui.requests import Request
from pygame_core import GAMES
from pygame_core.errors import Unreadable

Opened = Screen | Dialog | None
"""What is to be shown; None if that has been seen to."""
Route = Callable[[str], Opened]
"""Takes what follows the first word of an address. Raises `DeadEnd` or `Refusal`."""


class Feature(Hooks):
    name: str
    """Of its folder."""
    requests: tuple[type[Request], ...] = ()

    def __init__(self, app: App) -> None:
        self.app = app

    def routes(self) -> Mapping[str, Route]:
        """By the first word of the address. Each is called once the download is here."""
        return {}

    def answer(self, request: Request) -> Opened:
        """One of its `requests`, once the download is here."""
        raise NotImplementedError

    def obstacle(self) -> str:
        """Why this page cannot have it; empty if it can."""
        return "" if boot.has_feature(self.name) else t("notice.not_in_this_site")

    def download_failure(self) -> str:
        return t("notice.not_loaded")


def game_named(rest: str) -> str:
    if rest not in GAMES:
        raise Unreadable("not_a_link")
    return rest


def nothing_more(rest: str) -> None:
    """For an address of one word."""
    if rest:
        raise Unreadable("not_a_link")
