"""Keyboard, screen reader, axe-core and languages."""

from random import Random

import pytest
from playwright.sync_api import expect

from app.saves.participation import Origin
from pygame_core import read_game
from pygame_core.version import VERSION
from tests.browser.harness import wait_ready
from tests.browser.player import (
    CHOICE_OR_END,
    DESKTOP,
    PHONE,
    go,
    link_to,
    press,
    saved_match,
    tap,
    upload,
    visit,
)
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, DEALS, WAR, play_on
from tests.site.devices import as_if_whole, own_save

FINISHED = play_on(
    read_game(AGE + "seed: 4\nbot 2: master\ndaily: 2026-01-02\n" + ALL_BUT_GIFU_AND_ODANI)
)
STORAGE = {
    "wartable.game.done": as_if_whole(own_save("done", FINISHED, 1, Origin.DAILY)).text(),
    "wartable.game.bad": "?",
}
DRAWN = WAR + "id: duel\nplay: link\nseed: 1\n" + DEALS + "draw lancer\n"
# Each stop of the tour: an address, the buttons to press there, and what to wait for.
TOUR = [
    (link_to(AGE + "seed: 1\nroll 1123ACD"), ["Hint"], "#note :text('Why?')"),
    (None, ["Menu"], None),
    (None, ["Settings"], None),
    (None, ["Close", "Log"], None),
    (None, ["Close", "Menu", "The board in words"], None),
    (None, ["Close", "Share", "QR code"], ".qr"),
    (None, ["Embed in a blog"], None),
    ("#", [], None),
    ("#paste", ["Open"], ".problem"),
    ("#setup-age-of-war", [], None),
    ("#real-to-war", [], None),
    ("#armies", ["North", "Save"], ".problem"),
    ("#rules-age-of-war", [], None),
    ("#rules-to-war", [], None),
    ("#learn-to-war", [], None),
    ("#about", [], f":text('Version {VERSION} (')"),
    ("#strategy-to-war", [], ".example canvas"),
    ("#games", [], None),
    (None, ["Options for Ann vs Bo"], None),
    ("#record", [], ".bars"),
    ("#game-done", [], None),
    (None, ["See my score"], "#copyable"),
    ("#replay-done", ["Play from here"], None),
    ("#review-done", [], ".sum"),
    (None, ["Try again"], ".lesson"),
    (link_to(DRAWN), [], None),
    (None, ["Ann to play"], None),
    (link_to(DRAWN.replace("draw lancer", "draw levy")), [], None),
]
AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const options = {runOnly: tags, iframes: false, resultTypes: ["violations"]};
    const {violations} = await axe.run(options);
    return violations.flatMap(v => v.nodes.map(node => `${v.id}: ${node.html.slice(0, 150)}`));
}"""
LAYOUT = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const shown = [...root.querySelectorAll("*")]
        .filter(e => e.checkVisibility() && !e.closest(".unseen"));
    const hasText = e => [...e.childNodes].some(n => n.nodeType == 3 && n.data.trim());
    const box = e => e.getBoundingClientRect();
    const small = shown.filter(e => hasText(e) && parseFloat(getComputedStyle(e).fontSize) < 12);
    const tiny = shown.filter(e => e.matches("button, input, select, summary, .button")
        && Math.min(box(e).width, box(e).height) < 24);
    const wide = shown.filter(e => !e.closest("svg") && box(e).right > innerWidth + 1);
    const scrolls = document.body.dataset.layout == "board"
        && document.documentElement.scrollHeight > innerHeight;
    return [...small, ...tiny, ...wide].map(e => e.outerHTML.slice(0, 150))
        .concat(scrolls ? ["scrolls"] : []);
}"""


@pytest.mark.parametrize(("theme", "device"), [("light", PHONE), ("dark", DESKTOP)])
def test_every_screen_passes_axe_and_fits(new_page, site_url, axe_source, theme, device):
    page = visit(new_page, site_url, device, STORAGE, color_scheme=theme, reduced_motion="reduce")
    page.evaluate(axe_source)
    found = {}
    for number, (address, buttons, awaited) in enumerate(TOUR):
        if address:
            go(page, address)
        for name in buttons:
            press(page, name)
        if awaited:
            page.wait_for_selector(awaited)
        if faults := page.evaluate(AXE) + page.evaluate(LAYOUT):
            found[f"stop {number}"] = faults
    assert found == {}


@pytest.mark.parametrize(
    "record",
    [AGE + "bot 2: master\nseed: 2\n", WAR + "bot 2: novice\nseed: 2\n"],
    ids=["dice", "cards"],
)
def test_a_whole_game_by_keyboard_with_everything_said_aloud(new_page, site_url, record):
    page = visit(new_page, site_url + link_to(record), DESKTOP)
    page.evaluate(
        """() => {
            window.said = [];
            new MutationObserver(changes => changes.forEach(
                change => change.addedNodes.forEach(node => said.push(node.textContent))
            )).observe(document.querySelector("#announcer"), {childList: true});
        }"""
    )
    page.wait_for_selector("[data-choice]")
    page.keyboard.press("b")
    expect(page.get_by_role("dialog")).to_contain_text("Ann")
    page.keyboard.press("Escape")
    for _ in range(12):
        if not page.locator("[data-choice]:focus").count():
            page.keyboard.press("Tab")
    assert page.locator(":focus").evaluate("e => getComputedStyle(e).outlineStyle") == "solid"
    random = Random(1)
    while page.wait_for_selector(CHOICE_OR_END) and not page.locator("[data-result]").count():
        focused = page.evaluate(
            "({dataset, ariaLabel} = document.activeElement) => [dataset.choice, ariaLabel]",
            page.evaluate_handle("document.activeElement"),
        )
        assert focused[0] is None or len(focused[1]) > 3
        page.keyboard.press("Enter" if focused[0] else random.choice(["ArrowRight", "ArrowUp"]))
    match = saved_match(page)
    assert match.state.over
    assert page.evaluate("document.activeElement.id") == "result-title"
    said = page.evaluate("said")
    # A bot's steps may be said together, but each starts with its mover's name.
    told = " ".join(said)
    assert told.count("Ann: ") + told.count("Bo: ") >= len(match.steps) - 3
    assert said[-1] == page.locator("#result-title").inner_text()


def test_the_language_follows_the_browser_and_then_the_switch(new_page, site_url):
    page = visit(new_page, site_url + "?theme=light" + link_to(AGE + "seed: 1\n"), locale="sv-SE")
    expect(page.locator('[data-choice="chance"]')).to_have_accessible_name("Slå 7 tärningar")
    tap(page, "chance")
    page.keyboard.press("m")
    press(page, "Inställningar")
    page.get_by_label("Språk").select_option("nl")
    expect(page.locator("#status")).to_contain_text("aan de beurt")
    page.get_by_label("Donker").check()
    page.reload()
    wait_ready(page)
    expect(page.locator('html[lang="nl"][data-theme="dark"]')).to_have_count(1)
    go(page, "#games")
    upload(page, "fout.txt", (AGE + "roll 12").encode())
    expect(page.get_by_role("alert")).to_contain_text("regel 4")
