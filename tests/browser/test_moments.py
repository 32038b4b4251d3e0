"""The last throw, a moment and the wake lock, which only a browser can show together."""

from playwright.sync_api import expect

from tests.browser.player import SOUND, choices, go, link_to, press, saved_match, tap, visit
from tests.helpers import AGE

# A lock is lost when the page is hidden, as in a real browser.
DEVICE = """() => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    window.locks = [];
    const newLock = () => ({released: false, release() { this.released = true; }});
    const request = async () => locks[locks.push(newLock()) - 1];
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
    window.setHidden = (value) => {
        if (value) locks.forEach((lock) => lock.release());
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""
STEAL = "holds 2: Odani\nbot 2: veteran\nroll 333111D\nfill Odani 10\n"


def held(page):
    return page.evaluate("locks.map(lock => !lock.released)")


def test_my_last_throw_steals_a_castle_and_the_real_table_stays_awake(new_page, site_url):
    start = link_to(AGE + "seed: 2\n" + STEAL)
    page = visit(new_page, site_url + start, settings=SOUND, reduced_motion="reduce")
    page.evaluate(DEVICE)
    assert choices(page) == ["chance"]
    tap(page, "chance")
    assert (saved_match(page).events[-1], choices(page)) == ("drop", ["chance"])
    page.keyboard.press("r")
    page.evaluate(
        """() => new MutationObserver(() => {
            const banner = document.querySelector("[data-moment]");
            if (banner) window.seen ??= [
                banner.textContent,
                banner.querySelectorAll(".face.dismayed").length,
                banner.getAnimations({subtree: true}).length,
                getComputedStyle(banner).pointerEvents,
            ];
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    tap(page, "fill Odani D")
    page.wait_for_function("() => window.seen")
    assert page.evaluate("seen") == ["Stolen!Odani changes hands", 1, 0, "none"]
    assert (len(page.evaluate("buzzes")), held(page)) == (1, [])

    go(page, link_to(AGE + "took Edo\n"))
    expect(page.locator(".moment")).to_have_count(0)
    assert held(page) == [True]
    page.evaluate("setHidden(true), setHidden(false)")
    assert held(page) == [False, True]
    press(page, "Menu")
    press(page, "Front page")
    expect(page.locator(".board-screen")).to_have_count(0)
    page.evaluate("setHidden(true), setHidden(false)")
    assert held(page) == [False, False]
