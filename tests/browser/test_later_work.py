"""What is left until a board is up: the rest of the code, and judging for the review."""

import re

from playwright.sync_api import expect

from tests.browser.harness import wait_ready
from tests.browser.player import go, press, wait_for_decision

KEPT_REVIEWS = """async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("wartable-reviews"));
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""
LEFT_ALONE_WHEN_HIDDEN = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    const answer = wartable.isLeftAlone();
    delete document.hidden;
    return answer;
}"""


def test_a_new_game_needs_only_its_own_code_and_is_judged_meanwhile(new_page, site_url, problems):
    problems.allow("^console: ", "request failed", r"\.pack")
    page, later = new_page(service_workers="block"), re.compile(r"/(age_of_war|pages)-\w+\.pack")
    page.route(later, lambda route: route.abort())
    page.goto(site_url + "#new-to-war")
    wait_ready(page)
    wait_for_decision(page)
    for _ in range(300):
        if page.evaluate(KEPT_REVIEWS):
            break
        page.wait_for_timeout(100)
    assert page.evaluate(KEPT_REVIEWS) == 1
    assert page.evaluate("wartable.isLeftAlone()")
    assert not page.evaluate(LEFT_ALONE_WHEN_HIDDEN)

    go(page, "#new-age-of-war")
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Close")
    page.unroute(later)
    go(page, "#new-age-of-war")
    expect(page.locator("[data-board=age-of-war] [data-choice]").first).to_be_attached()
