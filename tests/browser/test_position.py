import re

from playwright.sync_api import expect

from pygame_core import read_game
from tests.browser.harness import wait_ready
from tests.browser.player import (
    DESKTOP,
    go,
    link_to,
    press,
    saved_match,
    tap,
    visit,
    wait_for_decision,
)
from tests.helpers import AGE, WAR

# Its address is all that the editor answers for, and the board itself would load a bot.
STOP_AT_THE_ANALYSIS_BOARD = """addEventListener("hashchange", event => {
    if (!event.newURL.includes("#analyse-")) return;
    event.stopImmediatePropagation();
    window.sentTo = event.newURL;
})"""


def test_a_real_table_is_joined_half_way_and_a_position_is_sent_on(new_page, site_url, axe_source):
    page = visit(new_page, site_url + "#real-to-war")
    page.locator('[name="name-0"]').fill("Ann")
    page.locator('[name="name-1"]').fill("<b>Bo")
    press(page, "Join a game half-way")
    page.locator('[data-choice="select:cell 7"]').press("Enter")
    page.get_by_role("button", name="<b>Bo: Warlord").press("Enter")
    expect(page.locator('[data-choice="select:cell 7"]')).to_be_focused()
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_contain_text("Reserves: Ann 17, <b>Bo 16.")
    press(page, "Close")
    page.evaluate(axe_source)
    assert page.evaluate("axe.run().then(found => found.violations.map(v => v.id))") == []

    press(page, "Back")
    press(page, "Start")
    expect(page.locator(".problem")).to_contain_text("Reserves: Ann 17, <b>Bo 16.")
    press(page, "Change the position")
    press(page, "Clear")
    press(page, "Undo")
    page.locator('[name="first"]').select_option("1")
    page.add_init_script(STOP_AT_THE_ANALYSIS_BOARD)
    page.reload()
    wait_ready(page)
    press(page, "Done")
    press(page, "Start")
    wait_for_decision(page)
    match = saved_match(page)
    assert [seat.name for seat in match.header.seats] == ["<b>Bo", "Ann"]
    assert (match.state.board(), match.state.mover) == ({"b2": [1, "warlord"]}, 1)

    go(page, link_to(AGE + "holds 1: Edo\nfailed", "position-"))
    tap(page, "give Gifu")
    press(page, "Done")
    _, route, code = page.wait_for_function("window.sentTo").json_value().partition("#analyse-")
    assert route
    assert read_game(code).start.board() == {"Gifu": 2, "Edo": 2}

    # Set up shows the position on the analysis board, whatever was left in the editor.
    page = visit(new_page, site_url + link_to(AGE + "holds 1: Edo\nfailed", "analyse-"), DESKTOP)
    for _ in range(2):
        press(page, "Set up")
        expect(page.locator('[data-choice="give Gifu"]')).to_have_accessible_name(
            re.compile("centre")
        )
        tap(page, "give Gifu")
        press(page, "Back")

    # The loss is told first, though it has also made the reserves uneven.
    swords = "field 1: a1 sword, b1 sword, c1 sword, a2 sword\nfield 2: a4 levy, b4 levy, c4 levy"
    go(page, link_to(WAR + swords, "position-"))
    page.locator('[name="army-0"]').select_option("east")
    expect(page.locator("#status")).to_contain_text("lacks 1 unit that you had placed")
