"""Posters, from the dialog's choices to the reader in poster_scripts/."""

import gzip
import hashlib
import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from app.features.embeds.posters.draft import POSITION, PUZZLE, REPLAY, Draft, contents
from app.features.embeds.stored import position_key
from app.games import board_for
from app.play.starting.new_games import take_over
from pygame_core import GAMES, Refusal, read_game, write_record
from pygame_core.link import clean_fragment, first_shown
from tests.helpers import DEALS, WAR
from tests.site.games.positions import played
from wartable.fuzz import posters as fuzz
from wartable.posters.reader import art_path, code_of, outcomes, packed, unpacked

BASE = "https://example.org/"
FROZEN = Path(__file__).parents[3] / "frozen/v2"
RUNNING = WAR + "id: abc123\nseed: 4711\nplay: link\n" + DEALS + "note Private\ndraw lancer\n"


def midway(table, content=POSITION):
    match = played(table)
    at = next(n for n in range(len(match.steps) // 2, 9999) if match.steps[n].is_move)
    return Draft.of(match)._replace(content=content, at=at, first=at)


def addresses(snippet):
    return [html.unescape(found) for found in re.findall(r'(?:src|href)="(.*?)"', snippet)]


@pytest.mark.parametrize(
    ("table", "content", "longest"),
    [
        ("duel", POSITION, 10_000),
        ("six", REPLAY, 14_000),
        ("armies", PUZZLE, 5000),
        ("motley", POSITION, 14_000),
    ],
)
def test_a_poster_is_compact_and_shows_what_the_board_would(table, content, longest):
    draft = midway(table, content)
    code, state = code_of(draft), draft.match.state_at(draft.at)
    assert 0 < len(code) < longest
    assert outcomes(draft.game, [code])[0][0] == "shown"
    poster, scenes = unpacked(code), draft.poster().scenes()
    assert poster["position"] == position_key(state)
    assert poster["status"][0] == f"P{state.mover + 1} to play"
    board = board_for(draft.game)
    assert poster["text"] == list((board.outline or board.describe)(draft.poster().view))
    for (_, _, _, rows, spots), scene in zip(poster["layouts"], scenes, strict=True):
        assert len(rows) == len(scene.items)
        offered = [poster["choices"][choice][0] for choice, *_ in spots]
        assert offered == [button.value for button in scene.buttons if button.is_choice]
        assert bool(offered) == (content != REPLAY)


def test_the_poster_stays_out_of_the_query_and_the_plain_link():
    caption = '<b>"50% & #1"</b> + på 花'
    draft = midway("duel").changed("caption", caption)
    frame, link = addresses(draft.snippet(BASE, code_of(draft)))
    assert parse_qs(urlsplit(frame).query) == {
        "embed": ["age-of-war"],
        "bot": ["novice"],
        "caption": [caption],
    }
    assert link == f"{BASE}#{clean_fragment(urlsplit(frame).fragment)}"
    assert "poster" not in link
    assert read_game(frame).state == draft.match.state_at(draft.at)


@pytest.mark.parametrize("content", [POSITION, PUZZLE])
def test_a_position_or_puzzle_holds_no_seed_id_or_other_note(content):
    running = read_game(RUNNING)
    draft = Draft.of(running).changed("content", content).changed("remark", "Look left")
    shown = read_game(draft.embed().link(BASE))
    assert shown.state == running.state
    assert not re.search("seed|abc123|play:|Private", write_record(shown))
    assert shown.notes == ({len(shown.steps): "Look left"} if content == PUZZLE else {})
    assert take_over(shown, len(shown.steps), 0, "novice").match.seed is not None


def test_a_replay_runs_from_its_first_move_to_its_last_with_or_without_notes():
    match = played("duel").with_note(2, "Early").with_note(7, "Shown").with_note(30, "Late")
    draft = Draft.of(match).changed("first", "5").changed("last", "9")
    fragment = draft.embed().fragment
    assert (first_shown(fragment), len(read_game(fragment).steps)) == (5, 9)
    assert read_game(fragment).notes == {7: "Shown"}
    assert read_game(draft.changed("notes", "off").embed().fragment).notes == {}
    crossed = draft.changed("first", "20")
    assert (crossed.first, crossed.last) == (20, 20)


def test_the_dialog_starts_from_where_the_author_stood():
    match = played("duel")
    last = len(match.steps)

    def start(*arguments):
        draft = Draft.of(*arguments)
        return draft.content, draft.at, draft.first

    assert start(match) == (REPLAY, last - 1, 0)
    assert start(match, 0) == (REPLAY, 0, 0)
    assert start(match, 7) == (POSITION, 7, 0)
    assert start(match, 7, 5) == (REPLAY, 7, 5)
    assert start(match.copy(5), 7) == (POSITION, 5, 0)
    assert start(match.copy(1).with_note(1, "Think")) == (PUZZLE, 1, 0)


def test_the_author_is_told_where_there_is_nothing_to_ask_or_to_play():
    match = played("duel")
    puzzle = Draft.of(match).changed("content", PUZZLE)
    assert "no move to ask for" in puzzle.changed("at", "0").obstacle()
    assert "is over" in puzzle.changed("at", "99999").obstacle()
    assert puzzle.changed("at", "1").obstacle() == ""
    with pytest.raises(Refusal, match="500"):
        puzzle.changed("remark", "x" * 501).embed()


def test_todays_puzzle_and_a_new_game_need_no_game():
    embeds = [Draft.of(None).changed("content", content).embed() for content in contents(None)]
    assert [(embed.game, embed.fragment) for embed in embeds] == [
        *((game, f"new-{game}") for game in GAMES),
        *((game, f"puzzles-{game}-today") for game in GAMES),
    ]


def test_a_draft_is_restored_from_its_fields_and_from_nothing_else():
    fresh = Draft.of(played("duel"))
    draft = fresh._replace(
        content=PUZZLE, at=3, first=2, last=8, notes=False, remark="R", bot="master"
    )
    assert fresh.restored(draft.fields()) == draft
    odd = {"content": "x", "at": "-1", "first": "²", "last": 3, "theme": "&x=", "language": "a&b"}
    assert fresh.restored(odd) == fresh


def test_the_reader_refuses_what_is_beyond_its_limits():
    good = unpacked(code_of(midway("duel")))
    dot = ["Path", "M0 0h1", "", "#000", 1, 0]

    def with_rows(rows):
        return packed(json.dumps(good | {"layouts": [[0, 360, 500, rows, []]]}))

    def nested(depth):
        return dot if depth == 1 else ["Group", [nested(depth - 1)], 0, 0, 1, 1, 0, ""]

    cases = {
        "shown": with_rows([nested(16)]),
        "nesting": with_rows([nested(17)]),
        "count of shapes": with_rows(
            [row for row in good["layouts"][0][3] if isinstance(row, int)] * 500
        ),
        "picture": with_rows([]),
        "shape": with_rows([["Path", "M0 0", "url(https://example.org/)", "", 1, 0]]),
        "icon": with_rows([["Icon", "constructor", 0, 0, 9, "#000", "", 0]]),
        "version": "2" + with_rows([dot])[1:],
        "code": with_rows([dot])[:-9],
        "length": "1-" + "A" * 32_000,
        "size": packed(" " * 20_000_000),
        "language": packed("[" * 100_000 + "]" * 100_000),
    }
    said = [outcome for outcome, _ in outcomes("age-of-war", [*cases.values()])]
    assert said == [
        "shown",
        *(f"refused: The poster's {x} is not understood." for x in [*cases][1:]),
    ]


def test_mutated_posters_are_refused_or_painted():
    found, refused = fuzz.findings(rounds=60, seed=1)
    assert found == {}
    assert 15 < refused < 57


def test_frozen_snippets_still_show_their_posters():
    frozen = json.loads((FROZEN / "snippets.json").read_text(encoding="utf-8"))
    for game, (digest, *snippets) in frozen.items():
        assert hashlib.sha256(art_path(game).read_bytes()).hexdigest() == digest
        frames = [addresses(snippet)[0] for snippet in snippets]
        codes = [frame.partition("&poster=")[2] for frame in frames]
        assert {outcome for outcome, _ in outcomes(game, codes)} == {"shown"}
        for frame, code in zip(frames, codes, strict=True):
            match = read_game(frame)
            position = first_shown(clean_fragment(frame)) or len(match.steps)
            assert unpacked(code)["position"] == position_key(match.state_at(position))


@pytest.mark.parametrize("game", GAMES)
def test_every_icon_in_the_art_is_still_shipped(game):
    site = art_path(game).parents[3]
    shipped = {name for path in site.rglob("icons.txt") for name in path.read_text().split()}
    art = gzip.decompress(art_path(game).read_bytes()).decode()
    assert set() < set(re.findall(r'\["Icon","(.*?)"', art)) <= shipped
