"""Games between separate profiles, through real relays on loopback."""

import json
import re
import time
from contextlib import ExitStack
from email.utils import formatdate
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from app.features.online.protocol.links import Invitation
from pygame_core import read_game
from tests.browser.harness import SHIFT_CLOCK, serve, wait_offline_ready, wait_ready
from tests.browser.player import (
    DESKTOP,
    choices,
    downloaded,
    go,
    link_to,
    press,
    saved_games,
    saved_match,
    seat,
    shown_text,
    upload,
    visit,
)
from tests.browser.second_relay import second_relay
from wartable.bundler.assemble import build_site

OLD = json.loads((Path(__file__).parents[1] / "frozen/v2/online.json").read_text("utf-8"))
WAITING = "[data-delivery], [data-result]"
RECORD_NOTIFICATIONS = """
    window.notified = [];
    window.Notification = class {
        static permission = "granted";
        constructor(title, options) { notified.push(Object.assign(this, { title }, options)); }
        close() {}
    };
    document.hasFocus = () => false;
"""
# As on Android, where the service worker shows them. Only a real tap may focus the tab.
TAP_NOTIFICATION = """(data) => dispatchEvent(Object.assign(new Event("notificationclick"), {
    notification: { data, close() {} },
    waitUntil: (work) => work.catch(() => {}),
}))"""
BREAK_FIELD = """(field) => {
    Object.defineProperty(field, "value", { get() { throw new Error("broken on purpose"); } });
    field.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def sockets_of(page):
    opened = []
    page.on("websocket", lambda socket: opened.append(socket.url))
    return opened


def events_sent_by(page):
    events = []

    def note(frame):
        events.extend(json.loads(frame)[1:] if frame.startswith('["EVENT"') else ())

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return events


def invitation_of(host):
    host.click("[data-connect]")
    return host.input_value("[data-invitation]")


def play_turn(page, random=None):
    page.wait_for_selector("[data-choice], [data-result]")
    while not page.locator(WAITING).count():
        page.wait_for_selector(f"[data-choice], {WAITING}")
        if offered := choices(page):
            choice = random.choice(offered) if random else offered[0]
            page.locator(f'[data-choice="{choice}"]').first.click()


def delivery(page):
    return expect(page.locator("[data-delivery]"))


def date_and_age(lead=lambda: 0):
    """A host that answers as Netlify does, hours after a deploy. Its clock may run ahead."""

    def intercept(handler, path):
        handler.date_time_string = lambda _=None: formatdate(time.time() + lead(), usegmt=True)
        if handler.command == "HEAD":
            handler.reply(200, {"Age": "9378"})
        return handler.command == "HEAD"

    return intercept


def test_from_the_front_page_to_a_rematch_and_a_new_phone(new_page, site_with_four_relays):
    site = site_with_four_relays
    site.intercept = date_and_age()
    ann = visit(new_page, site.url, DESKTOP)
    sockets, events = sockets_of(ann), events_sent_by(ann)
    assert not any("online" in path for path in site.requests)
    go(ann, "#online-to-war")
    expect(ann.locator(".consent")).to_contain_text(site.relays[-1].removeprefix("ws://"))
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Fair match").check()
    assert sockets == []
    invitation = invitation_of(ann)
    expect(ann.locator(".qr svg")).to_be_visible()

    bo = visit(new_page, invitation)
    bo.reload()
    wait_ready(bo)
    expect(bo.locator("dialog")).to_contain_text(re.compile("Ann invites you to To War!.*1 week"))
    bo.evaluate(RECORD_NOTIFICATIONS)
    usual_icon = bo.get_attribute("link[rel=icon]", "href")
    bo.get_by_label("Your name").fill("Bo")
    bo.click("[data-connect]")
    expect(bo.locator("#status")).to_contain_text(re.compile("Waiting for Ann.*seen just now"))
    expect(ann.get_by_role("button", name="Hint")).to_have_count(0)
    go(bo, "#")
    play_turn(ann)
    delivery(ann).to_have_attribute("data-delivery", "delivered")
    expect(bo.locator("#running")).to_contain_text("Your turn")
    expect(bo).to_have_title("Your turn · War Table")
    assert bo.evaluate("notified.map(each => [each.title, each.renotify])") == [["Your turn", True]]
    assert not bo.get_attribute("link[rel=icon]", "href").endswith(usual_icon)
    address = bo.evaluate("notified[0].onclick(), notified[0].data")
    bo.wait_for_selector("[data-choice]")

    press(ann, "Share")
    assert "#watch-" in shown_text(ann)
    go(ann, link_to(saved_match(ann), "from-"))
    expect(ann.locator("dialog")).to_contain_text("has not allowed help")
    press(ann, "Close")

    go(bo, "#games")
    backup = downloaded(bo, "Back up everything")
    bo.context.close()
    phone = visit(new_page, f"{site.url}#games", service_workers="allow")
    wait_offline_ready(phone)
    phone.evaluate(SHIFT_CLOCK, 2 * 86_400)
    phones_events = events_sent_by(phone)
    upload(phone, "backup.json", backup)
    expect(phone).to_have_title(re.compile("Your turn"))
    phone.context.service_workers[0].evaluate(TAP_NOTIFICATION, address)
    play_turn(phone)
    ann.wait_for_selector("[data-choice]")
    for event in (events[-1], phones_events[-1]):
        assert abs(event["created_at"] - time.time()) < 120 and event["kind"] != 30078

    go(ann, "#")
    press(phone, "Menu"), press(phone, "Resign"), press(phone, "Resign")
    press(phone, "Good game")
    expect(ann).to_have_title("Result · War Table")
    ann.get_by_role("link", name="Result").click()
    expect(ann.locator("[data-result]")).to_contain_text(re.compile("You win.*Bo resigned"))
    expect(ann.locator("[data-result]")).to_contain_text("Bo: Good game")
    resigned = ann.locator("#side .chairs li", has_text="Resigned")
    expect(resigned.locator(".emblem:not(.portrait)")).to_be_visible()
    press(ann, "Menu"), press(ann, "Table")
    ann.get_by_label("Show what the others say").uncheck()
    press(ann, "Close")
    expect(ann.locator("[data-result]")).not_to_contain_text("Good game")
    phone.click("[data-rematch]")
    press(ann, "Decline")
    expect(phone.locator("#screen")).to_contain_text("Declined: Ann")
    press(phone, "Close the table")
    go(phone, ann.url)
    expect(phone.locator("[data-choice]")).to_have_count(0)
    first = saved_match(ann)
    go(ann, "#")
    phone.click("[data-rematch]")
    expect(ann).to_have_title("Challenge · War Table")
    ann.click("[data-challenge]")
    expect(ann.locator("#status")).to_contain_text("Waiting for Bo")
    phone.wait_for_selector("[data-choice]")
    second = saved_match(phone)
    assert [each.name for each in second.header.seats] == ["Bo", "Ann"]
    assert first.header.fair.number + 1 == second.header.fair.number
    go(ann, "#games")
    expect(ann.locator("#screen .games li").first).to_contain_text("Game 2: Ann 1, Bo 0")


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
    go(ann, "#game-late")
    bo = visit(new_page, invitation)
    bo.click("[data-connect]")
    expect(bo.locator("#status")).to_contain_text("Waiting for Ann")
    expect(ann.get_by_role("button", name="Table")).to_be_visible()

    relay.stop()
    play_turn(ann)
    delivery(ann).to_have_attribute("data-delivery", "failed")
    ann.locator("#status button").click()
    go(bo, shown_text(ann))
    press(ann, "Close")
    play_turn(bo)
    delivery(bo).to_have_attribute("data-delivery", "failed")
    go(bo, "#games")
    expect(bo.locator("#screen .games")).to_contain_text("Not delivered")

    relay.start()
    for page in (ann, bo):
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(bo.locator("#screen .games")).not_to_contain_text("Not delivered", timeout=30_000)
    bo.click("#screen .games a")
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
    assert saved_games(ann)["late"]["code"] == saved_games(bo)["late"]["code"]


def test_a_bot_stands_in_for_one_whose_time_is_up_as_an_outsider_watches(new_page, site):
    lead = [0]
    site.intercept = date_and_age(lambda: lead[0])
    ann = visit(new_page, f"{site.url}#online-age-of-war")
    ann.get_by_label("Your name").fill("Ann")
    for label in ("4", "5 minutes"):
        ann.get_by_label(label, exact=True).check()
    seat(ann, 2, "friend"), seat(ann, 3, "friend")
    bo = visit(new_page, invitation_of(ann))
    bo.get_by_label("Your name").fill("Bo")
    bo.click("[data-connect]")
    expect(ann.locator(".chairs")).to_contain_text("Bo")
    ann.locator(".chairs select").first.select_option("novice")
    press(ann, "Start with those who are here")
    expect(bo.locator("#status")).to_contain_text("Waiting for Ann")
    assert [each.bot for each in saved_match(bo).header.seats] == [None, None, "novice"]

    press(bo, "Table"), press(bo, "Good luck")
    expect(ann.locator("#note")).to_contain_text("Bo: Good luck")
    press(bo, "Table"), press(bo, "Link for onlookers")
    outsider = visit(new_page, bo.input_value("[data-invitation]"), DESKTOP)
    press(bo, "Close")
    outsider.click("[data-connect]")
    delivery(outsider).to_have_text("You are watching")
    expect(outsider.locator("#side .qr svg")).to_be_visible()

    def pass_time(seconds):
        lead[0] += seconds
        for page in (ann, bo, outsider):
            page.evaluate(SHIFT_CLOCK, seconds)
            page.evaluate("dispatchEvent(new Event('focus'))")

    pass_time(200)
    expect(ann.locator("[role=timer]")).to_have_text("1 min left", timeout=15_000)
    assert not bo.locator("[data-claim]").count()
    go(ann, "#")
    expect(ann.locator("#running")).to_contain_text("1 min left")
    pass_time(110)
    bo.click("[data-claim]")
    bo.wait_for_selector("[data-choice]")
    expect(outsider.locator("#side .chairs")).to_contain_text("stands in")
    ann.click(".games a")
    press(ann, "Take my seat back")
    expect(outsider.locator("#side")).to_contain_text("Ann came back")
    assert not saved_games(outsider)


@pytest.mark.long
def test_a_whole_game_through_the_second_relay(new_page, tmp_path):
    """Three of it, whose allowance together is enough for the longest game."""
    with ExitStack() as stack:
        relays = tuple(stack.enter_context(second_relay(tmp_path / name)) for name in "abc")
        build_site(tmp_path / "site", relays=relays)
        with serve(tmp_path / "site") as site:
            ann = visit(new_page, f"{site.url}#online-to-war")
            bo = visit(new_page, invitation_of(ann))
            bo.click("[data-connect]")
            random = Random(1)
            while not all(page.locator("[data-result]").count() for page in (ann, bo)):
                for page in (ann, bo):
                    page.wait_for_selector("[data-choice], [data-result]")
                    play_turn(page, random)
    assert saved_match(ann).state.over and saved_match(ann).events == saved_match(bo).events
    expect(bo.locator("[data-result]")).to_contain_text("sealed, and check out")


def test_an_embed_an_old_invitation_and_a_crash_give_nothing_away(new_page, site, problems):
    page = new_page(service_workers="block")
    sockets = sockets_of(page)
    page.goto(f"{site.url}?embed=age-of-war#online-age-of-war")
    page.click("[data-start]")
    expect(page.locator("dialog")).to_contain_text("not played inside another page")
    assert not any("online" in path for path in site.requests)
    page.goto(f"{site.url}#{OLD['invitation']}")
    wait_ready(page)
    expect(page.locator("dialog")).to_contain_text("Ask for a new one")

    problems.allow("broken on purpose")
    press(page, "Close")
    go(page, "#" + Invitation("c" * 24, "5e" * 16, 0, "Ann").fragment())
    page.get_by_label("Your name").evaluate(BREAK_FIELD)
    assert shown_text(page).startswith(f"{site.url}#invite\n")
    assert sockets == []
