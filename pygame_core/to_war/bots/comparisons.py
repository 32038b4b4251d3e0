"""What sets two marches apart. The sentences are under `comparison` in the language files."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame_core.mind import Assessment, Reason, Thinking
from pygame_core.teacher import per_cent
from pygame_core.to_war.bots import endgame, replies
from pygame_core.to_war.bots.mind import MIND
from pygame_core.to_war.field import CELLS, FIRST_ROW
from pygame_core.to_war.rules import Path, ToWar, path_of, spell_route

_MOST_MERITS = 2


class _March(NamedTuple):
    before: ToWar
    path: Path
    after: ToWar

    @property
    def seat(self) -> int:
        return self.before.mover

    @property
    def replies(self) -> int:
        """How many cards the enemy may draw from."""
        return len(self.after.reserves[1 - self.seat])

    @property
    def gain(self) -> int:
        """In units, against the enemy's."""
        return {"wins": 1, "loses": -1}.get(self.before.outcome(self.path).result, 0)

    @property
    def allows(self) -> bool:
        return replies.can_break_through(self.after, 1 - self.seat)

    @property
    def threatens(self) -> bool:
        return replies.can_break_through(self.after, self.seat)

    def say(self, code: str, **fields: str | int) -> Reason:
        return Reason(code, {"route": spell_route(self.path), **fields})

    def column(self, seat: int) -> str:
        return CELLS[self.after.breakthroughs(seat)[0]][0]


def compare(
    state: ToWar, advice: Assessment, better: str, worse: str
) -> Thinking[tuple[Reason, ...]]:
    """What decides the game, if anything does; else each fight, and what speaks for the better."""
    first, second = (_March(state, path_of(move), state.apply(move)) for move in (better, worse))
    if first.after.over or second.after.over or first.allows or second.allows:
        return _at_once(first), _at_once(second)
    if sum(map(len, state.reserves)) == 1:
        return (yield from _last_count(first)), (yield from _last_count(second))
    fights = [_fight(first), _fight(second)]
    if (
        state.outcome(first.path) == state.outcome(second.path)
        and first.path[-1] == second.path[-1]
    ):
        fights[1] = second.say("tw_same", cell=CELLS[second.path[-1]])
    merits = yield from _threats(first, second)
    chance, other = (per_cent(dict(advice.moves)[move]) for move in (better, worse))
    if advice.exact and chance > other and state.turn >= endgame.FIRST_TURN - 1:
        threat = [why for why in merits if why.fields["route"] == spell_route(first.path)]
        result, refutation = _result(first, advice, better), (yield from _refutation(first, second))
        return fights[0], *threat, result, fights[1], *refutation
    if not merits and chance == other:
        merits = [Reason("tw_close", {})]
    if not merits:
        merits += yield from _exposed(first, second)
        merits += [*_prize(first, second), *_sacrifice(first, second), *_ground(first, second)]
        merits += yield from _aims(first, second)
    if not merits:
        merits = yield from _marcher_exposed(first, second)
    if not merits and first.gain <= second.gain:
        merits = [*_ranks(first, second), Reason("tw_deep", {"chance": chance, "other": other})]
    # Each march is named once, and what follows from it comes straight after.
    routes = [fight.fields["route"] for fight in fights] + [None]
    said = [*fights, *merits[:_MOST_MERITS]]
    if _must_lose(first):
        said.append(Reason("tw_must_lose", {}))
    return tuple(sorted(said, key=lambda why: routes.index(why.fields.get("route"))))


def _must_lose(march: _March) -> bool:
    state = march.before
    return march.gain < 0 and all(state.outcome(path).result == "loses" for path in state.paths())


def _at_once(march: _March) -> Reason:
    after, seat = march.after, march.seat
    if after.broke_through:
        return march.say("tw_breaks")
    if after.over:
        return march.say("tw_ends", **_count(after, march))
    if march.allows:
        return march.say("tw_allows", column=march.column(1 - seat))
    if threats := march.before.breakthroughs(1 - seat):
        return march.say("tw_stops", column=CELLS[threats[0]][0])
    return _fight(march)


def _last_count(march: _March) -> Thinking[Reason]:
    return march.say("tw_last_count", **_count((yield from replies.best_end(march.after)), march))


def _count(end: ToWar, march: _March) -> dict[str, int]:
    return {"own": end.scores()[march.seat], "other": end.scores()[1 - march.seat]}


def _result(march: _March, advice: Assessment, move: str) -> Reason:
    """Of a solved march that does not always lose. The enemy has two cards at most."""
    chance, draw = dict(advice.moves)[move], advice.odds_of_draw(move)
    if chance == 1 or draw == 1:
        return march.say("tw_sure_draw" if draw else "tw_sure_win")
    if not draw:
        return march.say("tw_win_or_loss")
    return march.say("tw_win_or_draw" if chance > draw else "tw_draw_or_loss")


def _refutation(first: _March, second: _March) -> Thinking[list[Reason]]:
    """The enemy's card and reply that make the worse march worse, and how the game then ends."""
    options = []
    for (spared, _), (drawn, _) in zip(
        replies.draws(first.after), replies.draws(second.after), strict=True
    ):
        without = yield from MIND.choose(spared, 0)
        advice = yield from MIND.choose(drawn, 0)
        options.append((advice.moves[0][1] - without.moves[0][1], drawn, advice.best))
    _, drawn, reply = max(options, key=lambda option: option[0])
    assert drawn.drawn
    said = [second.say("tw_draws", enemy=drawn.drawn.called)] if options[1:] else []
    path = path_of(reply)
    result, marcher, defender = drawn.outcome(path)
    if defender is None:
        said.append(second.say("tw_reply_holds", reply=spell_route(path)))
    elif result == "loses":
        said.append(second.say("tw_reply_loses", reply=spell_route(path), enemy=marcher.called))
    else:
        said.append(second.say(f"tw_reply_{result}", reply=spell_route(path), unit=defender.called))
    end = yield from replies.best_end(drawn.apply(reply))
    if end.broke_through:
        return [*said, second.say("tw_then_through")]
    return [*said, second.say("tw_then_count", **_count(end, second))]


def _fight(march: _March) -> Reason:
    (result, marcher, defender), cell = march.before.outcome(march.path), CELLS[march.path[-1]]
    if defender is None:
        return march.say("tw_holds", unit=marcher.called, cell=cell)
    code = {"wins": "tw_wins", "loses": "tw_loses", "ties": "tw_ties"}[result]
    return march.say(code, unit=marcher.called, enemy=defender.called)


def _threats(first: _March, second: _March) -> Thinking[list[Reason]]:
    said = []
    if first.threatens:
        cards = yield from replies.parries(first.after)
        if not second.threatens or cards < (yield from replies.parries(second.after)):
            column, total = first.column(first.seat), first.replies
            if not cards:
                return [first.say("tw_unstoppable", column=column)]
            if cards < total:
                said.append(first.say("tw_hard_threat", column=column, cards=cards, total=total))
            else:
                said.append(first.say("tw_threat", column=column))
    if danger := (yield from replies.winning_threats(second.after)):
        own = yield from replies.winning_threats(first.after)
        if own is not None and own < danger:
            if danger == second.replies:
                said.append(second.say("tw_lost"))
            else:
                said.append(second.say("tw_may_lose", cards=danger, total=second.replies))
    return said


def _strength(state: ToWar, cell: int) -> int:
    piece = state.field[cell]
    return piece.unit.attack + piece.unit.counter if piece else 0


def _attacks(state: ToWar) -> Thinking[list[tuple[int, int, int]]]:
    """The mover's winning attacks, richest first: (worth over all cards, cards, cell)."""
    victims = yield from replies.victims(state)
    attacks = ((cards * _strength(state, cell), cards, cell) for cell, cards in victims.items())
    return sorted(attacks, reverse=True)


def _only_in(
    attacks: list[tuple[int, int, int]], others: list[tuple[int, int, int]]
) -> list[tuple[int, int, int]]:
    """If the first attacks are the richer, those on cells that the others do not reach."""
    if [worth for worth, _, _ in attacks] <= [worth for worth, _, _ in others]:
        return []
    return [attack for attack in attacks if attack[-1] not in {cell for _, _, cell in others}]


def _unit_on(state: ToWar, cell: int) -> str:
    piece = state.field[cell]
    return piece.unit.called if piece else ""


def _exposed(first: _March, second: _March) -> Thinking[list[Reason]]:
    own_risk = yield from _attacks(first.after)
    attacks = _only_in((yield from _attacks(second.after)), own_risk)
    for _, cards, cell in attacks:
        if (yield from replies.can_afford_attack(second.after, cell)):
            said = [_hangs(second, cell, cards)]
            return said if own_risk else [*said, first.say("tw_safe")]
    return []


def _hangs(march: _March, cell: int, cards: int) -> Reason:
    unit, values = _unit_on(march.after, cell), _values(march.after, cell)
    fields = {"unit": unit, "values": values, "cell": CELLS[cell]}
    if cards == march.replies:
        return march.say("tw_hangs", **fields)
    return march.say("tw_may_hang", **fields, cards=cards, total=march.replies)


def _marcher_exposed(first: _March, second: _March) -> Thinking[list[Reason]]:
    """Where only the worse march ends on a cell that the enemy can take at once."""
    cell, other = first.path[-1], second.path[-1]
    cards = (yield from replies.victims(second.after))[other]
    own = first.after.field[cell]
    if not (cards and own and own.seat == first.seat):
        return []
    if (yield from replies.victims(first.after))[cell]:
        return []
    if not (yield from replies.can_afford_attack(second.after, other)):
        return []
    return [first.say("tw_stands", cell=CELLS[cell]), _hangs(second, other, cards)]


def _values(state: ToWar, cell: int) -> str:
    piece = state.field[cell]
    return f"{piece.unit.attack}/{piece.unit.counter}" if piece else ""


def _prize(first: _March, second: _March) -> Iterator[Reason]:
    state, cell, other = first.before, first.path[-1], second.path[-1]
    if first.gain == second.gain == 1 and _strength(state, cell) > _strength(state, other):
        values = {"values": _values(state, cell), "other": _values(state, other)}
        yield Reason("tw_prize", {"enemy": _unit_on(state, cell), **values})


def _sacrifice(first: _March, second: _March) -> Iterator[Reason]:
    """Where both marches cost a unit, and the better a weaker one."""
    ends = [march.before.outcome(march.path) for march in (first, second)]
    if all(end.result in ("loses", "ties") for end in ends):
        unit, other = (end.marcher for end in ends)
        if unit.attack + unit.counter < other.attack + other.counter:
            values, others = (f"{each.attack}/{each.counter}" for each in (unit, other))
            yield Reason("tw_cheaper", {"unit": unit.called, "values": values, "other": others})


def _ranks(first: _March, second: _March) -> Iterator[Reason]:
    """The foremost cell on which the better march leaves a stronger unit of its own."""
    seat = first.seat
    for cell in range(len(CELLS))[:: 1 if seat else -1]:
        own, other = first.after.field[cell], second.after.field[cell]
        if not own or own.seat != seat or (other and other.seat != seat):
            continue
        if _strength(first.after, cell) > _strength(second.after, cell):
            name, values = own.unit.called, _values(second.after, cell)
            if other:
                yield first.say(
                    "tw_stronger",
                    unit=name,
                    cell=CELLS[cell],
                    values=_values(first.after, cell),
                    other=values,
                )
            else:
                yield first.say("tw_fills", unit=name, cell=CELLS[cell])
            return


def _ground(first: _March, second: _March) -> Iterator[Reason]:
    seat = first.seat

    def held(march: _March, owner: int, row: int) -> list[int]:
        return [c for c in FIRST_ROW[row] if (own := march.after.field[c]) and own.seat == owner]

    if (theirs := held(second, 1 - seat, seat)) and not held(first, 1 - seat, seat):
        yield second.say("tw_intruder", cell=CELLS[theirs[0]])
    if (ours := held(first, seat, 1 - seat)) and not held(second, seat, 1 - seat):
        yield first.say("tw_foothold", cell=CELLS[ours[0]])


def _aims(first: _March, second: _March) -> Thinking[list[Reason]]:
    """What the mover could defeat in its next turn, if the enemy let it."""
    if not first.after.reserves[first.seat]:
        return []
    own = yield from _attacks(first.after._replace(mover=first.seat))
    other = yield from _attacks(second.after._replace(mover=first.seat))
    for _, _, cell in _only_in(own, other):
        # A threat is no merit if the other march fells that unit at once.
        if second.after.field[cell] == first.after.field[cell]:
            return [first.say("tw_aims", enemy=_unit_on(first.after, cell), cell=CELLS[cell])]
    return []
