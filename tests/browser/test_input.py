"""A tap, a key and Back do what the player meant, and the page stays whole."""

import re
import time

from playwright.sync_api import expect

from pygame_core import read_game
from tests.browser.player import (
    DESKTOP,
    PHONE,
    choices,
    go,
    link_to,
    press,
    saved_games,
    saved_match,
    tap,
    visit,
)
from tests.helpers import AGE
from tests.site.devices import own_save

ROLLED = AGE + "seed: 1\nroll 1123ACD\n"
PAINTED = """() => [...document.querySelectorAll("canvas")].every((canvas) => {
    const copy = new OffscreenCanvas(8, 8).getContext("2d");
    copy.drawImage(canvas, 0, 0, 8, 8);
    return copy.getImageData(0, 0, 8, 8).data.some(Boolean);
})"""
SWAP_UNDER_THE_FINGER = """() => {
    addEventListener("pointerup", ({target}) => {
        const log = target.closest("button"), menu = log.parentNode.firstElementChild;
        log.after(menu);
        log.parentNode.prepend(log);
    }, {once: true});
    window.touchEndedOn = new Promise((done) => addEventListener(
        "mouseup", ({target}) => done(target.closest("button").textContent), {once: true}
    ));
}"""


def centre(locator):
    locator.click(trial=True)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, locator):
    """The second touch is stamped 0.1 s after the first, however slow the machine is."""
    x, y = centre(locator)
    touches, start = page.context.new_cdp_session(page), time.time()
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] if kind == "touchStart" else []
        touch = {"type": kind, "touchPoints": points, "timestamp": start + step / 20}
        touches.send("Input.dispatchTouchEvent", touch)


def test_a_double_tap_or_a_held_key_acts_once_and_meant_taps_all_count(new_page, site_url):
    storage = {f"wartable.game.{s}": own_save(s, read_game(ROLLED), 1).text() for s in "abcdefgh"}
    page = visit(new_page, site_url + "#games", storage=storage)
    page.locator("[data-action=options]").first.click()
    double_tap(page, page.locator("dialog [data-action=delete]"))
    expect(page.locator("#toast")).to_contain_text("Undo")
    assert page.url.endswith("#games") and len(saved_games(page)) == 7

    go(page, "#learn-age-of-war")
    double_tap(page, page.locator("[data-action=next]"))
    expect(page.locator("#status")).to_contain_text("2 of")

    go(page, link_to(ROLLED))
    for _ in range(3):
        page.locator('[data-choice="drop"]').tap()
    assert saved_match(page).events.count("drop") == 3

    go(page, link_to(ROLLED))
    page.locator('[data-choice="drop"]').focus()
    for _ in range(3):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    assert saved_match(page).events.count("drop") == 1

    # The log is rewritten by each move, and the turn that was opened stays open.
    page.set_viewport_size(DESKTOP["viewport"])
    turn = page.locator("#side details").first
    turn.locator("summary").click()
    rolls = turn.locator("li").count()
    page.locator('[data-choice="drop"]').focus()
    page.keyboard.down("Enter")
    expect(turn.locator("li").nth(rolls)).to_be_visible()
    page.keyboard.up("Enter")
    page.set_viewport_size(PHONE["viewport"])

    go(page, link_to(ROLLED))
    page.locator('[data-choice="drop"]').focus()
    page.keyboard.down("Enter")
    page.wait_for_selector("[data-choice]:focus")
    before = saved_match(page).events, choices(page)
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert (saved_match(page).events, choices(page)) == before

    go(page, "#real-age-of-war")
    double_tap(page, page.get_by_role("button", name="Start"))
    die = page.locator("[data-choice][data-repeats]").first
    double_tap(page, die)
    expect(die).to_have_attribute("data-choice", re.compile("select:1 1 1 ?$"))
    assert not saved_match(page).events


def test_a_tap_as_the_position_changes_by_itself_does_nothing(new_page, site_url):
    forced = ROLLED + "fill Gifu D\nroll 111111\n"
    # At this speed the roll follows the forced drop at once, and is a surprise all the same.
    page = visit(new_page, site_url + link_to(ROLLED), settings={"speed": "fast"})
    go(page, link_to(forced))
    aimed_at = time.time()
    page.wait_for_selector("[data-choice]")
    before = saved_match(page).events, choices(page)
    x, y = centre(page.locator("[data-choice]").last)
    mouse = page.context.new_cdp_session(page)
    for kind in "mousePressed", "mouseReleased":
        click = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": aimed_at}
        mouse.send("Input.dispatchMouseEvent", {"type": kind, **click})
    assert (saved_match(page).events, choices(page)) == before

    # Nor does a tap on Log open the menu, if that takes Log's place under the finger.
    page.evaluate(SWAP_UNDER_THE_FINGER)
    page.get_by_role("button", name="Log").tap()
    assert page.evaluate("touchEndedOn") == "Menu"
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#dialog-title")).to_have_text("Share this game")


def test_back_always_does_something_and_a_selection_keeps_its_dialog(new_page, site_url):
    page = visit(new_page, site_url)
    dialog, body = page.locator("dialog"), page.locator("body")
    go(page, "#real-to-war")
    press(page, "My armies")
    press(page, "Back")
    page.wait_for_url("**/#real-to-war")

    go(page, "#settings")
    page.mouse.move(*centre(page.locator("#dialog-title")))
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(dialog).to_be_visible()
    page.evaluate("history.back()")
    expect(dialog).to_be_hidden()
    assert page.url.endswith("#real-to-war")

    for address in "#paste", "#nonsense":
        go(page, address)
        page.mouse.click(2, 2)
        expect(dialog).to_be_hidden()
    page.evaluate("history.back()")
    expect(body).to_have_attribute("data-layout", "front")

    # A new game takes its own address's place, so neither Back nor Forward starts another.
    go(page, "#new-to-war")
    page.wait_for_url("**/#game-*")
    game = page.url
    page.evaluate("history.back()")
    expect(body).to_have_attribute("data-layout", "front")
    page.evaluate("history.forward()")
    expect(body).to_have_attribute("data-layout", "board")
    assert page.url == game and len(saved_games(page)) == 1


def test_wiped_canvases_are_repainted_and_old_screens_are_freed(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED))
    press(page, "Menu")
    press(page, "Rules")
    for event in "contextrestored", "visibilitychange":
        page.evaluate("document.querySelectorAll('canvas').forEach(c => c.width += 0)")
        assert not page.evaluate(PAINTED)
        page.evaluate(
            """name => document.querySelectorAll("canvas")
                .forEach(canvas => canvas.dispatchEvent(new Event(name, {bubbles: true})))""",
            event,
        )
        assert page.evaluate(PAINTED)

    debugger = page.context.new_cdp_session(page)
    debugger.send("Performance.enable")

    def nodes_after(games):
        for _ in range(games):
            go(page, link_to(ROLLED))
            tap(page, "drop")
            go(page, "#about")
        go(page, "#rules-to-war")
        go(page, "#about")
        debugger.send("HeapProfiler.collectGarbage")
        metrics = debugger.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "Nodes")

    early = nodes_after(1)
    assert nodes_after(4) < early + 100
