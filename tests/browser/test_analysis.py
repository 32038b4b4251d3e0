"""The analysis board, by finger, mouse and keyboard."""

from playwright.sync_api import expect

from app.saves.participation import Origin
from pygame_core import read_game
from pygame_core.link import read_link
from tests.browser.harness import wait_ready
from tests.browser.player import (
    DESKTOP,
    PHONE,
    go,
    link_to,
    press,
    saved_games,
    shown_text,
    tap,
    visit,
)
from tests.browser.test_access import AXE
from tests.helpers import AGE, DEALS, WAR
from tests.site.devices import own_save

MINE = read_game(AGE + "id: mine\nseed: 81723\nroll 3 3 2 A C C 1\nfill Edo AC\nroll 3AC11\ndrop")
CROSS = """row => {
    row.dispatchEvent(new PointerEvent("pointermove", {pointerType: "mouse", bubbles: true}));
    row.closest("#panel").dispatchEvent(new PointerEvent("pointerleave", {pointerType: "mouse"}));
}"""
DAILY = read_game(WAR + "id: day\nseed: 5\ndaily: 2026-01-02\n" + DEALS + "draw lancer")
STORAGE = {
    "wartable.game.mine": own_save("mine", MINE, 1).text(),
    "wartable.game.day": own_save("day", DAILY, 1, Origin.DAILY).text(),
}


def shared_line(page):
    press(page, "Share")
    link = shown_text(page)
    press(page, "Close")
    assert "#analyse-g1-" in link
    return read_link(link)


def test_my_running_game_on_a_phone(new_page, site_url, axe_source):
    page = visit(new_page, site_url + "#replay-mine", PHONE, STORAGE)
    rows, pointed = page.locator("[data-row]"), page.locator("[data-row][aria-current]")
    press(page, "One step back")
    press(page, "Analyse")
    expect(rows).to_have_count(len(MINE.state_at(3).legal()))
    expect(page.locator(".chances")).to_contain_text("exact")
    expect(rows.last).to_contain_text("played")
    assert read_game(saved_games(page)["mine"]["code"]).header.help == ("hint",)

    rows.first.tap()
    expect(pointed).to_contain_text("Best")
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []
    rows.first.tap()
    press(page, "Choose")
    for _ in range(3):
        page.keyboard.press("c")
    page.reload()
    wait_ready(page)
    line = shared_line(page)
    assert (line.seed, line.events[:3], set(line.events[4][5:])) == (None, MINE.events[:3], {*"C "})

    press(page, "Back to the game")
    press(page, "Lines")
    press(page, "Delete this side line")
    press(page, "Undo")
    press(page, "Delete this side line")
    expect(page.locator("[data-side]")).to_have_count(0)
    press(page, "Lines")
    press(page, "One turn back")
    press(page, "Next mistake")
    expect(pointed).to_contain_text("Drop a die")
    press(page, "Why?")
    expect(page.locator("dialog .reasons")).to_contain_text("Edo")
    press(page, "Close")
    assert read_game(saved_games(page)["mine"]["code"]).events == MINE.events

    for address, tool in ("#analyse-day", None), (link_to(DAILY.copy(2), "watch-"), "Review"):
        go(page, address)
        if tool:
            press(page, tool)
        expect(page.get_by_role("dialog")).to_contain_text("still being played")
        press(page, "Close")


def test_a_new_board_by_mouse_and_keyboard(new_page, site_url, axe_source):
    page = visit(new_page, site_url + "#analyse-to-war", DESKTOP, color_scheme="dark")
    rows = page.locator("[data-row]")
    tap(page, "chance")
    page.keyboard.press("p")
    expect(page.locator("#panel h2")).to_have_text("What may come")
    rows.first.click()
    expect(page.locator("#panel h2")).to_have_text("Moves")
    first_row = page.locator("[data-choice]").first
    height = first_row.bounding_box()["y"]
    page.keyboard.press("f")
    assert first_row.bounding_box()["y"] < height
    rows.nth(1).hover()
    pointed_at = page.evaluate("performance.now()")
    expect(page.locator("#note")).to_contain_text(rows.nth(1).locator(".what").inner_text())
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []
    # The mouse has rested there. On its way to Why? it crosses the row above.
    page.wait_for_function("since => performance.now() > since + 300", arg=pointed_at)
    rows.first.evaluate(CROSS)
    expect(rows.nth(1)).to_have_attribute("aria-current", "true")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Best · Player 1")
    page.keyboard.press("ArrowLeft")
    expect(rows.first).to_contain_text("tried")
    assert [event.split()[0] for event in shared_line(page).events] == ["deal", "deal", "draw"]

    go(page, link_to(WAR + DEALS + "draw lancer", "watch-"))
    page.keyboard.press("f")
    press(page, "Analyse")
    assert first_row.bounding_box()["y"] < height
