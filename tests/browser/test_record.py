"""Progress as the player meets it: on the front page, in Today and in My record."""

from playwright.sync_api import expect

from app.features.puzzles.answers import Asked, Outcome
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.stored.mistakes import keep_mistake
from app.saves.backup import write_backup
from app.saves.streak import DAY, LocalTime
from pygame_core import read_game
from tests.browser.player import PHONE, go, press, upload, visit
from tests.browser.test_access import AXE, LAYOUT
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI
from tests.site.devices import as_if_whole, new_library, own_save

GAME = "age-of-war"
NOW, DATE = LocalTime(1_800_010_800, 13 * 60), "2027-01-16"
"""Just after midnight in Auckland, while it is the 15th in UTC."""
WON = read_game(AGE + "bot 2: novice\n" + ALL_BUT_GIFU_AND_ODANI + "took Gifu\ntook Odani")
BOXES = "all => all.map(link => JSON.stringify(link.getBoundingClientRect()))"


def backup_of_a_regular():
    library = new_library()
    for number in range(24):
        save = own_save(f"g{number}", WON, (NOW.seconds - (24 - number) * DAY) * 1000)
        library.put(as_if_whole(save)._replace(accuracies=(40 + 2 * number, 30)))
    outcomes = [Outcome.WRONG, Outcome.RIGHT, Outcome.RIGHT, Outcome.RIGHT]
    for number, outcome in enumerate(outcomes):
        then = NOW._replace(seconds=NOW.seconds - (3 - number) * DAY)
        progress = PuzzleProgress(library.store, GAME, lambda then=then: then)
        progress.note(Asked(str(number), 2, "steal", DATE if then == NOW else ""), outcome)
    keep_mistake(library.store, GAME, "g1-a", NOW.seconds)
    return write_backup(library.store).encode(), progress.rating()


def test_restored_progress_shows_on_the_front_page_and_in_my_record(new_page, site_url, axe_source):
    page = visit(new_page, site_url + "#record", PHONE, timezone_id="Pacific/Auckland")
    page.evaluate("seconds => { Date.now = () => seconds * 1000; }", NOW.seconds)
    page.evaluate(axe_source)
    expect(page.locator(".game-record .button")).to_have_text(["Play", "Solve"] * 2)
    go(page, "#")
    links, today = page.locator(".game a, .doors a"), page.locator('a[href="#today"]')
    before = links.evaluate_all(BOXES)
    today.click()
    expect(page.locator(".streak")).to_contain_text("a streak begins")
    expect(page.locator("[data-done]")).to_have_count(0)

    backup, rating = backup_of_a_regular()
    go(page, "#games")
    upload(page, "backup.json", backup)
    expect(page.get_by_text("added to your progress: 8.").first).to_be_visible()
    page.keyboard.press("Escape")
    go(page, "#")
    expect(today).to_contain_text("3 days in a row")
    assert links.evaluate_all(BOXES) == before
    today.click()
    expect(page.locator(".streak")).to_have_text("3 days in a row")
    done = page.locator("a:has([data-done])")
    expect(done).to_have_attribute("href", f"#puzzles-{GAME}-today")
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []

    press(page, "My record")
    expect(page.locator(".course text").get_by_text("Master")).to_be_visible()
    expect(page.get_by_role("img", name="Your accuracy over 24 games")).to_be_visible()
    expect(page.get_by_role("img", name="You played on 3 of the last 14 days")).to_be_visible()
    expect(page.locator(".rating")).to_have_text(str(rating))
    for name, puzzles in (("Practise", "steal"), ("Try again", "mistakes")):
        expect(page.get_by_role("link", name=name)).to_have_attribute(
            "href", f"#puzzles-{GAME}-{puzzles}"
        )
    assert page.evaluate(AXE) + page.evaluate(LAYOUT) == []

    page.evaluate("seconds => { Date.now = () => seconds * 1000; }", NOW.seconds + DAY)
    go(page, "#today")
    expect(page.locator(".streak.open")).to_contain_text("3 days in a row Solve a puzzle")
    expect(page.locator("[data-done]")).to_have_count(0)
