"""A seeded monkey clicks, types, resizes, undoes and reloads. Set MONKEY_SEEDS to try others."""

import os
from random import Random

import pytest

from pygame_core import read_game
from tests.browser.harness import wait_ready
from tests.browser.player import SOUND, go, link_to, saved_games, visit
from tests.browser.test_online import invitation_of
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, WAR, play_on
from tests.site.devices import own_save

STEPS_AT_AN_ADDRESS = 8
FINISHED = play_on(read_game(AGE + "seed: 4\nbot 2: master\n" + ALL_BUT_GIFU_AND_ODANI))
BY_LINK = play_on(read_game(WAR + "seed: 4\nid: duel\nplay: link\n"))
NOTED = play_on(read_game(WAR + "seed: 5\nnote <b>Så</b>\n"), events=7).with_note(7, "And now?")
PAGES_OF_A_GAME = [
    *("new", "setup", "real", "learn", "rules", "daily"),
    *("analyse", "position", "strategy", "puzzles"),
]
ADDRESSES = [
    *("#", "#games", "#record", "#armies", "#about", "#paste", "#settings", "#embed", "#nonsense"),
    *(f"#{kind}-done" for kind in ("game", "replay", "review", "analyse")),
    *(f"#{kind}-{game}" for kind in PAGES_OF_A_GAME for game in ("age-of-war", "to-war")),
    *(link_to(BY_LINK.copy(events)) for events in (0, 6, 10, None)),
    *(link_to(NOTED, prefix) for prefix in ("watch-", "from-", "analyse-", "puzzle-", "embed-")),
    *("#puzzles-age-of-war-today", "#puzzles-to-war-mistakes", "#online-age-of-war"),
    link_to(AGE + "player 3: Cy\nbot 3: veteran\n"),
    link_to(WAR),
]
SIZES = [(360, 640), (740, 360), (768, 1024), (1280, 800), (320, 400)]
KEYS = [*"urdhotsbp1234ac?lmnk", "Escape", "Enter", "Tab", "ArrowLeft", "ArrowRight", "Backspace"]
TEXTS = ["", " ", "17", "-1", "<script>", "城" * 45, "a: b", "{name}", "#g1-abc", "two words"]
# Deleting is the one way to lose a save, and links that leave the app have no monkey behind them.
POKE = """([pick, text]) => {
    const root = document.querySelector("dialog[open]") ?? document;
    const kinds = "button, a[href^='#'], input, select, textarea, summary";
    const controls = [...root.querySelectorAll(kinds)]
        .filter(e => e.checkVisibility({visibilityProperty: true}))
        .filter(e => !e.matches("[data-action=delete], [type=file], [readonly]"));
    const control = controls[Math.floor(pick * controls.length)];
    if (!control) return;
    control.focus();
    if (!control.matches("select, textarea, [type=text], [type=range]")) return control.click();
    const share = (pick * 1000) % 1;
    if (control.matches("select")) control.selectedIndex = Math.floor(share * control.length);
    else control.value = control.type == "range" ? Math.round(share * control.max) : text;
    control.dispatchEvent(new Event("input", {bubbles: true}));
}"""


def online_game(page, new_page):
    """The address of a game with a friend who has sat down, and then leaves the moves to us."""
    go(page, "#online-to-war")
    friend = visit(new_page, invitation_of(page))
    friend.click("[data-connect]")
    page.wait_for_selector("[data-choice], [data-delivery]")
    return page.url


@pytest.mark.long
@pytest.mark.parametrize("seed", os.environ.get("MONKEY_SEEDS", "1").split())
def test_no_exception_reaches_the_console_and_no_save_is_lost(new_page, site, seed):
    random, site_url = Random(seed), site.url
    storage = {"wartable.game.done": own_save("done", FINISHED, 1).text()}
    page = visit(new_page, site_url, storage=storage, settings={"speed": "fast", **SOUND})
    slots, layouts = {"done"}, set()
    addresses = [*ADDRESSES, *[online_game(page, new_page)] * 2]
    random.shuffle(addresses)
    for step in range(STEPS_AT_AN_ADDRESS * len(addresses)):
        kind = random.random()
        if step % STEPS_AT_AN_ADDRESS == 0:
            go(page, addresses[step // STEPS_AT_AN_ADDRESS])
        elif step % 150 == 149:
            page.reload()
            wait_ready(page)
        elif kind < 0.6:
            page.evaluate(POKE, [random.random(), random.choice(TEXTS)])
        elif kind < 0.75:
            size = page.viewport_size
            page.mouse.click(random.random() * size["width"], random.random() * size["height"])
        elif kind < 0.95:
            page.keyboard.press(random.choice(KEYS))
        else:
            # A window that fills the screen cannot be resized.
            page.evaluate("() => document.fullscreenElement && document.exitFullscreen()")
            page.set_viewport_size(
                dict(zip(("width", "height"), random.choice(SIZES), strict=True))
            )
        if not page.url.partition("#")[0].endswith("/"):
            page.goto(site_url)
            wait_ready(page)
        if step % 4 == 0:
            now = set(saved_games(page))
            deleted = page.locator("[data-action=undelete]").count()
            assert slots <= now or deleted
            slots = now
            layouts.add(page.locator("body").get_attribute("data-layout"))
    assert layouts == {"front", "page", "board"}
    for save in saved_games(page).values():
        assert list(read_game(save["code"]).state.scores()) == save["scores"]
