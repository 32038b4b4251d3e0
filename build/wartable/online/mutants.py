"""Breaks the online protocol's rules one condition at a time, and lists what no test notices.

    python -m wartable.online.mutants [FILE...]

Run it at the root of a checkout. No file is changed: each mutant lives in a forked process, which
runs only the tests that reach its function.
"""

import argparse
import ast
import gc
import os
import pickle
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple, TypeVar

import pytest
from _pytest.runner import runtestprotocol

T = TypeVar("T")
FOLDER = Path("site/app/features/online/protocol")
TESTS = [f"tests/site/features/online/{folder}" for folder in ("protocol", "device")]
LONGEST_SECONDS = 60
"""Of processor time for one test. A mutant that never ends has been noticed."""
_OTHER_WAY: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
}


class Mutant(NamedTuple):
    path: Path
    line: int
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
            code = compile(ast.fix_missing_locations(tree), path, "exec")
            yield Mutant(path, line, change, code)
            setattr(node, field, before)


def _functions_in(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _functions_in(inner)


def _last_line(code: CodeType) -> int:
    return max(line or 0 for each in (code, *_functions_in(code)) for *_, line in each.co_lines())


def _place(code: CodeType) -> tuple[str, int]:
    return os.path.abspath(code.co_filename), code.co_firstlineno


def _forked(work: Callable[[], T]) -> T | None:
    """None if the process dies."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as result:
        data = result.read()
    os.waitpid(child, 0)
    return pickle.loads(data) if data else None


def _passes(test: pytest.Item) -> bool:
    signal.setitimer(signal.ITIMER_PROF, LONGEST_SECONDS)
    return not any(report.failed for report in runtestprotocol(test, log=False))


class Reach(NamedTuple):
    seconds: float
    functions: set[tuple[str, int]]


def _reach_of(test: pytest.Item) -> Reach | None:
    """None if it fails."""
    called: set[CodeType] = set()
    sys.settrace(lambda frame, event, argument: called.add(frame.f_code))
    start, passes = time.process_time(), _passes(test)
    sys.settrace(None)
    return Reach(time.process_time() - start, set(map(_place, called))) if passes else None


class Trial:
    """A plugin that tries the mutants in place of running the tests."""

    def __init__(self, mutants: list[Mutant]) -> None:
        self._mutants = mutants

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        gc.freeze()
        reaches = {}
        for test in session.items:
            reach = _forked(partial(_reach_of, test))
            if reach is None:
                pytest.exit(f"{test.name} fails as it is")
            reaches[test] = reach
        kills: Counter[tuple[object, pytest.Item]] = Counter()
        survivors = 0
        for mutant in self._mutants:
            changed = _changed_functions(mutant)
            places = frozenset(_place(code) for code in changed.values())
            tests = [test for test, reach in reaches.items() if reach.functions & places]
            tests.sort(key=lambda test: reaches[test].seconds / (1 + 20 * kills[places, test]))
            passed = _forked(partial(_count_passing, changed, tests))
            if passed == len(tests):
                survivors += 1
                print(mutant.change, flush=True)
            elif passed is not None:
                kills[places, tests[passed]] += 1
        print(f"{len(self._mutants)} mutants, {survivors} survived")
        return True


def _changed_functions(mutant: Mutant) -> dict[FunctionType, CodeType]:
    """Those that hold its line, each with its new code."""
    module = sys.modules[".".join(mutant.path.with_suffix("").parts).removeprefix("site.")]
    holders = [vars(module), *(vars(c) for c in vars(module).values() if isinstance(c, type))]
    values = (value for holder in holders for value in holder.values())
    unwrapped = (getattr(v, "fget", None) or getattr(v, "__wrapped__", v) for v in values)
    codes = {
        (_place(code), code.co_name): code
        for code in _functions_in(mutant.code)
        if code.co_firstlineno <= mutant.line <= _last_line(code)
    }
    return {
        function: code
        for function in unwrapped
        if isinstance(function, FunctionType)
        and (code := codes.get((_place(function.__code__), function.__name__)))
    }


def _count_passing(changed: dict[FunctionType, CodeType], tests: list[pytest.Item]) -> int:
    """Up to the first that fails."""
    for function, code in changed.items():
        function.__code__ = code
    return next((count for count, test in enumerate(tests) if not _passes(test)), len(tests))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(FOLDER.glob("*.py")))
    parser.add_argument("--only", type=Path, help="an earlier output, to try its survivors again")
    parser.add_argument("--tests", nargs="+", default=TESTS, metavar="PATH")
    args = parser.parse_args()
    mutants = [each for path in args.files for each in mutants_of(path)]
    if args.only:
        earlier = args.only.read_text()
        mutants = [each for each in mutants if each.change.partition(" ")[2] + "\n" in earlier]
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    options = "-qs", "--tb=no", "-p", "no:cacheprovider"
    return pytest.main([*args.tests, *options], [Trial(mutants)])


if __name__ == "__main__":
    raise SystemExit(main())
