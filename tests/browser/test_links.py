"""Sharing, and playing by link."""

import io
import json

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from pygame_core import read_game
from tests.browser.harness import serve, wait_offline_ready, wait_ready
from tests.browser.player import (
    choices,
    go,
    link_to,
    make_move,
    play_until,
    press,
    saved_games,
    saved_match,
    seat,
    shown_text,
    visit,
    wait_for_decision,
)
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, DEALS, WAR, new_match, play_on

MARKUP = "<img src=x onerror=alert(1)>"
# WebKit refuses both unless they are called while the tap's own event is being handled.
WATCH_HANDING_OVER = """() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    window.calls = [];
    navigator.clipboard.writeText = (text) => (calls.push([window.event?.type, text]), write(text));
    navigator.share = async ({url}) => { calls.push([window.event?.type, url]) };
}"""
FINISHED = play_on(new_match("to-war", seats=(MARKUP, "Bo"), id="shared", title="My notes"))
DRAWN = WAR + "id: duel\nplay: link\nseed: 1\n" + DEALS + "draw lancer\n"


def test_a_shared_game_is_stepped_through_and_taken_over(new_page, site_url):
    page = visit(
        new_page, site_url + link_to(FINISHED), permissions=["clipboard-read", "clipboard-write"]
    )
    page.evaluate(WATCH_HANDING_OVER)
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("friends cannot open it")
    press(page, "Copy")
    expect(page.get_by_text("Copied.")).to_be_visible()
    press(page, "Share…")
    press(page, "QR code")
    expect(page.locator(".qr svg")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert page.evaluate("calls") == [["click", link]] * 2
    picture = Image.open(io.BytesIO(page.locator(".qr").screenshot(scale="device")))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]
    assert read_game(link).header.title is None
    page.get_by_label("Include the title").check()
    assert read_game(shown_text(page)).header.title == "My notes"
    expect(page.locator(".qr")).to_have_count(0)

    reader = visit(new_page, link)
    expect(reader.locator("#status")).to_contain_text("Step 2 of")
    for _ in range(3):
        press(reader, "One step on")
    reader.keyboard.press("ArrowLeft")
    expect(reader.locator("#status")).to_contain_text(MARKUP)
    assert (choices(reader), saved_games(reader)) == ([], {})
    press(reader, "Share")
    reader.get_by_label("Only up to step 4").check()
    assert read_game(shown_text(reader)).events == FINISHED.events[:4]
    press(reader, "Embed in a blog")
    reader.wait_for_selector("[data-snippet]")
    assert "&lt;img src=x onerror=alert(1)&gt;" in shown_text(reader)
    assert MARKUP not in shown_text(reader)
    press(reader, "Close")
    press(reader, "Play from here")
    reader.get_by_label("Take the seat of").select_option(label="Bo")
    press(reader, "Start")
    wait_for_decision(reader)
    fork = saved_match(reader)
    assert fork.events[:4] == FINISHED.events[:4]
    assert (fork.seed != FINISHED.seed, fork.header.id != "shared") == (True, True)
    assert reader.locator("img").count() == page.locator("img").count() == 0


def test_mangled_links_open_offline_and_damaged_ones_keep_the_open_game(new_page, site_dir):
    link = link_to(FINISHED)
    with serve(site_dir) as host:
        page = visit(new_page, host.url + "#new-to-war", service_workers="allow")
        wait_offline_ready(page)
    own = page.url
    for damaged in (link[:-3], link[:20] + link[20:].swapcase(), "#g1-" + "z" * 100_000):
        go(page, damaged)
        expect(page.get_by_role("dialog")).to_contain_text("The link is")
        press(page, "Close")
        assert (page.url, len(saved_games(page))) == (own, 1)
    for mangled in (link + ").", f"{link[:30]} %0A{link[30:]}?fbclid=1"):
        go(page, mangled)
        assert saved_match(page).events == FINISHED.events
        go(page, own)
    page.goto(f"{host.url}?fbclid=IwAR0{link.replace('-', '%2D')}")
    wait_ready(page)
    expect(page.locator("[data-result]")).to_be_visible()
    assert len(saved_games(page)) == 2

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    press(page, "Share")
    press(page, "Copy")
    expect(page.get_by_text("copy it yourself")).to_be_visible()
    assert page.locator("#copyable").evaluate("f => f.selectionEnd - f.selectionStart") > 50


def test_a_link_pasted_during_start_up_opens(page, site_url):
    page.goto(site_url)
    assert page.locator("body").get_attribute("data-state") == "loading"
    go(page, link_to(FINISHED))
    wait_ready(page)
    assert saved_match(page).events == FINISHED.events


def test_a_game_by_link_in_a_group_chat_with_a_bot_between(new_page, site_url):
    ann = visit(new_page, site_url + "#setup-age-of-war")
    ann.get_by_label("3", exact=True).check()
    seat(ann, 2, "friend")
    ann.locator('[name="name-0"]').fill("Ann")
    ann.locator('[name="name-2"]').fill("Cy")
    press(ann, "Start from a position")
    for side, line in enumerate(ALL_BUT_GIFU_AND_ODANI.splitlines()):
        ann.locator(f'[data-choice="choose {side * 2}"]').click()
        for castle in line.partition(": ")[2].split(", "):
            ann.locator(f'[data-choice="give {castle}"]').click()
    press(ann, "Done")
    press(ann, "Start")
    play_until(ann, "#copyable")
    expect(ann.get_by_role("dialog")).to_contain_text("Send this to Cy")
    link = first_link = shown_text(ann)
    state = read_game(link).state
    assert (state.turn, state.rolls) == (2, 0)

    cy = visit(new_page, site_url)
    press(cy, "Paste a link")
    cy.get_by_role("textbox").fill(f"Your move! {link} good luck")
    press(cy, "Open")
    press(cy, "Cy to play")
    expect(cy.locator(".since")).to_contain_text("Novice")
    mover, other = cy, ann
    while True:
        play_until(mover, "#copyable, [data-result]")
        if over := mover.locator("[data-result]").count():
            press(mover, "Send the result")
        link = shown_text(mover)
        press(mover, "Close")
        go(other, link)
        if over:
            break
        expect(mover.locator("#status")).to_contain_text("Waiting for")
        assert choices(mover) == []
        mover, other = other, mover
    expect(other.locator("[data-result]")).to_be_visible()
    expect(other.get_by_text("Send the result")).to_have_count(0)
    assert saved_match(ann).events == saved_match(cy).events
    assert len(saved_games(ann)) == len(saved_games(cy)) == 1

    go(cy, first_link)
    expect(cy.get_by_text("That link is older")).to_be_visible()
    assert saved_match(cy).state.over
    expect(cy.locator("[data-result]")).to_contain_text("sealed, and check out")

    press(ann, "Rematch")
    expect(ann.locator("#status")).to_contain_text("Waiting for Cy")
    go(ann, "#games")
    ann.locator("li", has_text="Waiting for Cy").get_by_role("button").click()
    press(ann, "Delete")
    press(ann, "Resign")
    press(ann, "Send link")
    go(cy, shown_text(ann))
    expect(cy.locator(".since")).to_contain_text("Ann resigned.")
    wait_for_decision(cy)
    for name in "Menu", "Resign", "Resign":
        press(cy, name)
    expect(cy.locator("[data-result]")).to_contain_text("Novice wins")
    press(cy, "Send the result")
    assert read_game(shown_text(cy)).seating.out == {2: "resign", 1: "resign"}


def test_the_link_for_a_friend_is_playable_private_and_never_stale(new_page, site_url):
    name = "Bartholomew Featherstone"
    record = DRAWN.replace("Bo", name).replace("id:", "title: How to beat him\nid:")
    page = visit(new_page, site_url + link_to(record))
    press(page, "Ann to play")
    make_move(page, "march b1 b2 b3")
    link = shown_text(page)
    assert (read_game(link).header.title, "#g1-" in link) == (None, True)
    press(page, "Close")
    for width in (390, 360):
        page.set_viewport_size({"width": width, "height": 640})
        expect(page.locator("#status strong")).to_have_text(f"Waiting for {name}")
        expect(page.locator("#status strong")).to_be_in_viewport(ratio=0.85)
    press(page, "Share")
    assert shown_text(page) == link
    page.get_by_label("A replay instead").check()
    assert shown_text(page) == link.replace("/s/turn/to-war/#", "/s/replay/to-war/#watch-")
    press(page, "Close")

    press(page, "Send link")
    ((slot, save),) = saved_games(page).items()
    later = play_on(saved_match(page), events=len(read_game(link).steps) + 2)
    assert later.state.mover == 0
    page.evaluate(
        """([key, newValue]) => {
            const oldValue = localStorage[key];
            localStorage[key] = newValue;
            dispatchEvent(new StorageEvent("storage", {key, oldValue, newValue}));
        }""",
        [f"wartable.game.{slot}", json.dumps(save | {"code": link_to(later)[1:]})],
    )
    expect(page.locator("#copyable")).to_have_count(0)

    page.evaluate("base => { wartable.base = base }", site_url + "long/" * 400)
    press(page, "Share")
    assert len(shown_text(page)) > 2000
    expect(page.get_by_role("dialog")).to_contain_text("over 2,000 characters")


def test_a_different_history_offers_mine_theirs_or_both(new_page, site_url):
    page = visit(new_page, site_url + link_to(DRAWN))
    press(page, "Ann to play")
    make_move(page, "march b1 b2 b3")
    for answer, march, expected, count in [
        ("Keep only mine", "march a1 a2 a3", "march b1 b2 b3", 1),
        ("Keep only theirs", "march a1 a2 a3", "march a1 a2 a3", 1),
        ("Keep both, and open theirs", "march c1 c2 c3", "march c1 c2 c3", 2),
    ]:
        go(page, link_to(DRAWN + march))
        press(page, answer)
        assert (saved_match(page).events[-1], len(saved_games(page))) == (expected, count)

    go(page, link_to(AGE + "id: other\nplay: link\nseed: 1\n"))
    press(page, "Just watching")
    expect(page.locator("#status")).to_contain_text("Waiting for Ann")
    press(page, "Menu")
    press(page, "Which seats are mine")
    press(page, "Ann to play")
    assert choices(page) == ["chance"]
