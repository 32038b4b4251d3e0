"""Games between separate profiles, through a real relay on loopback that allows six a minute."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from app.drawing.view import CHANCE
from pygame_core import read_game
from pygame_core.mind import finish
from tests.browser.harness import wait_ready
from tests.browser.player import (
    DESKTOP,
    choices,
    downloaded,
    go,
    link_to,
    make_move,
    press,
    saved_games,
    saved_match,
    shown_text,
    upload,
    visit,
)
from tests.site.features.online.tables import near_the_end

FROZEN = json.loads((Path(__file__).parents[1] / "frozen/v2/online.json").read_text("utf-8"))
WAITING = "[data-delivery], [data-result]"
RECORD_NOTIFICATIONS = """
    window.notified = [];
    window.Notification = class {
        static permission = "granted";
        constructor(title) { notified.push(title); }
    };
    document.hasFocus = () => false;
"""


def sockets_of(page):
    opened = []
    page.on("websocket", lambda socket: opened.append(socket.url))
    return opened


def invitation_of(host):
    host.click("[data-connect]")
    return host.input_value("[data-invitation]")


def play_turn(page):
    page.wait_for_selector("[data-choice], [data-result]")
    while not page.locator(WAITING).count():
        page.wait_for_selector(f"[data-choice], {WAITING}")
        if offered := choices(page):
            page.locator(f'[data-choice="{offered[0]}"]').first.click()


def delivery(page):
    return expect(page.locator("[data-delivery]"))


def test_from_the_front_page_to_a_rematch_and_a_new_phone(new_page, site, relay):
    ann = visit(new_page, site.url, DESKTOP)
    sockets = sockets_of(ann)
    assert not any("online" in path for path in site.requests)
    ann.click("[href='#online-to-war']")
    expect(ann.locator("dialog")).to_contain_text(relay.url.removeprefix("ws://"))
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Fair match").check()
    assert sockets == []
    invitation = invitation_of(ann)
    press(ann, "QR code")
    expect(ann.locator(".qr svg")).to_be_visible()

    bo = visit(new_page, invitation)
    bo.reload()
    wait_ready(bo)
    bo.evaluate(RECORD_NOTIFICATIONS)
    usual_icon = bo.get_attribute("link[rel=icon]", "href")
    bo.get_by_label("Your name").fill("Bo")
    bo.click("[data-connect]")
    expect(bo.locator("#status")).to_contain_text("Waiting for Ann")
    expect(ann.get_by_role("button", name="Hint")).to_have_count(0)
    go(bo, "#")
    play_turn(ann)
    delivery(ann).to_have_attribute("data-delivery", "delivered")
    expect(bo.locator("#running")).to_contain_text("Your turn")
    expect(bo).to_have_title("Your turn · War Table")
    assert bo.evaluate("notified") == ["Your turn"]
    assert not bo.get_attribute("link[rel=icon]", "href").endswith(usual_icon)

    secret = invitation[-64:-32]
    press(ann, "Share")
    shared = shown_text(ann)
    assert "#watch-" in shared
    assert secret not in shared and secret not in ann.url
    go(ann, link_to(saved_match(ann), "from-"))
    expect(ann.locator("dialog")).to_contain_text("off until the game is over")
    press(ann, "Close")

    go(bo, "#games")
    backup = downloaded(bo, "Back up everything")
    bo.context.close()
    phone = visit(new_page, f"{site.url}#games")
    # Two days fast, which no relay would take.
    phone.evaluate("() => { const now = Date.now; Date.now = () => now() + 2 * 864e5; }")
    stamps = []
    phone.on("websocket", lambda socket: socket.on("framesent", stamps.append))
    upload(phone, "backup.json", backup)
    phone.click(".games a")
    play_turn(phone)
    ann.wait_for_selector("[data-choice]")
    stamp = next(json.loads(frame)[1]["created_at"] for frame in stamps if '"EVENT"' in frame)
    assert abs(stamp - ann.evaluate("Date.now() / 1000")) < 120
    first = saved_match(ann)
    play_turn(ann)
    phone.wait_for_selector("[data-choice]")

    press(phone, "Menu"), press(phone, "Resign or hand over"), press(phone, "Resign")
    expect(ann.locator("[data-result]")).to_contain_text(re.compile("You win.*Resigned: Bo"))
    expect(phone.locator("[data-choice]")).to_have_count(0)
    assert [save["winners"] for save in saved_games(ann).values()] == [[0]]
    press(phone, "Game 2: change sides")
    expect(ann.locator("[data-result]")).to_contain_text("Ready for the next game: Bo")
    play_turn(phone)
    press(ann, "Game 2: change sides")
    ann.wait_for_selector("[data-choice]")
    second = saved_match(ann)
    assert [seat.name for seat in second.header.seats] == ["Bo", "Ann"]
    assert second.events[:2] == first.events[:2] and second.state.turn == 2
    go(ann, "#games")
    expect(ann.locator(".games li").first).to_contain_text("Game 2: Ann 1, Bo 0")


def test_a_game_goes_on_by_link_while_the_relay_is_down_and_ends_online(new_page, site, relay):
    late = read_game(
        "game: to-war\nid: late\nseed: 5\nplay: link\narmy 1: north\narmy 2: east\n"
        "player 1: Ann\nplayer 2: Bo\n"
    )
    while late.state.turn < 19:
        late.play_chance() if late.state.chance_due else late.play(late.state.legal()[0])
    ann = visit(new_page, site.url + link_to(late))
    press(ann, "Ann to play")
    press(ann, "Menu"), press(ann, "Play this game online")
    invitation = invitation_of(ann)
    bo = visit(new_page, invitation)
    bo.click("[data-connect]")
    expect(bo.locator("#status")).to_contain_text("Waiting for Ann")

    relay.stop()
    play_turn(ann)
    delivery(ann).to_have_attribute("data-delivery", "failed")
    ann.locator("#status button").click()
    go(bo, shown_text(ann))
    press(ann, "Close")
    play_turn(bo)
    delivery(bo).to_have_attribute("data-delivery", "failed")

    relay.start()
    for page in (ann, bo):
        page.evaluate("dispatchEvent(new Event('online'))")
    delivery(bo).to_have_attribute("data-delivery", "delivered")
    second_tab = ann.context.new_page()
    second_tab.goto(ann.url)
    wait_ready(second_tab)
    play_turn(second_tab)
    play_turn(bo)
    expect(second_tab.locator("[data-result]")).to_be_visible()
    go(ann, "#about")
    go(ann, invitation)
    for page in (ann, bo):
        expect(page.locator("[data-result]")).to_be_visible()
    assert saved_match(ann).events == saved_match(bo).events and len(saved_games(ann)) == 1


@pytest.mark.long
def test_a_game_with_a_bot_is_played_to_its_end(new_page, site):
    start = near_the_end(3, bots=[1], centre=2)
    start.relabel(start.header._replace(by_link=True))
    ann = visit(new_page, site.url + link_to(start))
    press(ann, "Ann to play")
    press(ann, "Menu"), press(ann, "Play this game online")
    invitation = invitation_of(ann)
    cy = visit(new_page, invitation)
    cy.click("[data-connect]")
    expect(cy.locator("[data-delivery]")).to_be_visible()
    novice = start.game.mind().bot("novice")
    for _ in range(1500):
        if all(page.locator("[data-result]").count() for page in (ann, cy)):
            break
        # A turn may be waiting for the relay's allowance.
        ann.wait_for_timeout(100)
        for page in (ann, cy):
            if page.locator("[data-choice]").count():
                state = saved_match(page).state
                make_move(page, CHANCE if state.chance_due else finish(novice(state, Random(0))))
    assert saved_match(ann).state.over
    assert saved_match(ann).events == saved_match(cy).events
    assert {step.before.mover for step in saved_match(ann).steps} == {0, 1, 2}


def test_frozen_messages_open_for_an_onlooker_but_never_in_an_embed(new_page, site, relay):
    def serve_stored(socket):
        def answer(frame):
            kind, name, *_ = json.loads(frame)
            assert kind != "EVENT"
            for event in FROZEN["nostr"]:
                socket.send(json.dumps(["EVENT", name, event]))
            socket.send(json.dumps(["EOSE", name]))

        socket.on_message(answer)

    page = new_page(service_workers="block")
    page.route_web_socket(f"{relay.url}/", serve_stored)
    sockets = sockets_of(page)
    page.goto(f"{site.url}?embed=age-of-war#{FROZEN['invitation']}")
    page.click("[data-start]")
    expect(page.locator("dialog")).to_contain_text("not played inside another page")
    assert sockets == [] and not any("online" in path for path in site.requests)

    page.goto(f"{site.url}#{FROZEN['invitation']}")
    page.click("[data-connect]")
    expect(page.locator("[data-delivery]")).to_have_text("You are watching")
    expect(page.locator("#status")).to_contain_text("Waiting for Ann")
    page.wait_for_function(
        '() => Object.values(localStorage).some(text => /"scores":\\[3,0,0,3/.test(text))'
    )
    assert saved_match(page).events[: len(FROZEN["events"])] == FROZEN["events"]
