"""Breaks the online protocol's rules one condition at a time, and lists what no test notices.

    python -m wartable.online.mutants [MODULE...]

Run it at the root of a checkout. No file is changed: each mutant lives in a forked process.
"""

import argparse
import ast
import os
import signal
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import NamedTuple
from unittest.mock import patch

import pytest

FOLDER = Path("site/app/features/online/protocol")
RULES = ("proof", "histories", "games", "drafts", "unsigned", "tables", "roster", "new_secrets")
TESTS = Path("tests/site/features/online")
_FIRST = {"proof": "proof", "games": "proof", "histories": "merging", "roster": "merging"}
"""The tests that most likely notice, where they are not those of drafts."""
LONGEST_SECONDS = 600
_OTHER_WAY: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
}


class Mutant(NamedTuple):
    path: Path
    change: str
    code: CodeType


def _changes(node: ast.AST) -> Iterator[tuple[str, object]]:
    """Fields of the node, each with another value."""
    if isinstance(node, ast.BoolOp):
        for place in range(len(node.values)):
            neutral = ast.Constant(isinstance(node.op, ast.And))
            yield "values", [*node.values[:place], neutral, *node.values[place + 1 :]]
    elif isinstance(node, ast.Compare):
        for place, operator in enumerate(node.ops):
            if other := _OTHER_WAY.get(type(operator)):
                yield "ops", [*node.ops[:place], other(), *node.ops[place + 1 :]]
    elif isinstance(node, ast.If | ast.IfExp) and not isinstance(node.test, ast.BoolOp):
        yield "test", ast.Constant(False)
    elif isinstance(node, ast.comprehension) and node.ifs:
        yield "ifs", []


def mutants_of(path: Path) -> Iterator[Mutant]:
    tree = ast.parse(path.read_text())
    for node in ast.walk(tree):
        for field, value in list(_changes(node)):
            before = getattr(node, field)
            line = (node.target if isinstance(node, ast.comprehension) else node).__dict__["lineno"]
            setattr(node, field, value)
            change = f"{path.name}:{line} {' '.join(ast.unparse(node).split())[:150]}"
            yield Mutant(path, change, compile(ast.fix_missing_locations(tree), path, "exec"))
            setattr(node, field, before)


def survives(mutant: Mutant | None, folders: list[str]) -> bool:
    first = f"test_{_FIRST.get(mutant.path.stem if mutant else '', 'drafts')}.py"
    tests = [path for folder in folders for path in sorted((TESTS / folder).glob("test_*.py"))]
    tests.sort(key=lambda path: path.name != first)
    child = os.fork()
    if child == 0:
        signal.alarm(LONGEST_SECONDS)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            is_it = mutant and Path(loader.path) == mutant.path.resolve()
            return mutant.code if mutant and is_it else usual(loader, name)

        with patch.object(SourceFileLoader, "get_code", get_code):
            os._exit(pytest.main([*map(str, tests), "-xq", "--tb=no", "-p", "no:cacheprovider"]))
    return os.waitpid(child, 0)[1] == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", default=RULES)
    parser.add_argument("--only", type=Path, help="an earlier output, to try its survivors again")
    parser.add_argument("--tests", nargs="+", default=["protocol", "device"], metavar="FOLDER")
    args = parser.parse_args()
    if not survives(None, args.tests):
        parser.error("the tests fail as it is")
    mutants = [each for name in args.modules for each in mutants_of(FOLDER / f"{name}.py")]
    if args.only:
        earlier = args.only.read_text()
        mutants = [each for each in mutants if each.change.partition(" ")[2] + "\n" in earlier]
    survivors = 0
    for mutant in mutants:
        if survives(mutant, args.tests):
            survivors += 1
            print(mutant.change, flush=True)
    print(f"{len(mutants)} mutants, {survivors} survived")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
