"""Uses the site as a player would."""

import json
from random import Random

from playwright.sync_api import expect

from pygame_core import read_game
from pygame_core.link import write_fragment
from tests.browser.harness import wait_ready

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CHOICE_OR_END = "[data-choice], [data-result], dialog[open]"
# A running audio device keeps the processor busy. The monkey and the whole games play with sound.
QUICK = {"speed": "instant", "sound": "off"}
SOUND = {"sound": "on"}
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)


def visit(new_page, address, device=PHONE, storage=None, settings=None, **options):
    """A new device at the site, with no pauses in play and no service worker to wait for."""
    page = new_page(**{"service_workers": "block", **device, **options})
    page.set_default_timeout(PATIENCE)
    entries = {"wartable.settings": json.dumps(QUICK | (settings or {}))}
    page.context.add_init_script(
        f"""try {{
            if (!localStorage.getItem("wartable.settings"))
                for (const entry of Object.entries({json.dumps(entries | (storage or {}))}))
                    localStorage.setItem(...entry);
        }} catch {{}}"""
    )
    page.goto(address)
    wait_ready(page)
    return page


def link_to(record_or_match, prefix=""):
    match = read_game(record_or_match) if isinstance(record_or_match, str) else record_or_match
    return f"#{prefix}{write_fragment(match)}"


def go(page, fragment):
    """Pastes an address into the open tab, and waits until the site has dealt with it."""
    page.evaluate(
        """fragment => new Promise(resolve => {
            if (location.hash.slice(1) === fragment) resolve();
            addEventListener("hashchange", resolve, {once: true});
            location.hash = fragment;
        })""",
        fragment.partition("#")[2],
    )


def press(page, name):
    """The button or link with this name, in the open dialog if there is one."""
    scope = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    named = {"name": name, "exact": True}
    scope.get_by_role("button", **named).or_(scope.get_by_role("link", **named)).first.click()


def tap(page, choice):
    page.locator(f'[data-choice="{choice}"]').first.click()


def seat(page, number, kind):
    """In New game. `kind` is `here`, `friend` or a bot's rank."""
    player = kind if kind in ("here", "friend") else "bot"
    page.locator(f'[name="who-{number}"][value="{player}"]').check()
    own_rank = page.locator(f'[name="kind-{number}"]')
    if player == "bot" and own_rank.count():
        own_rank.select_option(kind)
    elif player == "bot":
        page.locator(f'[name="rank"][value="{kind}"]').check()


def swipe(page, x, y, down):
    touches = page.context.new_cdp_session(page)
    moves = [("Move", [{"x": x, "y": y + down * step / 8}]) for step in range(1, 9)]
    for kind, points in ("Start", [{"x": x, "y": y}]), *moves, ("End", []):
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def turn_wheel(page, x, y, down):
    """Notch by notch: over a frame, a busy Chromium may hold a notch back until the next input."""
    page.mouse.move(x, y)
    for _ in range(8):
        page.mouse.wheel(0, down / 8)


def make_move(page, move):
    """Taps a move's steps: a castle and then its line, or the cells of a march."""
    steps = move.split()[1:]
    while True:
        page.wait_for_selector("[data-choice]")
        offered = choices(page)
        if move in offered:
            return tap(page, move)
        ways = ["select:" + " ".join(steps[:count]) for count in range(len(steps), 0, -1)]
        tap(page, next(way for way in ways if way in offered))


def choices(page):
    return page.locator("[data-choice]").evaluate_all("all => all.map(b => b.dataset.choice)")


def play_until(page, done="[data-result]", taps=1500, activate=tap, seed=1):
    """Activates choices, and drops a die only when it must. Stops after so many taps."""
    random = Random(seed)
    for _ in range(taps):
        page.wait_for_selector(CHOICE_OR_END)
        if page.locator(done).count():
            return
        offered = [choice for choice in choices(page) if choice != "drop"]
        if offered:
            activate(page, random.choice(offered))


def saved_games(page):
    entries = page.evaluate("Object.entries(localStorage)")
    return {
        key.removeprefix("wartable.game."): json.loads(text)
        for key, text in entries
        if key.startswith("wartable.game.") and text.startswith('{"version":2,') and text[-1] == "}"
    }


def saved_match(page):
    """The open game, as it is in storage."""
    slot = page.evaluate("location.hash").partition("-")[2]
    return read_game(saved_games(page)[slot]["code"])


def wait_for_decision(page):
    """Until play stands still."""
    page.wait_for_selector("[data-choice], [data-result]")


def shown_text(page):
    """The text that a sharing dialog hands over."""
    return page.locator("#copyable").input_value()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


def upload(page, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.locator("#import").set_input_files(file)
