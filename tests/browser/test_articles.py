"""The pages that need no script."""

from playwright.sync_api import expect

from tests.browser.harness import serve, wait_offline_ready, wait_ready
from tests.browser.player import PHONE, saved_match, visit
from wartable.articles.duel_facts import EXAMPLES

AXE = "async () => (await axe.run()).violations.map(v => `${v.id}: ${v.nodes[0].html}`)"


def test_a_page_reads_without_script_and_offline_and_leads_into_the_game(
    new_page, site_dir, axe_source
):
    with serve(site_dir, prefix="/games/") as host:
        plain = new_page(java_script_enabled=False, **PHONE)
        plain.goto(host.url)
        plain.locator("noscript").get_by_role("link", name="Age of War is solved").click()
        expect(plain.get_by_role("img", name="You: 13")).to_be_visible()
        assert plain.evaluate("document.documentElement.scrollWidth <= innerWidth")

        page = visit(new_page, host.url, settings={"language": "sv"}, service_workers="allow")
        wait_offline_ready(page)
    page.locator("#front").get_by_role("link", name="Age of War är löst").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Age of War för två är löst")
    for path, theme in ("to-war/rules/index.html", "dark"), ("age-of-war/solved/sv", "light"):
        page.emulate_media(color_scheme=theme)
        page.goto(host.url + path)
        page.evaluate(axe_source)
        assert page.evaluate(AXE) == []

    page.locator("section:has(#poison)").get_by_role("link", name="Spela härifrån").click()
    wait_ready(page)
    expect(page.locator("[data-choice]").first).to_be_visible()
    match = saved_match(page)
    assert match.state == EXAMPLES["poison"].match.state
    assert [seat.bot for seat in match.header.seats] == [None, "master"]
