"""Back undoes one step at a time, and nothing costs a score or a clean game unasked."""

import re

from playwright.sync_api import expect

from app import text
from app.play.daily import daily_game
from app.play.standings.series import as_fair_match
from app.play.starting.new_games import rematch
from pygame_core import Match
from tests.browser.harness import wait_ready
from tests.browser.player import PHONE, go, link_to, press, saved_games, shown_text, visit
from tests.browser.test_coach import BLUNDERED
from tests.helpers import new_match, play_on
from tests.site.devices import ENGLISH, own_save, part_in

DATE, LAST_MINUTE = "2027-01-15", 1_800_057_540
"""At 23:59 in UTC."""
STORE_ELSEWHERE = """([key, newValue]) => {
    localStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent("storage", {key, newValue}));
}"""
SET_CLOCK = "seconds => { Date.now = () => seconds * 1000; }"
# As Safari reports the key that ends a composition, and as the others do.
FOR_INPUT_METHOD = """(field, key) => [{keyCode: 229}, {isComposing: true}].map((sign) =>
    field.dispatchEvent(
        new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true, ...sign})))"""


def back(page):
    page.evaluate("history.back()")


def test_back_closes_what_lies_on_top_and_returns_to_where_i_was(new_page, site_url):
    page = visit(new_page, site_url + link_to(BLUNDERED, "watch-"))
    dialog, screen = page.locator("dialog"), page.locator(".board-screen")
    press(page, "Review")
    expect(page.locator(".chart")).to_be_visible()
    page.reload()
    wait_ready(page)
    page.get_by_role("button", name="Try again").first.click()
    expect(screen).to_have_attribute("data-mode", "puzzle")
    press(page, "Menu")
    back(page)
    expect(dialog).to_be_hidden()
    expect(screen).to_have_attribute("data-mode", "puzzle")
    back(page)
    expect(screen).to_have_attribute("data-mode", "report")
    back(page)
    expect(screen).to_have_class(re.compile("replaying"))

    press(page, "Play from here")
    press(page, "Start")
    press(page, "Log")
    game = page.url
    back(page)
    expect(dialog).to_be_hidden()
    assert "#game-" in game and page.url == game
    # A dialog that was closed by its button leaves nothing for Back to stumble on.
    press(page, "Log")
    press(page, "Close")
    back(page)
    expect(screen).to_have_class(re.compile("replaying"))

    for first in "2", "4":
        press(page, "Share")
        page.locator("#first-step").click()
        page.select_option("[name=first]", first)
        press(page, "Embed in a blog")
        expect(page.locator("[data-snippet]")).to_have_value(re.compile(f"#watch-from-{first}-"))
        back(page)
        expect(dialog).to_be_hidden()
        assert page.url.endswith(link_to(BLUNDERED, "watch-"))

    go(page, "#paste")
    box = dialog.get_by_role("textbox")
    box.fill("nonsense")
    assert box.evaluate(FOR_INPUT_METHOD, "Enter") == [True, True]
    assert box.evaluate(FOR_INPUT_METHOD, "Escape") == [False, False]
    expect(dialog.locator(".problem")).to_have_count(0)
    box.press("Enter")
    expect(dialog.locator(".problem")).to_be_visible()


def test_i_am_asked_before_a_look_or_advice_costs_me(new_page, site_url):
    first = play_on(Match(as_fair_match(new_match("to-war", seats=("Ann", "Bo")).header)))
    games = {
        "fair": play_on(rematch(first, part_in(first)).match),
        "mine": play_on(new_match("to-war", 8, id="mine"), events=7),
    }
    storage = {
        f"wartable.game.{slot}": own_save(slot, game, 1).text() for slot, game in games.items()
    }
    page = visit(new_page, site_url + "#game-fair", PHONE, storage, timezone_id="UTC")
    dialog = page.get_by_role("dialog")
    expect(page.get_by_text("The fair match")).to_be_in_viewport(ratio=1)

    go(page, link_to(games["mine"], "embed-"))
    page.select_option("[name=content]", "puzzle")
    expect(page.locator("#embed-verdict")).to_contain_text("marks that game")
    assert "#puzzle-" in shown_text(page) and not saved_games(page)["mine"]["helped"]
    press(page, "Check the puzzle, with help")
    expect(page.locator("[data-clear]")).to_be_visible()
    assert saved_games(page)["mine"]["helped"]

    # A replay follows the game that another tab plays on.
    go(page, "#replay-mine")
    longer = own_save("mine", play_on(games["mine"].copy(), events=2), 2).text()
    page.evaluate(STORE_ELSEWHERE, ["wartable.game.mine", longer])
    expect(page.locator("#status")).to_contain_text("Step 7 of 9")

    page.evaluate(SET_CLOCK, LAST_MINUTE)
    text.use(ENGLISH)
    friends = link_to(play_on(daily_game("to-war", DATE, "Bo").match), "watch-")
    go(page, friends)
    press(page, "Play mine first")
    expect(page.locator("#banners")).to_contain_text("Daily battle, 15 Jan 2027. The same game")
    go(page, friends)
    expect(dialog).to_contain_text("becomes practice")
    press(page, "Look anyway")
    expect(page.locator(".replaying")).to_be_visible()
    go(page, "#daily-to-war")
    expect(page.locator("#banners")).to_contain_text("This is practice")

    go(page, "#puzzles-to-war-today")
    expect(page.locator(".asking")).to_contain_text("Today’s puzzle")
    page.evaluate("dispatchEvent(new Event('focus'))")
    page.evaluate(SET_CLOCK, LAST_MINUTE + 120)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".asking")).to_contain_text("Puzzle of 15 Jan 2027")
