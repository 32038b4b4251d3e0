"""Closing a tab throws no work away."""

from playwright.sync_api import expect

from pygame_core import read_game
from tests.browser.harness import wait_ready
from tests.browser.player import PHONE, go, press, visit
from tests.helpers import AGE
from tests.site.devices import own_save

MINE = read_game(AGE + "id: mine\nseed: 81723\nroll 3 3 2 A C C 1\ndrop")


def test_an_analysis_and_all_that_is_typed_outlast_the_tab(new_page, site_url):
    storage = {"wartable.game.mine": own_save("mine", MINE, 1).text()}
    page = visit(new_page, site_url + "#armies", PHONE, storage)
    press(page, "North")
    page.locator("[name=army]").fill("Half an army")
    press(page, "Cancel")
    press(page, "Undo")
    expect(page.locator("[name=army]")).to_have_value("Half an army")
    go(page, "#analyse-at-1-mine")
    for _ in range(2):
        page.locator("[data-row]").first.tap()
    press(page, "Write a note")
    page.locator("#note-text").fill("Half a thou")
    context = page.context
    page.close()

    page = context.new_page()
    page.goto(site_url + "#games")
    wait_ready(page)
    row = page.locator('a[href^="#analyse-kept-"]')
    page.get_by_role("button", name="Delete the analysis of").click()
    expect(row).to_have_count(0)
    press(page, "Put back")
    row.click()
    page.locator("#annotate button").click()
    expect(page.locator("#note-text")).to_have_value("Half a thou")
    go(page, "#armies")
    expect(page.get_by_text("Half an army")).to_be_visible()
