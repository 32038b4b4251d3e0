"""Which download each file of the site is in. Folders alone decide it: see `app.ui.feature`."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TypeVar

from wartable.bundler.sources import files_under

T = TypeVar("T")

START = ""
"""In place of a feature's name: what every page loads."""
ARTICLES = "articles"
"""Likewise: what only the build reads, to write pages that need no script."""
SCREENS = "screens"
"""The screens that only an address leads to. A new game starts without them."""
_WITHOUT_ADDRESS = ("__init__.py", "arriving", "crash.py", "front.py", "play", "replay.py")
_IMPORT = re.compile(rb"^ *from app\.features\.(\w+)", re.MULTILINE)


class Features:
    def __init__(self, site: Path, left_out: Collection[str] = ()) -> None:
        self._site = site
        entries = site.glob("app/features/*/__init__.py")
        self.all = sorted(entry.parent.name for entry in entries)
        available = set(self.all) - set(left_out)
        needs = {name: self._needed_by(name, set()) for name in sorted(available)}
        self.games = sorted(game.parent.name for game in site.glob("app/games/*/__init__.py"))
        self.needs = {name: sorted(each) for name, each in needs.items() if each <= available}
        """The features that ship, each with all that must be downloaded for it, itself too."""

    def folder(self, name: str) -> Path:
        return self._site / "app" / "features" / name

    def _needed_by(self, name: str, found: set[str]) -> set[str]:
        found.add(name)
        sources = b"\n".join(files_under(self.folder(name), ".py").values())
        for other in map(bytes.decode, _IMPORT.findall(sources)):
            if other not in found:
                self._needed_by(other, found)
        return found

    def owner(self, path: str) -> str:
        """Of a path below site/."""
        match path.split("/"):
            case [
                "app",
                "features",
                _,
                "__init__.py" | "entry.py" | "entry" | "stored.py" | "stored",
                *_,
            ]:
                return START
            case ["app", "features", name, _, *_]:
                return name
            case ["app", "games", _, name, _, *_] if name in self.all:
                return name
            case ["articles", *_]:
                return ARTICLES
        return START

    def part(self, files: Mapping[str, T], name: str) -> dict[str, T]:
        return {path: content for path, content in files.items() if self.owner(path) == name}

    def pack_of(self, path: str) -> str:
        """For Python that is no feature's: a game's folder, `SCREENS`, or what every page needs."""
        match path.split("/"):
            case ["app", "games", _, "__init__.py"]:
                return START
            case ["app", "games", game, _, *_] | ["pygame_core", game, "bots" | "generated", *_]:
                return game
            case ["app", "screens", screen, *_] if screen not in _WITHOUT_ADDRESS:
                return SCREENS
        return START

    def shipped(self, files: Mapping[str, T]) -> dict[str, T]:
        owners = {START, *self.needs}
        return {path: content for path, content in files.items() if self.owner(path) in owners}

    def packages(self) -> list[str]:
        """The npm packages that their scripts bundle, from each one's scripts/packages.txt."""
        lists = (self.folder(name) / "scripts" / "packages.txt" for name in self.needs)
        return [name for path in lists if path.exists() for name in path.read_text("utf-8").split()]
