"""The commands that read games, and the arena."""

import io
import json
import os
import re
import subprocess
import sys

import pytest

from tests.helpers import AGE, DEALS, WAR, cases
from wartable.arena import play_game, score
from wartable.cli import main

ROLLED = AGE + "roll AACC111\nfill Kasugayama AA\nroll CC111\n"


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.fixture
def saved(tmp_path):
    def saved(record):
        path = tmp_path / f"game-{len(list(tmp_path.iterdir()))}.txt"
        path.write_text(record, encoding="utf-8")
        return path

    return saved


def test_replay_prints_one_line_for_each_game(run, saved):
    replays = cases("replays")
    lines = run("replay", "--json", *(saved(case["record"]) for case in replays)).splitlines()
    for line, case in zip(lines, replays, strict=True):
        expected = case["expect"] | {"legal": sorted(case["expect"]["legal"])}
        assert {key: json.loads(line)[key] for key in expected} == expected


def test_replay_shows_the_position_to_a_person(run, saved):
    assert "Ann to play, after roll 1 1 1 C C:\n  drop\n" in run("replay", saved(ROLLED))
    assert "Bo: 6 (a3 spear, " in run("replay", saved(WAR + DEALS))


def test_links_and_standard_input_are_games_too(run, saved, monkeypatch):
    link = run("link", "--base", "https://example.org/war/", saved(ROLLED)).strip()
    assert link.startswith("https://example.org/war/#g1-")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ROLLED.encode("utf-16"))))
    assert (
        len(set(run("replay", "--json", link, "-", saved(link), saved(ROLLED)).splitlines())) == 1
    )


def test_refusals_name_the_file_and_the_cause(run, saved, tmp_path):
    path = saved(ROLLED + "fill Edo 3")
    assert f"{path}: line 7: This turn is committed to Kasugayama." in run("replay", path, status=2)
    assert "No such file" in run("link", tmp_path / "absent.txt", status=2)
    assert "cut short" in run("advise", "https://example.org/#g1-abc", status=2)
    assert "over 5 MB" in run("review", saved("#" * 6_000_000), status=2)


def test_advise_lists_every_move_best_first(run, saved):
    rolled, due = map(json.loads, run("advise", "--json", saved(ROLLED), saved(AGE)).splitlines())
    assert [row["move"] for row in rolled["moves"]] == ["fill Kasugayama CC", "drop"]
    assert rolled["exact"]
    assert due["moves"] == []
    assert re.search(r"\(exact\):\n +\d\d\.\d%  fill Kasugayama CC", run("advise", saved(ROLLED)))


def test_review_sums_cost_and_luck(run, saved):
    path = saved(ROLLED + "drop")
    result = json.loads(run("review", "--json", path))
    assert result["cost"][0] > 0.03
    assert result["luck"][0] > 0.03
    assert result["cost"][1] == result["luck"][1] == 0
    assert result["accuracy"] == [0, 100]
    assert result["events"][-1]["grade"] == "blunder"
    text = run("review", path)
    assert "%  blunder; best: fill Kasugayama CC" in text
    assert re.search(r"Accuracy \(0 to 100; novice \d+.*\nAnn +0\nBo +100\n", text)
    assert "points" not in text


def test_the_arena_is_seeded_and_gives_intervals(run):
    arguments = ("arena", "age-of-war", "points", "random", "--games", 6, "--seed", 3)
    table = run(*arguments)
    assert re.search(r"points +100.0%  61.0% to 100.0%", table)
    assert run(*arguments) == table


def test_the_arena_rotates_the_seats():
    results = [play_game("to-war", ["random", "plain"], 1, index) for index in range(4)]
    assert [sum(result) for result in results] == [1, 1, 1, 1]
    assert sum(result[1] for result in results) >= 3


def test_the_interval_is_wilsons():
    assert score([1] * 70 + [0] * 30) == pytest.approx((0.7, 0.6042, 0.7811), abs=1e-4)


def test_the_arena_names_what_it_cannot_do(run):
    assert "no bot 'plain'" in run("arena", "age-of-war", "plain", "master", status=2)
    assert "needs 2 bots" in run("arena", "to-war", "plain", status=2)
    assert "at least 1" in run("arena", "to-war", "plain", "plain", "--games", 0, status=2)


def test_a_link_is_found_in_a_message(run, saved):
    message = f"Game: <{run('link', saved(ROLLED)).strip()}|ours>,thanks"
    assert run("replay", message) == run("replay", saved(message)) == run("replay", saved(ROLLED))


@pytest.mark.parametrize("name", ["game #1.txt", "#2", "g1-final.txt", "games/#3.txt"])
def test_a_missing_file_is_not_called_a_link(run, name):
    assert run("replay", name, status=2) == f"wartable: {name}: No such file or directory\n"


def test_no_argument_reaches_the_terminal_with_its_escape_codes(run, capsys):
    assert run("link", "a\x1b[2J\n\x9b.txt", status=2).startswith(r"wartable: a\x1b[2J\n\x9b.txt: ")
    with pytest.raises(SystemExit):
        main(["link", "a", "\x1b[2J"])
    assert r"arguments: \x1b[2J" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["replay", "advise", "review"])
def test_a_name_cannot_reorder_the_line_around_it(run, saved, command):
    path = saved(AGE.replace("Ann", "A\u202enn").replace("Bo", "نور الدين"))
    text = run(command, path)
    assert r"A\u202enn" in text
    assert text.count("نور") == text.count("\u2068نور الدين\u2069") > 0


def test_json_gives_names_exactly(run, saved):
    path = saved(AGE.replace("Ann", "\u202eنور"))
    assert json.loads(run("replay", "--json", path))["players"][0] == "\u202eنور"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("redirection", "message"),
    [
        (">/dev/full", "wartable: standard output: No space left on device\n"),
        (">&-", "wartable: standard output: It is closed\n"),
        ("<&-", "wartable: standard input: It is closed\n"),
        (">/dev/full 2>/dev/full", ""),
        ("<&- 2>&-", ""),
    ],
)
def test_a_full_disk_or_a_closed_stream_gives_no_traceback(redirection, message):
    command = ["sh", "-c", f'exec "$0" -m wartable replay - {redirection}', sys.executable]
    done = subprocess.run(command, input=AGE, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", message)


def test_every_command_knows_of_a_resignation(run, saved):
    game = saved(ROLLED + "handover 2 veteran\nresign 1\n")
    replay = json.loads(run("replay", "--json", game))
    expected = {"over": True, "to_move": None, "legal": [], "winners": [2], "dice_checked": False}
    expected |= {"out": {"1": "resign"}, "stand_ins": {"2": "veteran"}}
    assert {key: replay[key] for key in expected} == expected
    assert run("replay", game).endswith("Ann has resigned.\nOver: Bo wins.\n")
    assert json.loads(run("replay", "--json", run("link", game).strip())) == replay
    assert json.loads(run("advise", "--json", game)) == {
        "moves": [],
        "exact": True,
        "chances": [0, 1],
    }
    review = json.loads(run("review", "--json", game))
    assert (review["result"], review["events"][-1]) == ([0, 1], {"player": 1, "event": "resign 1"})
    assert "Ann  resign 1\n" in run("review", game)
