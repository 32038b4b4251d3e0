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


def _events(match: Match, result: Review) -> list[tuple[int, str, str, float, str | None]]:
    """(seat, event, "luck" or "cost", amount, best move), in the order of play."""
    rows = {
        position: (seat, match.steps[position].event, "luck", luck, None)
        for position, seat, luck in result.luck
    } | {d.position: (d.seat, d.move, "cost", d.cost, d.best) for d in result.decisions}
    return [rows[position] for position in sorted(rows)]


def _as_json(match: Match, result: Review) -> str:
    sums = {
        field: [getattr(account, field) for account in result.accounts] for field in Account._fields
    }
    events = [
        {"player": seat + 1, "event": event, kind: amount} | ({"best": best} if best else {})
        for seat, event, kind, amount, best in _events(match, result)
    ]
    ends = {"start": result.chances[0], "result": result.chances[-1]}
    return json.dumps({**sums, **ends, "exact": result.exact, "events": events})


def _as_text(match: Match, result: Review) -> str:
    names = [seat.name for seat in match.header.seats]
    width = max(map(len, names))
    lines = []
    for seat, event, kind, amount, best in _events(match, result):
        better = f"  best: {best}" if kind == "cost" and amount >= 0.0005 else ""
        lines.append(f"{names[seat]:{width}}  {event:30} {kind} {amount * 100:+5.1f}{better}")
    quality = "exact" if result.exact else "estimated"
    lines += ["", f"In points of chance to win ({quality}):"]
    lines.append(
        " " * width + "".join(f"{title:>9}" for title in ("start", *Account._fields, "end"))
    )
    for seat, account in enumerate(result.accounts):
        row = (result.chances[0][seat], *account, result.chances[-1][seat])
        lines.append(f"{names[seat]:{width}}" + "".join(f"{value * 100:z9.1f}" for value in row))
    return "\n".join(lines)
