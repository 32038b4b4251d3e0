"""A club between separate profiles, through real relays on loopback."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, go, press, visit

CY = "<b>Cy"


def connect_as(page, name):
    page.get_by_label("Your name").fill(name)
    page.click("[data-connect]")
    return page


def open_tab(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def play_fixture(winner, loser, losers_name):
    """The winner comes back to the league."""
    winner.locator("[data-fixture]", has_text=losers_name).click()
    go(loser, "#")
    loser.click("[data-challenge]")
    loser.wait_for_selector("[data-choice], [data-delivery]")
    press(loser, "Menu"), press(loser, "Resign"), press(loser, "Resign")
    expect(winner.locator("[data-result]")).to_contain_text("You win")
    press(winner, "League table")
    winner.wait_for_selector("[data-standings]")


def expect_standings(page):
    rows = page.locator("[data-standings] tbody tr")
    expect(rows).to_have_text(["1Ann22002", "2Bo21011", f"3{CY}20020"])


@pytest.mark.long
def test_a_league_of_three_and_its_members_on_other_devices(
    new_page, site_with_four_relays, axe_source
):
    site = site_with_four_relays
    ann = visit(new_page, site.url)
    ann.click('.doors [href="#friends"]')
    expect(ann.locator("#screen .friends")).not_to_contain_text("club", ignore_case=True)
    ann.get_by_text("Play as a group").click()
    ann.get_by_label("The club’s name").fill("Knights")
    invitation = connect_as(ann, "Ann").input_value("[data-invitation]")
    bo = visit(new_page, invitation, DESKTOP)
    expect(bo.locator("dialog")).to_contain_text("Ann invites you to Knights")
    connect_as(bo, "Bo")
    cy = connect_as(visit(new_page, invitation), CY)
    expect(ann.locator("dialog")).to_contain_text("3 members")

    press(ann, "Close"), open_tab(ann, "League"), press(ann, "To War!")
    play_fixture(ann, bo, "Bo")
    play_fixture(ann, cy, CY)
    press(bo, "League table")
    play_fixture(bo, cy, CY)
    press(cy, "League table")
    for page in (ann, bo, cy):
        expect_standings(page)
    ann.evaluate(axe_source)
    assert ann.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == []
    ann.locator("#screen .games a", has_text="Bo wins").click()
    expect(ann.locator("#status")).to_contain_text(f"{CY} resigned")
    go(ann, "#record")
    expect(ann.locator(".results-part tbody tr")).to_have_text(["Bo1000", f"{CY}1000"])

    # Bo's phone gets the club, and a challenge that he makes with one tap on his computer.
    go(bo, "#friends"), bo.get_by_text("Add my other device").click()
    bo.click("[data-connect]")
    phone = visit(new_page, bo.input_value("[data-invitation]"))
    phone.click("[data-connect]")
    press(bo, "Close"), press(bo, "To War!, Challenge, 0–1: Ann")
    go(ann, "#")
    expect(ann.locator("[data-challenge]")).to_contain_text("Bo challenges you")
    ann.click("[data-challenge]")
    go(phone, "#")
    phone.locator("#running a", has_text="Your turn").click()
    phone.wait_for_selector("[data-choice]")
    phone.context.close()

    # Then he has lost both, and gets his seat back in a new browser.
    bo.context.close()
    bo = visit(new_page, invitation)
    press(bo, "Joined before? That’s me"), press(bo, "Bo: That’s me")
    expect(ann.locator("#banners")).to_contain_text("says that they are Bo")
    press(ann, "Answer"), press(ann, "Confirm")
    expect(bo.locator("#screen .games li:has(.live) .versus")).to_have_text(["Bo vs Ann"])
    open_tab(bo, "League")
    expect_standings(bo)
    open_tab(bo, "Games")

    press(bo, "Age of War")
    bo.get_by_label("3", exact=True).check()
    bo.locator("[name=kind-1]").select_option(label="Ann")
    bo.get_by_label("Who begins").select_option(label="Ann")
    press(bo, "Challenge")
    table = ann.locator("#screen .games li", has_text="Age of War")
    expect(table).to_contain_text("Ann vs … vs Bo")
    open_tab(ann, "Members"), press(ann, f"Remove {CY}"), press(ann, "Remove")
    expect(cy.locator("#screen")).to_contain_text("You have been removed")
    press(ann, "Invite")
    assert ann.input_value("[data-invitation]") != invitation
