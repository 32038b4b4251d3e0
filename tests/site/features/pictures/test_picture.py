"""The pictures that can be saved: what is in them, where, and what is said of them."""

from itertools import combinations

import pytest

from app import text
from app.browser.canvas.painter import canvas_size
from app.drawing.geometry import Rect
from app.drawing.palette import DARK, LIGHT
from app.drawing.scene import BLEED
from app.drawing.shapes import Text
from app.features.pictures.scene import RATIO, SIZES, compose
from app.features.pictures.subject import Subject
from app.games import board_for
from pygame_core import read_game
from pygame_core.mind import Assessment
from pygame_core.notes import LONGEST_NOTE
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, DEALS, WAR, new_match, play_on
from tests.site.devices import SITE
from tests.site.games.positions import TABLES, played
from tests.site.games.test_layout import flattened, overlap, within
from wartable.bundler.languages import own_strings

DRAWN = WAR + DEALS + "draw lancer\n"
PARTS = ("heading", "advice", "note", "standing-", "tray", "ground", "mat-", "pile-")


def advised(match, move=None):
    return Subject(match, advice=Assessment((), ((move or match.state.legal()[-1], 0.6),), False))


def items_of(subject, size="wide"):
    return compose(subject, size).details[0]


def texts(subject, size="wide"):
    shapes = flattened(compose(subject, size).shapes(LIGHT))
    return [shape for shape in shapes if isinstance(shape, Text)]


def words(subject):
    return [shape.text for shape in texts(subject)]


def subjects(table):
    match = played(table)
    decision = next(n for n in range(9, 99) if len(match.state_at(n).legal()) > 1)
    note = ("A long remark. " * 40)[:LONGEST_NOTE]
    yield from (Subject(match.copy(0)), Subject(match), Subject(match, is_result=True))
    yield advised(match.copy(decision))._replace(note=note)
    yield Subject(match, is_result=True, note=note)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("table", TABLES)
def test_a_picture_has_its_size_and_nothing_in_it_overlaps_or_is_cut_off(table, size):
    for subject in subjects(table):
        picture, items = compose(subject, size), items_of(subject, size)
        assert canvas_size(picture, RATIO) == SIZES[size]
        whole = Rect(0, 0, picture.w, picture.h).inset(-BLEED)
        assert [shown.id for shown in items if not within(shown.rect, whole)] == []
        parts = [shown for shown in items if shown.id.startswith(PARTS)]
        assert [(a.id, b.id) for a, b in combinations(parts, 2) if overlap(a.rect, b.rect)] == []
        shapes = flattened(picture.shapes(DARK))
        assert all(shape.width > 5 for shape in shapes if isinstance(shape, Text) and shape.text)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(2, 7))
def test_a_result_has_each_players_trophies_on_that_players_card(players, size):
    match = play_on(new_match("age-of-war", seats=list("ABCDEF")[:players]))
    items = {shown.id: shown for shown in items_of(Subject(match, is_result=True), size)}
    for seat in range(players):
        own = [shown for id, shown in items.items() if id.startswith(f"trophy-{seat}-")]
        trophies = board_for("age-of-war").trophies(match.state, seat, seat)
        assert [shown.picture.details[0] for shown in own] == trophies
        assert all(within(shown.rect, items[f"standing-{seat}"].rect) for shown in own)
        assert not any(overlap(a.rect, b.rect) for a, b in combinations(own, 2))


def test_a_result_says_who_won_and_why_and_with_what_help():
    record = AGE + "help: hint\n" + ALL_BUT_GIFU_AND_ODANI + "failed\ntook Gifu\nfailed\ntook Odani"
    result = Subject(read_game(record), is_result=True)
    why = "The last castle left the centre, and most points won: 19 to 16. Played with hints."
    assert {"Bo wins", why, "19", "16", "War Table"} <= set(words(result))
    assert result.alt_text().startswith("Age of War · Bo wins. The last castle left the centre")
    assert "Bo, 19 (Odani: 1; Gifu: 1; Uesugi, united: 8;" in result.alt_text()
    assert result.file_name() == "age-of-war_Ann-Bo_result.png"


def test_the_best_move_and_the_note_are_there_only_if_wished():
    plain = Subject(read_game(DRAWN))
    full = advised(plain.match, "march a1 a2 a3")._replace(note="Think <b>twice</b>.")
    assert {"Ann to play", "To War! · Turn 1", "Ann", "Bo", "War Table"} <= set(words(plain))
    assert not [shown for shown in items_of(plain) if shown.id.startswith("hint")]
    assert {"hint-0", "hint-3", "hint-6"} <= {shown.id for shown in items_of(full)}
    assert full.best_move().startswith("Best move · a1–a2–a3: ")
    assert {full.best_move(), full.note} <= set(words(full)) - set(words(plain))
    assert full.alt_text() == f"{plain.alt_text()} {full.best_move()} {full.note}"
    assert plain.file_name() == "to-war_Ann-Bo_step-3.png" != full.file_name()


def test_alt_text_places_every_unit_and_the_drawn_card():
    alt = Subject(read_game(DRAWN)).alt_text()
    assert alt.startswith("To War! · Turn 1 · Ann to play. Ann (North, entering at row 1): 6 units")
    assert alt.index("a1 Levy") < alt.index("c2 Rider") < alt.index("Bo (") < alt.index("a3 Spear")
    assert "Drawn: Lancer" in alt


@pytest.mark.parametrize("language", ["en", "sv", "nl"])
def test_alt_text_without_a_note_is_at_most_a_thousand_characters(language):
    text.use(own_strings(SITE)[language])
    for table in TABLES:
        assert all(len(each._replace(note="").alt_text()) <= 1000 for each in subjects(table))


def test_a_file_name_holds_nothing_that_a_file_system_minds():
    match = new_match("to-war", seats=("../Å*sa? 🦊", "שרה" * 13))
    assert Subject(match).file_name() == f"to-war_Å-sa-{('שרה' * 13)[:35]}_step-0.png"
    assert Subject(new_match("to-war", seats=("🦊", "🐎"))).file_name() == "to-war_step-0.png"


def test_a_note_without_spaces_can_be_broken_and_a_hebrew_one_starts_at_the_right():
    def drawn(note):
        shapes = texts(Subject(read_game(DRAWN), note=note), "upright")
        return next(shape for shape in shapes if shape.text.startswith(note[:3]))

    japanese = drawn("城" * 100)
    assert japanese.text.replace(" ", "") == "城" * 100
    assert japanese.lines >= len(japanese.text.split()) > 1
    assert (drawn("מהלך טוב.").align, drawn("Good, says שרה.").align) == ("right", "left")
