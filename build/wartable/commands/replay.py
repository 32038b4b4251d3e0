"""Check games and show their positions."""

import argparse
import json

from pygame_core import Match
from wartable.sources import add_game_argument, add_json_argument, open_game

_ABSENCES = {"resign": "has resigned", "forfeit": "has forfeited"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)
    add_game_argument(parser, several=True)


def run(args: argparse.Namespace) -> int:
    for argument in args.games:
        match = open_game(argument)
        print(json.dumps(summary(match)) if args.json else describe(match))
    return 0


def summary(match: Match) -> dict[str, object]:
    state = match.state
    return {
        "game": match.game.name,
        "players": [seat.name for seat in match.header.seats],
        "over": match.over,
        "to_move": None if match.over else state.mover + 1,
        "legal": () if match.over else state.legal(),
        "scores": state.scores(),
        "winners": [seat + 1 for seat in match.winners],
        "out": {seat + 1: how for seat, how in match.seating.out.items()},
        "stand_ins": {seat + 1: level for seat, level in match.seating.stand_ins.items()},
        "dice_checked": match.dice_checked,
        "board": state.board(),
        "notes": [{"after": position, "text": note} for position, note in match.notes.items()],
    }


def describe(match: Match) -> str:
    state = match.state
    names = [seat.name for seat in match.header.seats]
    holdings: list[list[str]] = [[] for _ in names]
    for place, content in state.board().items():
        owner, *details = map(str, content if isinstance(content, list) else [content])
        holdings[int(owner) - 1].append(" ".join([place, *details]))
    lines = [f"{match.header.title or match.game.title}, after {len(match.steps)} events"]
    for name, score, held in zip(names, state.scores(), holdings, strict=True):
        lines.append(f"  {name}: {score}" + (f" ({', '.join(held)})" if held else ""))
    for seat, how in match.seating.absences:
        lines.append(f"{names[seat]} {_ABSENCES.get(how, f'has handed over to a bot ({how})')}.")
    if seals := match.seals:
        verdict = "all follow" if seals.sound else "do NOT all follow"
        lines.append(f"The sealed dice and cards {verdict} from the players' values.")
    winners = [names[seat] for seat in match.winners]
    if len(winners) > 1:
        lines.append(f"Over: shared by {' and '.join(winners)}.")
    elif winners:
        lines.append(f"Over: {winners[0]} wins.")
    else:
        played = [step.event for step in match.steps if not step.is_aside]
        after = f", after {played[-1]}" if state.legal() else ""
        lines.append(f"{names[state.mover]} to play{after}:")
        lines += [f"  {event}" for event in state.expected()]
    for position, note in match.notes.items():
        where = (
            f"after event {position}, {match.events[position - 1]}" if position else "at the start"
        )
        lines += [f"Note {where}:", *(f"  {line}" for line in note.splitlines())]
    return "\n".join(lines)
