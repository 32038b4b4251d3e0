"""My games, and what can happen to storage."""

import json

from playwright.sync_api import expect

from pygame_core import read_game, write_record
from tests.browser.harness import wait_ready
from tests.browser.player import (
    choices,
    downloaded,
    go,
    link_to,
    make_move,
    press,
    saved_games,
    saved_match,
    tap,
    upload,
    visit,
    wait_for_decision,
)
from tests.browser.test_embeds import blog, post, started
from tests.helpers import AGE, new_match, play_on
from tests.site.devices import own_save

ROLLED = AGE + "id: mine\nseed: 5\nroll 1123ACD\n"
FINISHED = play_on(new_match("age-of-war", seats=("Ann", ("Bo", "novice")), id="done"))
SAVE = own_save("done", FINISHED, 1_700_000_000_000).text()
DEEP = '{"a":' * 20_000
FILL_STORAGE = """() => {
    for (let size = 1 << 23, filled = 0; size; size >>= 1)
        try { localStorage.filler = "x".repeat(filled + size); filled += size } catch {}
}"""


def test_a_thousand_games_fit_and_can_be_renamed_replayed_and_deleted(new_page, site_url):
    storage = {f"wartable.game.g{number}": SAVE for number in range(1000)}
    page = visit(new_page, site_url + link_to(ROLLED), storage=storage)
    go(page, "#games")
    expect(page.get_by_text("Show more (971 left)")).to_be_visible()
    page.get_by_label("Running").check()
    press(page, "Options for Ann vs Bo")
    page.get_by_label("Title").fill("<i>Sunday</i>")
    page.keyboard.press("Enter")
    press(page, "Options for <i>Sunday</i>")
    assert read_game(downloaded(page, "Export the record")).header.title == "<i>Sunday</i>"
    press(page, "Delete")
    expect(page.get_by_text("No games here yet")).to_be_visible()
    expect(page.get_by_role("button", name="Put back")).to_be_visible()
    press(page, "Undo")
    press(page, "Options for <i>Sunday</i>")
    press(page, "Replay")
    expect(page.locator("#status")).to_contain_text("Step 1 of 1")
    press(page, "Game")
    wait_for_decision(page)
    assert len(saved_games(page)) == 1001


def test_backup_restore_and_import_with_damaged_and_newer_saves_kept(new_page, site_url):
    newer = json.dumps({"version": 3, "code": "g9-later"})
    storage = {
        "wartable.game.done": SAVE,
        "wartable.game.bad": SAVE[:50],
        "wartable.game.new": newer,
        "wartable.game.deep": DEEP,
    }
    page = visit(new_page, site_url + "#games", storage=storage)
    expect(page.get_by_text("This save is damaged")).to_have_count(2)
    expect(page.get_by_text("from a newer version")).to_be_visible()
    assert downloaded(page, "Export").decode() in (SAVE[:50], newer, DEEP)
    backup = downloaded(page, "Back up everything")

    page.evaluate("localStorage.clear()")
    for added in (1, 0):
        upload(page, "backup.json", backup)
        expect(page.locator("#toast")).to_contain_text(f"Games added: {added}")
    assert {key: page.evaluate("key => localStorage[key]", key) for key in storage} == storage

    upload(page, "deep.json", DEEP.encode())
    expect(page.get_by_role("alert")).to_contain_text("nested more deeply")
    upload(page, "typo.txt", (AGE + "roll 12").encode())
    expect(page.get_by_role("alert")).to_contain_text("typo.txt: line 4: The roll has 2 dice")
    for _ in range(2):
        go(page, "#games")
        upload(page, "typed.txt", (AGE + "ROLL 332acc1").replace("\n", "\r\n").encode("utf-16"))
        wait_for_decision(page)
    assert len(saved_games(page)) == 2

    go(page, "#games")
    upload(page, "cut.txt", write_record(FINISHED.copy(9)).encode())
    press(page, "Keep both, and open the file’s")
    assert saved_match(page).events[:9] == FINISHED.events[:9]
    assert saved_games(page)["done"] == json.loads(SAVE)

    go(page, link_to(AGE + "id: invited\nseed: 5\nplay: link\n"))
    press(page, "Close")
    press(page, "Take a seat")
    press(page, "Ann to play")
    assert saved_games(page)["invited"]["participation"]["roles"] == ["owner", "friend"]

    go(page, "#games")
    entries = {"wartable.settings": '{"theme": "dark", "language": "sv"}'}
    upload(page, "b.json", json.dumps({"wartable-backup": 1, "entries": entries}).encode())
    expect(page.locator("#screen h1")).to_have_text("Mina partier")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_when_storage_is_full_play_goes_on_and_the_last_good_save_stays(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED))
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    tap(page, "drop")
    wait_for_decision(page)
    page.evaluate(FILL_STORAGE)
    for _ in range(4):
        wait_for_decision(page)
        tap(page, "drop")
    expect(page.get_by_text("This browser is not saving")).to_be_visible()
    assert page.evaluate("window.asked")
    wait_for_decision(page)
    press(page, "Export")
    played = read_game(downloaded(page, "Export the record")).events
    kept = read_game(saved_games(page)["mine"]["code"]).events
    assert kept == played[: len(kept)] != played
    offered = choices(page)
    page.reload()
    wait_ready(page)
    assert choices(page) == offered
    expect(page.get_by_text("This browser is not saving")).to_be_visible()
    page.evaluate("localStorage.removeItem('filler')")
    tap(page, "chance")
    expect(page.get_by_text("This browser is not saving")).to_have_count(0)


def test_two_tabs_follow_each_other_and_lose_no_move(new_page, site_url):
    first = visit(new_page, site_url + link_to(ROLLED))
    second = first.context.new_page()
    # A tab that the browser has frozen hears of no changes.
    second.add_init_script(
        "addEventListener('storage', e => window.frozen && e.stopImmediatePropagation())"
    )
    second.goto(first.url)
    wait_ready(second)
    tap(first, "drop")
    wait_for_decision(first)
    expect(second.locator("#side .log li")).to_have_count(3)
    assert choices(second) == choices(first)

    second.evaluate("localStorage.clear()")
    press(first, "Keep it")
    expect(first.locator('[data-notice="gone"]')).to_have_count(0)
    assert saved_match(first).events[1] == "drop"

    second.evaluate("window.frozen = true")
    move = saved_match(first).state.legal()[-1]
    make_move(first, move)
    wait_for_decision(first)
    second.wait_for_function(
        "code => localStorage['wartable.game.mine'].includes(code)",
        arg=saved_games(first)["mine"]["code"],
    )
    tap(second, "drop")
    expect(second.get_by_text("went another way in another tab")).to_be_visible()
    assert {read_game(save["code"]).events[3] for save in saved_games(second).values()} == {
        move,
        "drop",
    }


def test_each_embed_keeps_its_game_over_a_reload_and_a_preview_saves_nothing(
    new_page, site_url, tmp_path
):
    frame = f'<iframe width=400 height=500 src="{site_url}?embed=to-war#new-to-war"></iframe>'
    preview = frame.replace("#", "&preview#")
    page = new_page(service_workers="block")

    def games():
        frames = [started(page, index) for index in range(page.locator("iframe").count())]
        return [frame.evaluate("location.hash") for frame in frames]

    with blog(tmp_path, post(frame * 2 + preview)) as blog_address:
        # Another origin of the same site: this Chromium denies storage to a cross-site frame.
        address = blog_address.replace("localhost", "127.0.0.1")
        page.goto(address)
        first = games()
        assert {f"#game-{slot}" for slot in saved_games(page.frames[1])} == set(first[:2])
        (tmp_path / "again.html").write_text(post(frame * 2), encoding="utf-8")
        page.goto(address + "again.html")
        assert games() == first[:2]
        assert first[0] != first[1]
