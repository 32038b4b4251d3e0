import ast
import re
from string import Formatter

import pytest

from app.games import spec_for
from app.screens.tutorial.lessons import load_tutorial
from pygame_core import GAMES
from pygame_core.errors import MESSAGES
from tests.site.devices import SITE
from wartable.bundler.features import START, Features
from wartable.bundler.languages import own_strings

LANGUAGES = own_strings(SITE)
ENGLISH = LANGUAGES["en"] | {f"error.{code}": text for code, text in MESSAGES.items()}
OTHERS = sorted(LANGUAGES.keys() - {"en"})


def shape(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}, text.count("[*]")


def test_swedish_and_dutch_are_there():
    assert {"sv", "nl"} <= set(OTHERS)


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_string_with_the_same_fields(code):
    strings = LANGUAGES[code]
    assert set(strings) ^ set(ENGLISH) == set()
    assert [key for key, text in strings.items() if shape(text) != shape(ENGLISH[key])] == []


def test_every_string_that_the_code_names_exists_and_gets_its_fields():
    wrong, checked = [], 0
    for path in (SITE / "app").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(node, ast.Call) or getattr(node.func, "id", "") not in (
                "t",
                "plural",
            ):
                continue
            if not isinstance(node.args[0], ast.Constant):
                continue
            checked += 1
            key = node.args[0].value + ".other" * (node.func.id == "plural")
            given = {keyword.arg for keyword in node.keywords}
            given |= {"count"} if node.func.id == "plural" else set()
            if key not in ENGLISH or (None not in given and not shape(ENGLISH[key])[0] <= given):
                wrong.append(f"{path.name}: {key}")
    assert checked > 200
    assert wrong == []


def test_code_names_only_strings_that_are_downloaded_with_it():
    features = Features(SITE)
    downloads = [START, *features.all]
    own = {
        name: own_strings(SITE, lambda p, name=name: features.owner(p) == name)
        for name in downloads
    }
    absent = []
    for path in (SITE / "app").rglob("*.py"):
        owner = features.owner(path.relative_to(SITE).as_posix())
        others = set(features.all) - {*features.needs.get(owner, ())}
        elsewhere = {key for name in others for key in own[name].get("en", ())}
        for key, is_prefix in re.findall(r'"(\w+\.[\w.]*)(\{)?', path.read_text("utf-8")):
            prefix = key if is_prefix else f"{key}."
            absent += [(path.name, k) for k in elsewhere if k == key or k.startswith(prefix)]
    assert "puzzle.unknown" in own["puzzles"]["en"]
    assert absent == []


def test_every_refusal_in_the_engine_has_a_message():
    sources = (
        path.read_text(encoding="utf-8") for path in (SITE.parent / "pygame_core").rglob("*.py")
    )
    raised = re.findall(r'(?:Refusal|Unreadable|Illegal|BadSetUp)\(\s*"(\w+)"', "".join(sources))
    assert set(raised) == set(MESSAGES) - {"at_line", "legal_here"}


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_is_legal_and_has_its_words(game):
    match, lessons = load_tutorial(game, spec_for(game).package)
    for lesson in lessons:
        assert lesson.say in ENGLISH
        assert not lesson.move or match.state_at(lesson.position).mover == 0
    assert match.state.scores()[0] > match.state.scores()[1]
