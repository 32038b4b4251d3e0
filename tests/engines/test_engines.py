"""The main jobs, by real clicks, in the engines that Playwright does not drive here."""

import json
import shutil
from random import Random

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from pygame_core import GAMES, write_link
from tests.browser.harness import START_TIMEOUT, serve
from wartable.bench.games import duel

CHOICE = "[data-choice]:enabled"
SETTINGS = json.dumps({"speed": "instant", "level": "novice"})
KEPT_OFFLINE = "return navigator.serviceWorker.controller?.state === 'activated'"
# WebKit's driver has no access to the console, so the page keeps its own log.
RECORDER = b"""window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
console.error = (...values) => problems.push(values.join(" "));
"""
KEEP_RECORDER = """caches.open(`wartable ${new URL(".", location)}`)
    .then((cache) => cache.add("assets/recorder.js")).then(arguments[0])"""
# To War! can be over after three.
FEW_CLICKS = 2


@pytest.fixture
def host(site_dir, tmp_path):
    site = shutil.copytree(site_dir, tmp_path / "site")
    (site / "assets/recorder.js").write_bytes(RECORDER)
    page = (site / "index.html").read_bytes()
    recorded = b'<script src="assets/recorder.js"></script><script'
    (site / "index.html").write_bytes(page.replace(b"<script", recorded, 1))
    with serve(site) as host:
        yield host


def find(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def wait(driver, condition):
    return WebDriverWait(driver, START_TIMEOUT / 1000, poll_frequency=0.02).until(condition)


def wait_for(driver, selector):
    return wait(driver, lambda driver: find(driver, selector))


def wait_ready(driver):
    (body,) = wait_for(driver, "body:is([data-state=ready], [data-state=error])")
    assert body.get_attribute("data-state") == "ready", find(driver, "#boot-error")[0].text


def reload(driver):
    """As a player does. Firefox's driver would reload hard, past the service worker."""
    driver.execute_script("delete document.body.dataset.state; setTimeout(() => location.reload())")
    wait_ready(driver)


def assert_healthy(driver):
    assert driver.execute_script("return window.problems") == []
    assert "Traceback" not in driver.page_source


def choices(driver):
    wait_for(driver, CHOICE)
    return driver.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(b => b.ariaLabel ?? b.innerText)",
        CHOICE,
    )


def saves(driver):
    return driver.execute_script("return Object.entries(localStorage).sort()")


def play(driver, clicks):
    """Clicks seeded choices, and stops early when the game is over."""
    random = Random(1)
    for _ in range(clicks):
        buttons = wait_for(driver, f"{CHOICE}, [data-result]")
        if find(driver, "[data-result]"):
            return
        try:
            random.choice(buttons).click()
        except (StaleElementReferenceException, ElementClickInterceptedException):
            assert_healthy(driver)


def colours_on_canvas(driver):
    return driver.execute_script(
        """const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;"""
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_a_reload_offline(driver, host, game):
    driver.get(f"{host.url}licences.txt")
    driver.execute_script("localStorage['wartable.settings'] = arguments[0]", SETTINGS)
    driver.get(host.url)
    wait_ready(driver)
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
