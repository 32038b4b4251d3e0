import pytest

from tests.helpers import cases, state_after


@pytest.mark.parametrize("case", cases("replays"))
def test_a_separate_implementation_agrees(case):
    state, expected = state_after(case["record"]), case["expect"]
    assert {
        "over": state.over,
        "to_move": None if state.over else state.mover + 1,
        "legal": list(state.legal()),
        "scores": list(state.scores()),
        "winners": [seat + 1 for seat in state.winners()],
        "board": state.board(),
    } == expected | {"legal": sorted(expected["legal"])}
