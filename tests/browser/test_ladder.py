"""Choosing a rank, and climbing to the next."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, go, press, saved_match, visit, wait_for_decision
from tests.browser.test_access import AXE, LAYOUT
from tests.site.devices import as_if_whole, own_save
from tests.site.play.test_ladder import finished


def bots(page):
    wait_for_decision(page)
    return [seat.bot for seat in saved_match(page).header.seats]


def test_a_win_leads_up_the_ladder_and_losses_lead_down(new_page, site_url, axe_source):
    games = {"won": finished("won", "soldier")} | dict.fromkeys("abc", finished("lost", "captain"))
    storage = {
        f"wartable.game.{slot}": as_if_whole(own_save(slot, match, when)).text()
        for when, (slot, match) in enumerate(games.items())
    }
    address = site_url + "?bot=master#setup-age-of-war"
    page = visit(new_page, address, PHONE, storage, reduced_motion="reduce")
    page.evaluate(axe_source)
    rank = page.locator(".ladder").get_by_role
    expect(rank("radio", name="beaten")).to_have_attribute("value", "soldier")
    rank("radio", name="Master").press("ArrowLeft")
    expect(rank("radio", name="Captain")).to_be_focused()
    expect(page.locator(".ladder")).to_contain_text("breaks up your clans")
    page.get_by_label("3", exact=True).check()
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []
    press(page, "Start")
    assert bots(page) == [None, "captain", "captain"]

    go(page, "#game-c")
    expect(page.locator(".laurels .face")).to_be_visible()
    expect(page.locator(".result .primary")).to_have_text("Rematch")
    expect(page.locator(".next-rank")).to_contain_text("An easier game: Veteran")

    go(page, "#game-won")
    for button in page.locator(".result .button").all():
        expect(button).to_be_in_viewport(ratio=1)
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []
    page.get_by_role("button", name="Next: Sergeant").click()
    assert bots(page) == [None, "sergeant"]
    go(page, "#")
    expect(page.locator("[data-opponent]").first).to_contain_text("Sergeant")
    go(page, "#setup-age-of-war")
    expect(rank("radio", name="Sergeant")).to_be_checked()
    go(page, "#new-age-of-war")
    assert bots(page) == [None, "sergeant"]
    go(page, "#new-to-war")
    assert bots(page) == [None, "novice"]
    go(page, "#")
    press(page, "Settings")
    expect(page.get_by_role("combobox", name="Age of War")).to_have_value("sergeant")
    page.get_by_role("combobox", name="To War!").select_option("captain")
    expect(page.locator("[data-opponent]").last).to_contain_text("Captain")
