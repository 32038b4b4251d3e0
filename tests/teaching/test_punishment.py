"""The reply that Why? plays out is legal, and does what the sentences beside it say."""

from collections import Counter

from app.features.why.walkthrough import frames
from app.games.to_war.why import punishment
from pygame_core import GAMES, finish, read_game
from pygame_core.mind import Assessment
from pygame_core.state import shares
from pygame_core.to_war.bots.comparisons import compare
from pygame_core.to_war.bots.replies import can_break_through
from tests.helpers import new_match, play_on
from tests.teaching.test_to_war_teacher import pairs, solved_pairs
from tests.teaching.to_war_claims import own_results


def played_out(state, advice, better, worse):
    """What is said of the worse march, and the steps from it on. An illegal event raises."""
    said = finish(compare(state, advice, better, worse))
    reply = finish(punishment(state, better, worse, said))
    route = "–".join(worse.split()[1:])
    claims = {code: fields for code, fields in said if fields.get("route") == route}
    return claims, frames(state, worse, reply)[-1].steps


def is_shown(code, fields, steps):
    """None for a sentence that says nothing of the enemy's reply."""
    seat, end = steps[0].before.mover, steps[-1].after
    if code in ("tw_allows", "tw_lost", "tw_may_lose", "tw_then_through"):
        is_at_once = len(steps) == 3 and steps[2].event[-2] == fields.get("column")
        is_lost = end.broke_through and end.winners() == (1 - seat,)
        return is_lost and (code != "tw_allows" or is_at_once)
    if code in ("tw_hangs", "tw_may_hang"):
        is_safe = not can_break_through(steps[2].after, seat)
        return is_safe and steps[2].after.board()[fields["cell"]][0] == 2 - seat
    if code in ("tw_last_count", "tw_then_count"):
        counts = end.scores()[seat], end.scores()[1 - seat]
        return end.over and counts == (fields["own"], fields["other"])
    if code == "tw_draws":
        return steps[1].after.drawn.called == fields["enemy"]
    if code.startswith("tw_reply_"):
        return steps[2].event.split()[1:] == fields["reply"].split("–")
    return None


def test_the_board_shows_what_the_words_say(battle):
    shown, cases = Counter(), [*solved_pairs()]
    lessons = GAMES["to-war"].teacher().lessons
    examples = [(read_game(each.record).state, (each.better, each.worse)) for each in lessons]
    opening = play_on(new_match("to-war", 1), 1, bot="novice").copy(9).state
    examples.append((opening, ("march b4 c4", "march a4 a3 a2 a1")))
    for state, pair in examples + [*pairs(battle)][::15]:
        advice = Assessment((), tuple(zip(pair, (0.6, 0.4), strict=True)), False)
        cases.append((state, advice, pair))
    for state, advice, pair in cases:
        claims, steps = played_out(state, advice, *pair)
        assert steps[0].after.over or len(steps) >= 3
        for code, fields in claims.items():
            verdict = is_shown(code, fields, steps)
            assert verdict is not False, (state, pair, code)
            shown[code] += bool(verdict)
    kinds = "allows lost may_lose hangs may_hang last_count then_count then_through draws"
    kinds += " reply_holds reply_wins reply_ties reply_loses"
    assert [kind for kind in kinds.split() if not shown[f"tw_{kind}"]] == []


def test_a_unit_is_not_called_exposed_if_taking_it_loses_at_once():
    state = play_on(new_match("to-war", 0), 0, bot="novice").state_at(7)
    pair = "march c1 b1 a2 a3 b3", "march a1 a2 a3 a4"
    advice = Assessment((), tuple(zip(pair, (0.9, 0.84), strict=True)), False)
    claims, steps = played_out(state, advice, *pair)
    assert claims.get("tw_hangs", {}).get("cell") != "c1"
    assert not can_break_through(steps[2].after, state.mover)


def test_a_solved_position_is_played_to_an_end_that_falls_short_of_the_better_march():
    for state, advice, (better, worse) in solved_pairs():
        end = played_out(state, advice, better, worse)[1][-1].after
        assert end.over
        result = shares(end)[state.mover]
        assert result in own_results(state, worse) and result < max(own_results(state, better))
