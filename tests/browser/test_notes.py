"""Writing notes, sharing them, and reading them."""

from playwright.sync_api import expect

from pygame_core import read_game
from pygame_core.link import read_link
from pygame_core.notes import LONGEST_NOTE
from tests.browser.harness import wait_ready
from tests.browser.player import (
    PHONE,
    downloaded,
    go,
    link_to,
    press,
    saved_games,
    shown_text,
    tap,
    visit,
)
from tests.browser.test_access import AXE
from tests.helpers import AGE
from tests.site.devices import own_save

EVENTS = "seed: 81723\nroll 3 3 2 A C C 1\nfill Edo AC\nroll 3AC11\ndrop\n"
MINE = read_game(f"{AGE}id: mine\n{EVENTS}")
BY_LINK = read_game(
    f"{AGE}id: post\nplay: link\nnote Secret\n{EVENTS}roll 3AC1\nfill Edo 3\nroll AC1\nfill Edo AC"
)
STORAGE = {
    f"wartable.game.{m.header.id}": own_save(m.header.id, m, 1).text() for m in (MINE, BY_LINK)
}
HOSTILE = "<b>pjk?</b> &amp; # שלום 🏯"


def my_game(page):
    return read_game(saved_games(page)["mine"]["code"])


def write(page, text):
    page.locator("#annotate button").click()
    page.locator("#note-text").fill(text)
    press(page, "Done")


def test_an_author_writes_and_shares(new_page, site_url, axe_source):
    page = visit(new_page, site_url + "#replay-mine", PHONE, STORAGE)
    remark, field = page.locator("#remark"), page.locator("#note-text")
    press(page, "To the start")
    write(page, "Before the range")
    press(page, "One step on")
    page.keyboard.press("k")
    field.press_sequentially(HOSTILE)
    expect(remark).to_contain_text("<b>pjk?</b> &amp;")
    field.fill("x" * (LONGEST_NOTE + 2))
    press(page, "Done")
    expect(page.get_by_role("alert").filter(has_text="2 characters too many")).to_be_visible()
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []
    page.keyboard.press("Escape")
    press(page, "Change the note")
    for way, left in ("Clear", ""), ("Undo", "x" * (LONGEST_NOTE + 2)):
        press(page, way)
        expect(field).to_have_value(left)
    field.fill(HOSTILE)
    page.keyboard.press("Escape")
    expect(field).to_have_count(0)
    assert my_game(page).notes == {0: "Before the range", 1: HOSTILE}

    press(page, "Change the note")
    press(page, "Draft notes on the key moments")
    # The game by link has the same dice, so it is helped too.
    press(page, "Go on with help")
    expect(page.locator("#toast")).to_contain_text("drafted")
    drafted = my_game(page)
    assert (drafted.notes[1], drafted.header.help) == (HOSTILE, ("hint",))
    assert drafted.notes[4].startswith("Blunder")

    press(page, "Share")
    press(page, "Choose the first and last step")
    page.get_by_label("First step").select_option("1")
    page.get_by_label("Last step").select_option("3")
    link = shown_text(page)
    assert read_game(downloaded(page, "Export the record")).notes == drafted.copy(3).notes
    page.get_by_label("Include the notes").uncheck()
    assert read_link(shown_text(page)).notes == {}

    go(page, link)
    expect(page.locator("#status")).to_contain_text("Step 1 of 3")
    board = page.locator("#stage").bounding_box()
    press(page, "One step back")
    expect(remark).to_contain_text("<b>pjk?</b>")
    assert page.evaluate(AXE) == []
    press(page, "To the end")
    assert page.locator("#stage").bounding_box() == board
    write(page, "A reader’s own")
    in_address = read_link(page.url).notes
    assert ("#watch-from-1-" in page.url, min(in_address), in_address[3]) == (
        True,
        1,
        "A reader’s own",
    )

    go(page, "#games")
    page.locator(".games a", has_text="Notes").click()
    page.get_by_role("button", name="Next note").click()
    expect(remark).to_contain_text("<b>pjk?</b>")

    go(page, "#analyse-at-3-mine")
    write(page, "On the game")
    tap(page, "fill Edo 3")
    write(page, "On a side line")
    page.reload()
    wait_ready(page)
    expect(remark).to_have_text("On a side line")
    assert my_game(page).notes == {**drafted.notes, 3: "On the game"}
    press(page, "Share")
    assert read_link(shown_text(page)).notes[4] == "On a side line"
    press(page, "Close")
    press(page, "Change the note")
    press(page, "Clear")
    press(page, "Done")
    page.get_by_role("button", name="Next note").click()
    expect(remark).to_have_text("Before the range")

    go(page, "#replay-mine")
    page.evaluate("void (Storage.prototype.setItem = () => { throw new DOMException('Full'); })")
    write(page, "No room")
    expect(page.locator("#banners")).to_contain_text("not saving")
    page.reload()
    wait_ready(page)
    page.keyboard.press("End")
    expect(remark).to_have_text("No room")

    go(page, "#game-post")
    for way in "Send link", "Share":
        press(page, way)
        assert read_link(shown_text(page)).notes == {}
        if way == "Share":
            page.get_by_label("Include the notes").check()
            assert read_link(shown_text(page)).notes == {0: "Secret"}
        press(page, "Close")

    go(page, link_to(AGE + "note Welcome\nfailed\nnote What now?"))
    expect(page.locator("#banners")).to_contain_text("What now?")
    press(page, "Read the notes")
    expect(remark).to_have_text("Welcome")
