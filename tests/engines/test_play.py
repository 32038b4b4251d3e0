"""Playing, by real clicks, in the engines that Playwright does not drive here."""

import pytest

from pygame_core import GAMES, write_link
from tests.browser import player as chromium
from tests.browser.harness import serve
from tests.browser.test_online import play_turn
from tests.engines.player import (
    CHOICE,
    assert_healthy,
    choices,
    click,
    colours_on_canvas,
    find,
    play,
    reload,
    saves,
    value_of,
    visit,
    wait,
    wait_for,
    wait_for_text,
    wait_ready,
)
from wartable.bench.games import duel

KEPT_OFFLINE = "return navigator.serviceWorker.controller?.state === 'activated'"
KEEP_RECORDER = """caches.open(`wartable ${new URL(".", location)}`)
    .then((cache) => cache.add("assets/recorder.js")).then(arguments[0])"""
# To War! can be over after three.
FEW_CLICKS = 2


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_a_reload_offline(driver, host, game):
    visit(driver, host)
    find(driver, f'a[href="#new-{game}"]')[0].click()
    play(driver, FEW_CLICKS)
    wait_for(driver, CHOICE)
    before = driver.current_url, saves(driver)
    assert_healthy(driver)

    wait(driver, lambda driver: driver.execute_script(KEPT_OFFLINE))
    driver.execute_async_script(KEEP_RECORDER)
    host.stop()
    reload(driver)
    wait_for(driver, CHOICE)
    assert (driver.current_url, saves(driver)) == before
    assert colours_on_canvas(driver) > 100

    play(driver, 3000)
    assert find(driver, "[data-result]")[0].is_displayed()
    assert_healthy(driver)


def test_a_link_opens_its_position(driver, host):
    match = duel(seed=1)
    match.rewind(max(n for n, step in enumerate(match.steps) if step.is_move))
    driver.get(write_link(match, host.url))
    wait_ready(driver)
    _, castle, _ = duel(seed=1).events[-1].split()
    assert any(castle in label for label in choices(driver))
    play(driver, 3000)
    assert find(driver, "[data-result]")
    assert_healthy(driver)


@pytest.mark.parametrize("attributes", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_an_embed_plays_on_another_site(driver, host, tmp_path, attributes):
    source = f"{host.url}?embed=to-war&bot=novice#new-to-war"
    frame = f'<iframe {attributes} src="{source}" width="800" height="640"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with serve(tmp_path) as blog:
        driver.get(blog.url.replace("127.0.0.1", "localhost"))
    driver.switch_to.frame(0)
    next(button for button in wait_for(driver, "[data-start]") if button.is_displayed()).click()
    wait_ready(driver)
    opening = choices(driver)
    play(driver, FEW_CLICKS)
    assert choices(driver) != opening
    assert colours_on_canvas(driver) > 100
    assert_healthy(driver)


def test_an_online_game_with_a_friend_in_chromium(driver, host, new_page):
    visit(driver, host, "#online-to-war")
    click(driver, "[data-connect]")
    friend = chromium.visit(new_page, value_of(driver, "[data-invitation]"))
    friend.click("[data-connect]")
    wait_for(driver, CHOICE)
    while not find(driver, "[data-delivery]"):
        play(driver, 1)
        wait_for(driver, f"{CHOICE}, [data-delivery]")
    play_turn(friend)
    wait_for(driver, CHOICE)
    assert chromium.saved_match(friend).state.turn == 3
    for name in "Menu", "Resign", "Resign":
        chromium.press(friend, name)
    wait_for_text(driver, "[data-result]", "sealed, and check out")
    assert_healthy(driver)
