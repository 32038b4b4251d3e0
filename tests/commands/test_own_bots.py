"""The arena with bots from a person's file."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from pygame_core import Refusal, read_game
from tests.helpers import AGE, TESTS
from wartable.cli import INTERRUPTED, main
from wartable.own_bots import load_bot

MANUAL = (TESTS.parent / "docs/reference/python.md").read_text(encoding="utf-8")
# A program that a script starts in the background would ignore Ctrl-C.
IN_A_TERMINAL = """import signal, sys, wartable.cli
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(wartable.cli.main())"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    load_bot.cache_clear()

    def arena(source, *arguments):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        status = main(["arena", *arguments, "--games", "2"])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return arena


@pytest.mark.parametrize("command", re.findall(r"^wartable arena (.*)", MANUAL, re.MULTILINE))
def test_the_manuals_bots_play(arena, command):
    source = re.search(r"`mine.py`:\s+```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    status, table = arena(source, *command.split())
    assert status == 0
    assert re.search(r"^mine.py:\w+ +\d+\.\d%", table, re.MULTILINE)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 'fill Atlantis A'", "“fill Atlantis A”, which is not a legal move"),
        ("yield", "“None”, which is not a legal move"),
        ("return 1 / 0", 'last):\n  File "mine.py", line 2, in bot'),
        ("raise SystemExit(3)", "SystemExit: 3"),
    ],
)
def test_a_failing_bot_is_named_with_the_record(arena, body, cause):
    status, message = arena(
        f"def bot(state, random):\n    {body}", "age-of-war", "mine.py:bot", "novice"
    )
    assert status == 2
    assert message.startswith("wartable: mine.py:bot (player 1) failed.")
    assert cause in message
    match = read_game(message.partition("The game so far:")[2])
    assert (match.state.mover, match.header.seats[0].bot) == (0, None)
    assert match.state.legal()


@pytest.mark.parametrize(
    ("source", "bot", "cause"),
    [
        ("", "absent.py:bot", "absent.py: No such file"),
        ("bot = 1", "mine.py:bot", "has no function 'bot'"),
        ("def bot(:", "mine.py:bot", "SyntaxError"),
        ("", "mine.py", "FILE.py:FUNCTION"),
        ("bot = lambda state, random: 'drop'", "mine.py:bot", "with no end"),
        ("import os\nbot = lambda state, random: os._exit(1)", "mine.py:bot", "process has died"),
    ],
)
def test_other_faults_are_explained(arena, source, bot, cause):
    status, message = arena(source, "age-of-war", bot, bot)
    assert status == 2
    assert cause in message


def test_ctrl_c_ends_a_bot_that_never_answers(tmp_path):
    endless = "def bot(state, random):\n    print(flush=True)\n    while True:\n        pass"
    (tmp_path / "mine.py").write_text(endless)
    command = [sys.executable, "-c", IN_A_TERMINAL, "arena", "age-of-war", *["mine.py:bot"] * 2]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    workers = os.cpu_count()
    environment = os.environ | {"PYTHON_CPU_COUNT": str(workers)}
    arena = subprocess.Popen(
        command, cwd=tmp_path, env=environment, start_new_session=True, **pipes
    )
    try:
        for _ in range(min(workers, 100)):
            assert arena.stdout.readline() == b"\n", arena.stderr.read()
        os.killpg(arena.pid, signal.SIGINT)
        assert arena.communicate(timeout=60)[1] == b""
        assert arena.returncode == INTERRUPTED
    finally:
        with suppress(ProcessLookupError):
            os.killpg(arena.pid, signal.SIGKILL)


def test_a_record_cannot_seat_a_file():
    with pytest.raises(Refusal, match="not a valid “bot 2”"):
        read_game(AGE + "bot 2: mine.py:greedy")
