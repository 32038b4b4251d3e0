"""Solving puzzles on the site."""

from playwright.sync_api import expect

from app.features.puzzles.answers import Answer, Asked, Outcome
from app.features.puzzles.rating import ratings
from app.saves.participation import Origin
from pygame_core import GAMES, read_game
from tests.browser.conftest import START
from tests.browser.harness import serve, wait_ready
from tests.browser.player import (
    choices,
    downloaded,
    go,
    link_to,
    make_move,
    press,
    saved_match,
    shown_text,
    tap,
    visit,
)
from tests.browser.test_access import AXE, LAYOUT
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, DEALS, WAR, new_match, play_on
from tests.site.devices import SITE, own_save
from wartable.bundler.languages import own_strings
from wartable.shipped_puzzles import open_puzzles

GAME = "to-war"
BATTLE = play_on(new_match(GAME, id="battle", daily="2026-01-02"), events=3)
STORAGE = {"wartable.game.battle": own_save("battle", BATTLE, 1, Origin.DAILY).text()}


def test_puzzles_from_a_failed_download_to_a_linked_position(
    new_page, site_dir, problems, axe_source
):
    refused = []

    def refuse_once(handler, path):
        if f"puzzles-{GAME}" in path and not refused:
            refused.append(path)
            handler.reply(404, {})
            return True
        return False

    problems.allow("404")
    with serve(site_dir, intercept=refuse_once) as host:
        page = visit(new_page, host.url, storage=STORAGE, reduced_motion="reduce")
        assert not [path for path in host.requests if "puzzles" in path]
        go(page, f"#puzzles-{GAME}")
        expect(page.locator(".problem")).to_contain_text("could not be downloaded")
        press(page, "Try again")
        solve_todays_at_the_second_try(page, axe_source)
        go_on_and_back(page)
        refuse_what_is_closed(page)
        export_progress_without_room(page)
        ask_linked_positions(page)


def solve_todays_at_the_second_try(page, axe_source):
    today = START.date().isoformat()
    puzzle = open_puzzles(GAMES[GAME]).of_date(today)
    expect(page.locator("#announcer")).to_contain_text("Drawn")
    press(page, "Share")
    expect(page.locator("dialog .actions .button")).to_have_text(["Copy"])
    press(page, "Close")
    make_move(page, next(m for m in puzzle.match().state.legal() if m not in puzzle.answers))
    expect(page.locator("#status")).to_contain_text("Try again")
    page.reload()
    wait_ready(page)
    assert choices(page)
    expect(page.locator("#panel")).to_contain_text("your chance to win falls from")
    page.evaluate(axe_source)
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []
    press(page, "Hint")
    expect(page.locator("#note")).to_contain_text(
        own_strings(SITE)["en"][f"puzzle.nudge.{puzzle.theme}"]
    )
    make_move(page, puzzle.answers[0])
    page.wait_for_selector(".explained .best")
    expect(page.locator("[data-verdict=right]")).to_contain_text("Solved with a hint")
    expect(page.locator("#facts")).to_contain_text(f"Level {puzzle.level}")
    missed = Answer(0, 0, Asked(puzzle.id, puzzle.level, puzzle.theme), Outcome.WRONG)
    expect(page.locator("#facts")).to_contain_text(f"Rating {ratings([missed])[-1]}")
    expect(page.locator("#onward")).to_be_focused()
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []
    press(page, "Why?")
    expect(page.locator(".two-moves .grade")).to_have_text(["Blunder", "Best"])
    expect(page.locator("#compared-board canvas")).to_be_visible()
    page.wait_for_selector(".reasons")
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []
    page.locator(".two-moves button").first.click()
    expect(page.locator("#this-step")).to_contain_text("Opponent:")
    press(page, "Close")
    press(page, "Share result")
    assert "💡🟥🟩" in shown_text(page) and shown_text(page).endswith(f"#puzzles-{GAME}-{today}")
    press(page, "Close")


def go_on_and_back(page):
    press(page, "Analyse")
    page.wait_for_selector(".analysing")
    page.go_back()
    page.wait_for_selector("[data-verdict=right]")
    page.keyboard.press("n")
    expect(page.locator("#panel strong")).to_have_text("Puzzle")
    press(page, "Themes")
    page.get_by_role("button", name="My own mistakes").click()
    expect(page.locator("#screen")).to_contain_text("No mistakes are waiting")
    page.go_back()
    page.wait_for_selector("[data-choice]")
    page.go_back()
    expect(page.locator("#front")).to_be_visible()
    expect(page.locator("#announcer")).to_be_empty()


def refuse_what_is_closed(page):
    go(page, f"#puzzles-{GAME}-2999-01-01")
    expect(page.locator("#screen")).to_contain_text("opens when that day begins")
    for address, cause in (
        (f"#puzzles-{GAME}-2026-02-30", "no puzzle at that address"),
        (link_to(BATTLE, "puzzle-"), "daily battle"),
    ):
        go(page, address)
        expect(page.locator("dialog[open]")).to_contain_text(cause)
        press(page, "Close")


def export_progress_without_room(page):
    page.evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    go(page, f"#puzzles-{GAME}-2026-12-02")
    press(page, "Solution")
    page.wait_for_selector(".explained .why")
    assert b" s 2026-12-02" in downloaded(page, "Export")
    page.evaluate("() => { Storage.prototype.setItem = window.setItem; }")


def ask_linked_positions(page):
    over = play_on(read_game(AGE + "seed: 4\n" + ALL_BUT_GIFU_AND_ODANI))
    go(page, link_to(over, "puzzle-"))
    expect(page.locator("#panel")).to_contain_text("no move to find")
    go(page, link_to(WAR + "seed: 81723\n" + DEALS + "note <b>Mind</b> the gap", "puzzle-"))
    tap(page, "chance")
    drawn = read_game(page.evaluate("location.hash").removeprefix("#puzzle-"))
    assert drawn.seed is None and drawn.state.legal()
    expect(page.locator("#screen")).not_to_contain_text("the gap")
    press(page, "Solution")
    expect(page.locator(".remark-text")).to_have_text("<b>Mind</b> the gap")
    expect(page.locator(".best")).to_contain_text("estimate")
    press(page, "Menu")
    press(page, "Try again")
    expect(page.locator("#panel")).not_to_contain_text("the gap")
    press(page, "Solution")
    press(page, "Play on")
    game = saved_match(page)
    assert game.events[:3] == drawn.events and game.events[3].startswith("march")
    assert game.header.seats[1].bot
