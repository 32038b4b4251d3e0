"""Fuzzes the readers: `python -m wartable.fuzz [--rounds N] [--seed N] [--only NAME...]`."""

import argparse
import time
import traceback
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from app.saves.backup import BackupError
from pygame_core import Refusal
from wartable.fuzz import (
    Refused,
    analyses,
    backups,
    games,
    judgements,
    posters,
    progress,
    puzzle_sets,
)
from wartable.fuzz.messages import Victim
from wartable.online.simulated_people import seeded_entropy
from wartable.progress import Progress

SLOWEST_SECONDS = 1.0
Run = Callable[[int, int], tuple[dict[str, str], int]]


class Reader(NamedTuple):
    case: Callable[[Random], bytes]
    check: Callable[[bytes], None]


def readers(random: Random) -> dict[str, Reader]:
    whole = games.sample_games(random)
    positions, noted = games.positions(whole, random), games.with_notes(whole, random)
    analysed, victim = whole[0].copy(25), Victim()
    small_set = puzzle_sets.small_set(analysed.game)
    return {
        "records": Reader(partial(games.record_case, whole), games.check_record),
        "links": Reader(partial(games.link_case, whole + positions), games.check_link),
        "positions": Reader(partial(games.record_case, positions), games.check_record),
        "notes": Reader(partial(games.record_case, noted), games.check_record),
        "links-with-notes": Reader(partial(games.link_case, noted), games.check_link),
        "backups": Reader(
            partial(backups.backup_case, whole + noted), partial(backups.check_backup, whole)
        ),
        "progress": Reader(
            partial(progress.progress_case, positions), partial(progress.check_progress, positions)
        ),
        "analyses": Reader(
            partial(analyses.analysis_case, analysed), partial(analyses.check_analysis, analysed)
        ),
        "judgements": Reader(
            partial(judgements.judgements_case, analysed),
            partial(judgements.check_judgements, analysed),
        ),
        "puzzle-sets": Reader(
            partial(puzzle_sets.set_case, small_set), partial(puzzle_sets.check_set, analysed.game)
        ),
        "messages": Reader(victim.case, victim.read),
        "invitations": Reader(victim.link_case, victim.read_link),
        "clubs": Reader(victim.stored_case, victim.read_stored),
    }


def fuzz(name: str, reader: Reader, rounds: int, seed: int) -> tuple[dict[str, str], int]:
    """What went wrong, each with an input that shows it, and how many inputs were refused."""
    random, refused = Random(seed), 0
    findings: dict[str, str] = {}
    with Progress(name) as shown:
        for number in range(rounds):
            shown.show(number / rounds)
            data, started = reader.case(random), time.process_time()
            try:
                reader.check(data)
            except (Refusal, BackupError, Refused) as refusal:
                refused += bool(str(refusal).encode())
            except Exception as error:
                place = traceback.format_tb(error.__traceback__)[-1]
                findings.setdefault(f"{place}{error!r:.80}", repr(data))
            if time.process_time() - started > SLOWEST_SECONDS:
                findings.setdefault("slow", repr(data))
    return findings, refused


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="readers, as the output has them")
    args = parser.parse_args()
    with seeded_entropy(args.seed):
        in_python = readers(Random(args.seed)).items()
    runs: dict[str, Run] = {name: partial(fuzz, name, reader) for name, reader in in_python}
    runs["posters"] = posters.findings
    if unknown := set(args.only or ()) - runs.keys():
        parser.error(f"no reader is called {min(unknown)}; there are {', '.join(runs)}")
    total = 0
    for name in args.only or runs:
        with seeded_entropy(args.seed):
            findings, refused = runs[name](args.rounds, args.seed)
        print(f"{name}: {args.rounds} inputs, {refused} refused", flush=True)
        for finding, data in findings.items():
            print(f"\n{finding}\n{data}\n")
        total += len(findings)
    print(f"{total} findings")
    return 1 if total else 0


if __name__ == "__main__":
    raise SystemExit(main())
