"""Whether what the coach says of Age of War is so, by a computation from the rules."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from pygame_core import GAMES, finish
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, CLAN_OF, FACES, dice_for
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar, lines_of
from tests.teaching.wording import near

GAME = GAMES["age-of-war"]


@cache
def rolls(dice):
    hands = ["".join(hand) for hand in combinations_with_replacement(FACES, dice)]
    orders = (factorial(dice) / prod(map(factorial, Counter(h).values())) for h in hands)
    return [(hand, count / 6**dice) for hand, count in zip(hands, orders, strict=True)]


@cache
def uses(line, dice):
    return [len(dice_for(line, hand)) for hand, _ in rolls(dice)]


@cache
def brute_odds(lines, dice):
    """Goes through every roll."""
    if not lines or not dice:
        return float(not lines)
    best = [brute_odds(lines, dice - 1)] * len(rolls(dice))
    for place, line in enumerate(lines):
        rest = lines[:place] + lines[place + 1 :]
        after = [0] + [brute_odds(rest, dice - used) for used in range(1, dice + 1)]
        best = [max(odds, after[used]) for odds, used in zip(best, uses(line, dice), strict=True)]
    return sum(odds * weight for odds, (_, weight) in zip(best, rolls(dice), strict=True))


def odds_and_dice(state, move, castle):
    after = state.apply(move)
    if after.turn != state.turn:
        return float(after.owners[castle] == state.mover), None
    return brute_odds(after.open_lines(castle), after.dice), after.dice


@lru_cache(maxsize=64)
def chance_after(start, event):
    """The mover's, once a whole turn has ended so."""
    seat, after = start.mover, start.apply(event)
    if after.over or start.players == 2:
        return finish(GAME.mind().assess(after)).chances[seat]
    return dict(finish(GAME.mind().assess(start)).shortcuts)[event]


@lru_cache(maxsize=16)
def brute_takes(start, dice):
    """How often each castle falls, when so many dice are rolled for whichever is worth most."""
    if not dice:
        return Counter()
    failed = chance_after(start, "failed")
    gains = {
        CASTLE_INDEX[event.split()[1]]: chance_after(start, event) - failed
        for event in start.shortcuts()[1:]
    }
    dropped = brute_takes(start, dice - 1)
    waiting = sum(gains[castle] * odds for castle, odds in dropped.items())
    best = [(waiting, dropped)] * len(rolls(dice))
    for castle, gain in gains.items():
        lines = lines_of(start.owners, castle)
        for place, line in enumerate(lines if gain > 0 else ()):
            rest = lines[:place] + lines[place + 1 :]
            after = [0] + [brute_odds(rest, dice - used) for used in range(1, dice + 1)]
            for roll, used in enumerate(uses(line, dice)):
                if gain * after[used] > best[roll][0]:
                    best[roll] = gain * after[used], {castle: after[used]}
    takes = Counter()
    for (_, outcome), (_, weight) in zip(best, rolls(dice), strict=True):
        for castle, odds in outcome.items():
            takes[castle] += weight * odds
    return takes


def castle_of(move):
    return None if move == "drop" else CASTLE_INDEX[move.split()[1]]


def check_draws(state, advice):
    if advice.exact:
        level = {move for move in state.legal() if len(state.apply(move).winners()) == 2}
        assert dict(advice.draws) == dict.fromkeys(level, 1), state


def check_reason(state, move, reason):
    (code, f), seat, after = reason, state.mover, state.apply(move)
    start = AgeOfWar(state.players, state.owners, seat)
    castle = state.target if move == "drop" else castle_of(move)
    fills = {m: odds_and_dice(state, m, castle_of(m))[0] for m in state.legal() if m != "drop"}

    def taken(castle=castle):
        return start.apply(f"took {CASTLES[castle].name}")

    def held(state, who):
        return sum(state.owners[other] == who for other in CLAN_OF[castle].castles)

    def loses(castle):
        return taken(castle).over and seat not in taken(castle).winners()

    if castle is not None:
        clan, odds = CLAN_OF[castle], odds_and_dice(state, move, castle)[0]
        assert (f.get("castle", CASTLES[castle].name), f.get("clan", clan.name)) == (
            CASTLES[castle].name,
            clan.name,
        )
        assert "odds" not in f or near(f["odds"], odds)
    claims = {
        "win": lambda: taken().winners() == (seat,),
        "shares_win": lambda: seat in after.winners() and len(after.winners()) > 1,
        "end": lambda: after.over,
        "unite": lambda: held(taken(), seat) == len(clan.castles),
        "block": lambda: any(
            held(state, who) == len(clan.castles) - 1 for who in range(state.players) if who != seat
        ),
        "steal": lambda: state.owners[castle] != CENTRE,
        "take": lambda: odds > 0,
        "build": lambda: held(state, seat) > 0,
        "best_odds": lambda: odds > max(fills.values()) - 1e-6,
        "best_line": lambda: odds > max(fills.values()) - 1e-6,
        "nothing_fits": lambda: not fills,
        "fills_fall_short": lambda: not any(fills.values()),
        "ending_loses": lambda: all(loses(castle_of(m)) for m in fills if move in ("drop", m)),
        "stays_open": lambda: (
            (after.turn, after.target, after.dice) == (state.turn, None, f["dice"])
        ),
        "keeps_dice": lambda: all(
            state.apply(m).turn > state.turn or state.apply(m).dice <= after.dice for m in fills
        ),
        "prolongs": lambda: state.owners[castle] == CENTRE and not after.over,
        "holds_back": lambda: after.owners == state.owners,
        "passes": lambda: after.turn > state.turn and after.owners == state.owners,
    }
    if code.removesuffix("s") in ("win", "end", "unite", "block", "steal", "take"):
        assert after.owners[castle] == seat
        code = code.removesuffix("s")
    assert claims[code.removeprefix("may_")](), (state, move, reason)


def check_comparison(state, advice, better, worse, reasons):
    for reason in reasons:
        assert is_true(state, (better, worse), *reason), (state, better, worse, reason)
    if advice.cost(worse) - advice.cost(better) > 0.02:
        assert speaks_for_the_better(state, better, worse, reasons), (state, better, worse, reasons)


def speaks_for_the_better(state, better, worse, reasons):
    """By its odds, by what its castle brings, or by the harm in the other's."""

    def odds(code, fields):
        return 100 if code in ("falls_now", "line_takes") else fields.get("odds", 0)

    def favours(code, f):
        about = CASTLE_INDEX.get(f.get("castle"))
        if code in ("ends_lost", "ends_shared", "hastens", "prize"):
            return about == castle_of(worse) and f.get("chance", 0) <= f.get("failed", 0)
        if code in ("ends_won", "unites", "blocks", "builds", "steals"):
            return about == castle_of(better) != castle_of(worse)
        return code in ("stolen", "safer") or f.get("chance", 0) > f.get("other_chance", 100)

    return odds(*reasons[0]) > odds(*reasons[1]) or any(favours(*why) for why in reasons[2:])


def is_true(state, moves, code, f):
    seat, start = state.mover, AgeOfWar(state.players, state.owners, state.mover)

    def worth(name):
        """Of a castle, or on average of the one that a drop brings."""
        if name:
            return chance_after(start, f"took {name}")
        takes = brute_takes(start, state.dice - 1)
        return sum(odds * worth(CASTLES[c].name) for c, odds in takes.items()) / takes.total()

    def theft(name):
        after, castle = start.apply(f"took {name}"), CASTLE_INDEX[name]
        assert f"took {name}" in after.shortcuts()
        return brute_odds(lines_of(after.owners, castle), 7)

    if "other_odds" in f:
        assert near(f["other_odds"], theft(f["other"]))
        return code == "stolen" or near(f["odds"], theft(f["castle"]))
    if code == "rare_line":
        once = sum(weight for hand, weight in rolls(f["count"]) if dice_for(f["line"], hand))
        return near(f["odds"], once) and moves[0].endswith(f" {f['line']}")
    if code in ("drop_passes", "drop_idles"):
        after = state.apply("drop")
        return (
            "drop" in moves and after.target is None and (after.mover == seat) == ("idles" in code)
        )
    if code == "drop_waits":
        takes = brute_takes(start, f["dice"])
        # Between castles of equal worth, either choice is best play.
        commonest = CASTLES[takes.most_common(1)[0][0]].name
        alike = [c for c in takes if worth(CASTLES[c].name) == worth(f["castle"])]
        is_commonest = sum(takes[c] for c in alike) > takes[CASTLE_INDEX[commonest]] - 1e-6
        return f["dice"] == state.dice - 1 and near(f["odds"], takes.total()) and is_commonest
    if code.startswith("worth"):
        assert [CASTLE_INDEX.get(f.get(key)) for key in ("castle", "other")] == [
            *map(castle_of, moves)
        ]
        return near(f["chance"], worth(f.get("castle"))) and near(
            f["other_chance"], worth(f.get("other"))
        )
    if code == "prize":
        return near(f["chance"], worth(f["castle"])) and near(
            f["failed"], chance_after(start, "failed")
        )
    if code == "close":
        chances = dict(finish(GAME.mind().assess(state)).moves)
        return abs(chances[moves[0]] - chances[moves[1]]) < 0.015
    name, castle = f["castle"], CASTLE_INDEX[f["castle"]]
    taken, clan = start.apply(f"took {name}"), CLAN_OF[castle]
    changes = [new - old for old, new in zip(state.scores(), taken.scores(), strict=True)]
    if code.startswith(("falls", "line_", "drop_")):
        prefix = "drop" if code.startswith("drop") else f"fill {name} "
        (move,) = (
            m
            for m in moves
            if m.startswith(prefix) and ("line" not in f or m == prefix + f["line"])
        )
        odds, dice = odds_and_dice(state, move, castle)
        count = changes[seat] if code.startswith("falls") else dice
        assert (f.get("count", count), f.get("dice", dice)) == (count, dice)
        return near(f["odds"], odds) if "odds" in f else odds == (not code.endswith("fails"))
    if code.startswith("ends"):
        winners = taken.winners()
        result = "lost" if seat not in winners else "won" if len(winners) == 1 else "shared"
        return taken.over and code == f"ends_{result}"
    assert (f.get("clan", clan.name), f.get("points", clan.points)) == (clan.name, clan.points)
    before, after = (Counter(s.owners[c] for c in clan.castles) for s in (state, taken))
    size, behind = len(clan.castles), state.scores()[seat] < max(state.scores())
    return {
        "hastens": behind and f.get("count") == taken.owners.count(CENTRE),
        "unites": after[seat] == size and f"took {name}" not in taken.shortcuts(),
        "builds": after[seat] == size - 1,
        "blocks": any(n == size - 1 for who, n in before.items() if who not in (seat, CENTRE)),
        "steals": -min(changes) == f.get("count"),
    }[code]
