"""Show each decision's cost and each roll's luck."""

import argparse
import json

from pygame_core import Match, finish
from pygame_core.review import Account, Review, review
from wartable.progress import Progress
from wartable.sources import add_game_argument, add_json_argument, open_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)
    add_game_argument(parser)


def run(args: argparse.Namespace) -> int:
    match = open_game(args.game)
    with Progress("Reviewing") as progress:
        result = finish(review(match, progress.show))
    print(_as_json(match, result) if args.json else _as_text(match, result))
    return 0


def _events(match: Match, result: Review) -> list[dict[str, object]]:
    """Each roll, draw, decision and change of seat, in the order of play."""
    rows: dict[int, dict[str, object]] = {
        position: {"player": seat + 1, "event": match.steps[position].event, "luck": luck}
        for position, seat, luck in result.luck
    }
    for position, step in enumerate(match.steps):
        if step.is_seat_event:
            rows[position] = {"player": step.seat + 1, "event": step.event}
    for d in result.decisions:
        choice = {"cost": d.cost, "best": d.best, "grade": d.grade}
        rows[d.position] = {"player": d.seat + 1, "event": d.move, **choice}
    return [rows[position] for position in sorted(rows)]


def _as_json(match: Match, result: Review) -> str:
    sums = {
        field: [getattr(account, field) for account in result.accounts] for field in Account._fields
    }
    sums["accuracy"] = [round(result.accuracy(seat), 1) for seat in range(match.state.players)]
    ends = {"start": result.chances[0], "result": result.chances[-1]}
    return json.dumps({**sums, **ends, "exact": result.exact, "events": _events(match, result)})


def _event_lines(match: Match, result: Review, names: list[str]) -> list[str]:
    remarks = {position: f"luck {luck:+z7.1%}" for position, _, luck in result.luck}
    for d in result.decisions:
        better = "" if d.grade == "best" else f"; best: {d.best}"
        remarks[d.position] = f"cost {d.cost:7.1%}  {d.grade}{better}"
    remarks |= {position: "" for position, step in enumerate(match.steps) if step.is_seat_event}
    steps = ((match.steps[position], remarks[position]) for position in sorted(remarks))
    return [f"{names[step.seat]}  {step.event:30} {remark}".rstrip() for step, remark in steps]


def _as_text(match: Match, result: Review) -> str:
    width = max(len(seat.name) for seat in match.header.seats)
    names = [seat.name.ljust(width) for seat in match.header.seats]
    lines = _event_lines(match, result, names)
    lines += ["", f"Chance to win, in per cent ({'exact' if result.exact else 'estimated'}):"]
    lines.append(
        " " * width + "".join(f"{title:>9}" for title in ("start", *Account._fields, "end"))
    )
    for seat, account in enumerate(result.accounts):
        row = (result.chances[0][seat], *account, result.chances[-1][seat])
        lines.append(names[seat] + "".join(f"{value * 100:z9.1f}" for value in row))
    levels = match.game.teacher().accuracies if match.game.teacher else {}
    scale = "".join(f"; {level} {score}" for level, score in levels.items())
    lines += ["", f"Accuracy (0 to 100{scale}):"]
    lines += [f"{name}{result.accuracy(seat):9.0f}" for seat, name in enumerate(names)]
    return "\n".join(lines)
