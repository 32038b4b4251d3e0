"""Whether what the coach says of To War! is so, found by playing out the legal events."""

from functools import lru_cache
from math import inf

from pygame_core.state import shares
from pygame_core.to_war.field import CELL_INDEX
from tests.teaching.wording import near

DECISIVE = {
    "tw_breaks",
    "tw_ends",
    "tw_allows",
    "tw_last_count",
    "tw_then_count",
    "tw_then_through",
}
"""One of these must say how a solved march falls short."""


@lru_cache(maxsize=64)
def replies(state):
    """For each card in the reserve, every position that it can lead to."""
    draws = {card: state.apply(f"draw {card.name}") for card in set(state.reserves[state.mover])}
    ends = {card: [drawn.apply(move) for move in drawn.legal()] for card, drawn in draws.items()}
    return [ends[card] for card in state.reserves[state.mover]]


def breaks(state, seat):
    """The columns in which a player would break through, if it were their turn."""
    row = "1" if seat else "4"
    arrived = any(cell[1] == row and who == seat + 1 for cell, (who, _) in state.board().items())
    if state.over or not state.reserves[seat] or not arrived:
        return set()
    drawn = state._replace(mover=seat, drawn=None).apply(f"draw {state.reserves[seat][0].name}")
    return {move[-2] for move in drawn.legal() if drawn.apply(move).broke_through}


def parries(state):
    return sum(any(not breaks(end, 1 - state.mover) for end in ends) for ends in replies(state))


def defeats(state, cell):
    """With how many cards the mover can take a cell from the enemy."""
    own = state.mover + 1
    assert state.board()[cell][0] != own
    return sum(any(end.board().get(cell, [0])[0] == own for end in e) for e in replies(state))


def values(state, cell):
    unit = state.field[CELL_INDEX[cell]].unit
    return f"{unit.attack}/{unit.counter}"


def lead(end, seat):
    if end.broke_through:
        return inf if end.winners() == (seat,) else -inf
    return end.scores()[seat] - end.scores()[1 - seat]


def widest_lead(state, seat):
    """With best play by both, when each has one card at most."""
    if state.over:
        return lead(state, seat)
    (ends,) = replies(state)
    return (max if state.mover == seat else min)(widest_lead(end, seat) for end in ends)


@lru_cache(maxsize=1 << 12)
def results(state):
    """Before a draw in the last three turns: the mover's share of the win with each card."""

    def best(card):
        drawn, found = state.apply(f"draw {card.name}"), 0
        for move in drawn.legal():
            end = drawn.apply(move)
            found = max(found, shares(end)[state.mover] if end.over else 1 - results(end)[0])
            if found == 1:
                break
        return found

    by_card = {card: best(card) for card in set(state.reserves[state.mover])}
    return [by_card[card] for card in state.reserves[state.mover]]


def own_results(state, move):
    after = state.apply(move)
    return [shares(after)[state.mover]] if after.over else [1 - each for each in results(after)]


def check_draws(state, advice):
    """The exact chances of the last four turns, and how much of each is a draw."""
    if advice.exact and state.turn >= 19:
        for move, chance in advice.moves:
            found = own_results(state, move)
            told = chance, advice.odds_of_draw(move)
            assert told == (sum(found) / len(found), found.count(0.5) / len(found)), (state, move)


def losses(before, after, seat):
    """The units that fell: this player's, and the other's."""
    return [
        [u.name for u in after.discards[s][len(before.discards[s]) :]] for s in (seat, 1 - seat)
    ]


def check_reason(state, move, reason):
    (code, f), seat, after = reason, state.mover, state.apply(move)
    lost, last, board = losses(state, after, seat), move[-2:], after.board()
    assert f.get("cell", last) == last
    if code.startswith("tw_ends"):
        word = {1: "ahead", 0.5: "level", 0: "behind"}[shares(after)[seat]]
        counts = after.scores()[seat], after.scores()[1 - seat]
        assert after.over and code == f"tw_ends_{word}" and counts == (f["own"], f["other"])
        return
    unit, column = f.get("unit"), f.get("column")
    assert {
        "breaks_through": after.broke_through and column == last[0],
        "allows": column in breaks(after, 1 - seat),
        "stops": column in breaks(state, 1 - seat) and not breaks(after, 1 - seat),
        "threatens": column in breaks(after, seat),
        "defeats": lost == [[], [unit]],
        "trades": lost[0] and lost[1] == [unit],
        "gives_up": lost == [[unit], []] and len(move.split()) > 2,
        "spends": lost == [[unit], []] and board == state.board(),
        "guards": last not in state.board() and board.get(last) == [seat + 1, unit],
        "advances": lost == [[], []] and board.get(last) == [seat + 1, unit],
    }[code.removeprefix("tw_")], (state, move, reason)


def check_comparison(state, advice, better, worse, reasons):
    chances = {move: dict(advice.moves)[move] for move in (better, worse)}
    told = {}
    for code, fields in reasons:
        assert is_true(state, chances, code, fields, told), (state, chances, code, reasons)
        told[code] = fields
    if advice.exact and advice.cost(worse) > advice.cost(better) and state.turn >= 19:
        assert told.keys() & DECISIVE, (state, chances, reasons)


def is_true(state, chances, code, f, earlier):
    """`earlier` has the fields of the sentences before this one."""
    seat, (better, worse) = state.mover, chances
    move = "march " + f["route"].replace("–", " ") if "route" in f else better
    (rival,) = set(chances) - {move}
    after, other = state.apply(move), state.apply(rival)
    board, own, enemy = after.board(), seat + 1, 2 - seat
    lost = losses(state, after, seat)
    total, cell = len(after.reserves[1 - seat]), f.get("cell")
    assert f.get("total", total) == total

    def winning_threats():
        return sum(
            any(breaks(e, 1 - seat) and not parries(e) for e in ends) for ends in replies(after)
        )

    def final_counts():
        counts = [(end.scores()[seat], end.scores()[1 - seat]) for end in replies(after)[0]]
        return [pair for pair in counts if pair[0] - pair[1] == min(a - b for a, b in counts)]

    def threat(cards):
        return f["column"] in breaks(after, seat) and parries(after) == cards

    def exposed(cards):
        is_named = board[cell] == [own, f["unit"]] and f["values"] == values(after, cell)
        is_spared = other.board().get(cell, [0])[0] != own or not defeats(other, cell)
        return is_named and is_spared and defeats(after, cell) == cards

    def cheaper():
        units = [end.discards[seat][len(state.discards[seat])] for end in (after, other)]
        cheap, dear = ((unit.attack, unit.counter) for unit in units)
        told = [tuple(map(int, f[key].split("/"))) for key in ("values", "other")]
        return lost[0] == [f["unit"]] and told == [cheap, dear] and sum(cheap) < sum(dear)

    def always_loses():
        ends = [state.apply(march).discards for march in state.legal()]
        before = state.discards
        return all(e[seat] != before[seat] and e[1 - seat] == before[1 - seat] for e in ends)

    def aims():
        cards = defeats(after._replace(mover=seat), cell)
        is_news = other.board().get(cell) == board[cell] == [enemy, f["enemy"]]
        is_news = is_news and not defeats(other._replace(mover=seat), cell)
        return is_news and cards == len(after.reserves[seat])

    def supposed():
        """The enemy's card, as its place in the reserve."""
        names = [card.name for card in after.reserves[1 - seat]]
        (name,) = {earlier["tw_draws"]["enemy"]} if "tw_draws" in earlier else set(names)
        return names.index(name), after.apply(f"draw {name}")

    def answered(fields):
        return supposed()[1].apply("march " + fields["reply"].replace("–", " "))

    def refutes():
        """The reply is the best one, and leaves less than the better march does with that card."""
        place, end = supposed()[0], answered(f)
        result = shares(end)[seat] if end.over else results(end)[0]
        return result == own_results(state, move)[place] < own_results(state, rival)[place]

    def reply_fells():
        return losses(after, answered(f), seat)

    def lead_after_reply():
        return widest_lead(answered(next(e for e in earlier.values() if "reply" in e)), seat)

    def counts_after_reply():
        ends = [answered(next(e for e in earlier.values() if "reply" in e))]
        while not all(end.over for end in ends):
            ends = [e for end in ends if not end.over for e in replies(end)[0]]
        return {(end.scores()[seat], end.scores()[1 - seat]) for end in ends}

    def last(march):
        return state.board().get(march[-2:])

    return {
        "breaks": lambda: after.broke_through and after.winners() == (seat,),
        "ends": lambda: (
            after.over and after.scores()[:: -1 if seat else 1] == (f["own"], f["other"])
        ),
        "last_count": lambda: (f["own"], f["other"]) in final_counts(),
        "allows": lambda: f["column"] in breaks(after, 1 - seat),
        "stops": lambda: f["column"] in breaks(state, 1 - seat) and not breaks(after, 1 - seat),
        "holds": lambda: lost == [[], []] and board[cell] == [own, f["unit"]],
        "wins": lambda: lost == [[], [f["enemy"]]] and board[move[-2:]] == [own, f["unit"]],
        "loses": lambda: lost == [[f["unit"]], []] and last(move) == [enemy, f["enemy"]],
        "ties": lambda: lost == [[f["unit"]], [f["enemy"]]],
        "same": lambda: after.discards == other.discards and move[-2:] == rival[-2:] == cell,
        "unstoppable": lambda: threat(0),
        "hard_threat": lambda: threat(f["cards"]),
        "threat": lambda: threat(total),
        "lost": lambda: winning_threats() == total,
        "may_lose": lambda: winning_threats() == f["cards"],
        "hangs": lambda: exposed(total),
        "may_hang": lambda: exposed(f["cards"]),
        "safe": lambda: not any(defeats(after, c) for c in board if board[c][0] == own),
        "stands": lambda: cell == move[-2:] and not defeats(after, cell),
        "cheaper": cheaper,
        "must_lose": always_loses,
        "intruder": lambda: board[cell][0] == enemy and cell[1] == "14"[seat],
        "foothold": lambda: board[cell][0] == own and cell[1] == "41"[seat],
        "aims": aims,
        "sure_win": lambda: set(own_results(state, move)) == {1},
        "sure_draw": lambda: set(own_results(state, move)) == {0.5},
        "win_or_loss": lambda: sorted(own_results(state, move)) == [0, 1],
        "win_or_draw": lambda: sorted(own_results(state, move)) == [0.5, 1],
        "draw_or_loss": lambda: sorted(own_results(state, move)) == [0, 0.5],
        "draws": lambda: f["enemy"] in [card.name for card in after.reserves[1 - seat]],
        "reply_holds": lambda: refutes() and reply_fells() == [[], []],
        "reply_wins": lambda: refutes() and reply_fells() == [[f["unit"]], []],
        "reply_ties": lambda: refutes() and reply_fells()[0] == [f["unit"]] and reply_fells()[1],
        "reply_loses": lambda: refutes() and reply_fells() == [[], [f["enemy"]]],
        "then_through": lambda: lead_after_reply() == -inf,
        "then_count": lambda: (
            lead_after_reply() == f["own"] - f["other"]
            and (f["own"], f["other"]) in counts_after_reply()
        ),
        "prize": lambda: (
            lost[1] == [f["enemy"]]
            and [f["values"], f["other"]] == [values(state, m[-2:]) for m in chances]
        ),
        "stronger": lambda: (
            board[cell] == [own, f["unit"]]
            and [f["values"], f["other"]] == [values(s, cell) for s in (after, other)]
        ),
        "fills": lambda: board[cell] == [own, f["unit"]] and cell not in other.board(),
        "deep": lambda: near(f["chance"], chances[better]) and near(f["other"], chances[worse]),
        "close": lambda: abs(chances[better] - chances[worse]) < 0.015,
    }[code.removeprefix("tw_")]()
