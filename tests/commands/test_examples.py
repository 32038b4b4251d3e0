"""The examples in the docs."""

import re

from pygame_core import read_game, write_link
from tests.helpers import TESTS
from wartable.posters.post import article, duel


def first_block(page, language):
    text = (TESTS.parent / "docs/reference" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_python_example_plays_a_game(capsys):
    names = {}
    exec(first_block("python.md", "python"), names)
    assert names["match"].state.over
    assert capsys.readouterr().out == f"Scores: {names['match'].state.scores()}\n"


def test_the_example_post_has_the_dialogs_snippets_and_the_engines_figures():
    """A poster may have been drawn by an earlier release, as in anyone's post."""
    written = (TESTS.parent / "site/examples/blog.html").read_text(encoding="utf-8")
    assert re.sub(r"&amp;poster=[\w-]+", "", written) == article(with_posters=False)
    assert written.count("&amp;poster=1-") == 4


def test_the_example_post_tells_the_duel_as_it_went():
    """What the article says in words, in its order."""
    match = duel()
    at, events = match.state_at, match.events

    def castles(position, player):
        return {name for name, owner in at(position).board().items() if owner == player}

    assert [seat.bot for seat in match.header.seats] == ["master", "veteran"]
    assert list(events[:2]) == ["roll 1 1 2 3 C C C", "fill Takahashi CC"]
    assert "Takahashi" in castles(33, 1)
    assert "Gassantoda" in castles(33, 2) & castles(34, 1)
    assert events[33] == "fill Gassantoda D"
    assert {"Kasugayama", "Edo"} <= castles(175, 2) - castles(34, 2)
    assert (at(175).scores(), len(at(175).board())) == ((15, 15), 14 - 2)
    assert "Kiyosu" in castles(175, 1)
    assert (events[175], events[177]) == ("fill Inuyama AA", "fill Inuyama D")
    assert (at(178).scores(), "Gifu" in at(178).board()) == ((15, 16), False)
    assert len(castles(178, 1)) > len(castles(178, 2))
    assert match.steps[-1].before.turn == at(175).turn + 1
    assert (at(186).dice, events[-1]) == (3, "fill Gifu D")
    assert [len(castles(len(events), player)) for player in (1, 2)] == [8, 6]
    assert list(match.state.winners()) == [0]


def test_the_example_record_is_legal_and_has_the_stated_link():
    match = read_game(first_block("formats.md", ""))
    assert match.state.dice == 3
    assert f"`{write_link(match)[1:]}`" in (TESTS.parent / "docs/reference/formats.md").read_text(
        "utf-8"
    )
