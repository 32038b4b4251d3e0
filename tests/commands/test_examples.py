"""The examples in the docs."""

import re

from pygame_core import read_game, write_link
from tests.helpers import TESTS


def first_block(page, language):
    text = (TESTS.parent / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_python_example_plays_a_game(capsys):
    names = {}
    exec(first_block("python.md", "python"), names)
    assert names["match"].state.over
    assert capsys.readouterr().out == f"Scores: {names['match'].state.scores()}\n"


def test_the_links_in_the_example_post_open():
    post = (TESTS.parent / "site/examples/blog.html").read_text(encoding="utf-8")
    games = [read_game(link).game.name for link in re.findall(r'(#\w+-g1-\w+)" title', post)]
    assert games == ["age-of-war", "to-war", "age-of-war"]


def test_the_example_record_is_legal_and_has_the_stated_link():
    match = read_game(first_block("formats.md", ""))
    assert match.state.dice == 3
    assert f"`{write_link(match)[1:]}`" in (TESTS.parent / "docs/formats.md").read_text("utf-8")
