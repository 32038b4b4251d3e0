"""Uses the site through Selenium, by real clicks."""

import json
from random import Random

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchFrameException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import START_TIMEOUT

CHOICE = "[data-choice]:enabled"
# A control can be replaced or covered between being found and being clicked.
OUT_OF_REACH = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
LISTEN = """window.clickCounted = false;
window.countClick ??= () => (window.clickCounted = true);
document.addEventListener("click", window.countClick, true);"""
SETTINGS = json.dumps({"speed": "instant", "level": "novice"})


def find(driver, selector):
    """WebKit's driver now and then cannot read its own answer while the page changes."""
    try:
        return driver.find_elements(By.CSS_SELECTOR, selector)
    except WebDriverException as error:
        if error.msg != "Could not parse element info":
            raise
        return driver.find_elements(By.CSS_SELECTOR, selector)


def wait(driver, condition):
    """WebKit drops a question that it is asked just as a lazy frame begins to load."""
    waiting = WebDriverWait(driver, START_TIMEOUT / 1000, 0.02, [NoSuchFrameException])
    return waiting.until(condition)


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

    def clicked(driver):
        buttons = wait_for(driver, f"{CHOICE}, [data-result]")
        if find(driver, "[data-result]"):
            return "over"
        driver.execute_script(LISTEN)
        try:
            random.choice(buttons).click()
        except OUT_OF_REACH:
            assert_healthy(driver)
        # The site turns away a click that comes sooner after a bot's move than anyone can react.
        return driver.execute_script("return window.clickCounted")

    for _ in range(clicks):
        if wait(driver, clicked) == "over":
            return


def colours_on_canvas(driver):
    return driver.execute_script(
        """const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;"""
    )


def visit(driver, host, fragment=""):
    """With no pauses in play."""
    driver.get(f"{host.url}licences.txt")
    driver.execute_script("localStorage['wartable.settings'] = arguments[0]", SETTINGS)
    driver.get(host.url + fragment)
    wait_ready(driver)


def click(driver, selector):
    def clicked(driver):
        try:
            shown = [element for element in find(driver, selector) if element.is_displayed()]
            return shown and not shown[0].click()
        except OUT_OF_REACH:
            return False

    wait(driver, clicked)


def wait_for_text(driver, selector, text):
    script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
    wait(driver, lambda driver: driver.execute_script(script, selector, text))


def make_move(driver, move):
    """A castle and then its line, or the cells of a march."""
    steps = move.split()[1:]
    ways = [move, *("select:" + " ".join(steps[:count]) for count in range(len(steps), 0, -1))]
    way = None
    while way != move:
        wait_for(driver, CHOICE)
        way = next(way for way in ways if find(driver, f'[data-choice="{way}"]'))
        button = find(driver, f'[data-choice="{way}"]')[0]
        # The site turns away a click that follows another at once on the same spot.
        driver.execute_script("arguments[0].click()", button)


def value_of(driver, selector):
    """Once the field is there and filled."""
    script = "return document.querySelector(arguments[0])?.value"
    return wait(driver, lambda driver: driver.execute_script(script, selector))
