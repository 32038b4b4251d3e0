import pytest

from app.views.coaching.advice import best_move_text, chance_texts, sentence
from pygame_core import GAMES
from pygame_core.mind import Assessment, Reason
from tests.helpers import new_match, play_on


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1.0, " 100% (exact)"),
        (0.0, " 0% (exact)"),
        (0.9999, ">99% (estimate)"),
        (0.0001, "<1% (estimate)"),
    ],
)
def test_a_hint_is_never_both_certain_and_an_estimate(chance, words):
    match = play_on(new_match("to-war"), events=3)
    advice = Assessment((chance, 1 - chance), ((match.state.legal()[0], chance),), exact=False)
    assert words in best_move_text(match, match.state, advice)


def test_two_chances_get_a_decimal_only_where_whole_numbers_would_look_equal():
    advice = Assessment((), (("a", 0.943), ("b", 0.941), ("c", 0.5)), exact=True)
    assert chance_texts(advice, "a", "b") == ["94.3%", "94.1%"]
    assert chance_texts(advice, "a", "c") == ["94%", "50%"]


def test_a_comparison_counts_and_uses_the_boards_words():
    line = Reason("line_leaves", {"line": "AC", "castle": "Edo", "count": 1, "odds": 17})
    assert sentence(GAMES["age-of-war"], line) == (
        "Filling archery + cavalry leaves 1 die, and Edo falls in 17 of 100 tries."
    )
    fight = Reason("tw_wins", {"route": "a1–a2", "unit": "sword", "enemy": "levy"})
    assert sentence(GAMES["to-war"], fight) == "a1–a2 defeats their Levy with your Sword."
