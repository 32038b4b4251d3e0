"""What import-linter cannot say about the structure."""

import ast
import re
import sys
from pathlib import Path

import pytest

from app.games import NAMES
from pygame_core import GAMES
from wartable.bundler.features import START, Features

ROOT = Path(__file__).parents[2]
STANDARD = tuple(sys.stdlib_module_names)
OF_THE_RUNTIME = "js", "pyodide", "sitecustomize"


def imports(folder):
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found |= {f"{node.module}.{alias.name}" for alias in node.names}
    assert found
    return found


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [("pygame_core", ("pygame_core",)), ("site/app", ("pygame_core", "app", *OF_THE_RUNTIME))],
)
def test_only_these_are_imported(folder, allowed):
    assert [name for name in imports(folder) if not within(name, STANDARD + allowed)] == []


def test_the_two_registries_agree():
    assert list(NAMES) == list(GAMES)


def test_only_the_registry_and_a_games_own_folder_name_it():
    named = re.compile(r"age.of.war|to.war\b|\barm(y|ies)\b", re.IGNORECASE)
    site, games = ROOT / "site", ROOT / "site/app/games"
    shared = [*(site / "app").rglob("*.py"), *(site / "boot").rglob("*.js"), *site.glob("*.html")]
    shared += (site / "styles").rglob("*.css")
    shared = [path for path in shared if games not in path.parent.parents]
    shared = [path for path in shared if site / "app/features/armies" not in path.parents]
    shared.remove(site / "app/shell/routes.py")
    assert [path for path in shared if named.search(path.read_text("utf-8"))] == [
        games / "__init__.py"
    ]


def test_nothing_in_the_start_imports_what_is_downloaded_later():
    site = ROOT / "site"
    features = Features(site)
    paths = [path.relative_to(site).as_posix() for path in site.glob("app/**/*.py")]
    later = [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in filter(features.owner, paths)
    ]
    assert {"app.features.analysis.lines", "app.games.to_war.analysis.editor"} <= set(later)
    for path in (path for path in paths if features.owner(path) == START):
        top = ast.parse((site / path).read_bytes()).body
        lines = (line for line in top if isinstance(line, ast.ImportFrom))
        names = [f"{line.module}.{alias.name}" for line in lines for alias in line.names]
        assert [name for name in names if within(name, later)] == [], path
