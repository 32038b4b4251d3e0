from playwright.sync_api import expect

from tests.browser.harness import wait_ready
from tests.browser.player import go, press, saved_match, seat, tap, visit, wait_for_decision


def field(page, name):
    return page.locator(f'[name="{name}"]')


def reload(page):
    page.reload()
    wait_ready(page)


def start(page):
    press(page, "Start")
    wait_for_decision(page)
    return saved_match(page)


def test_a_game_with_friends_leaves_my_usual_game_alone(new_page, site_url):
    page = visit(new_page, site_url + "#setup-age-of-war", settings={"name": "Ann"})
    page.get_by_label("3", exact=True).check()
    seat(page, 1, "friend")
    seat(page, 2, "master")
    field(page, "name-0").fill("Mum")
    field(page, "name-1").fill("Åsa")
    start(page)

    go(page, "#new-age-of-war")
    wait_for_decision(page)
    assert saved_match(page).header.seats == (("Ann", None), ("Novice", "novice"))
    go(page, "#setup-age-of-war")
    expect(field(page, "name-0")).to_have_value("Ann")
    expect(page.get_by_role("radio", name="Novice")).to_be_checked()
    expect(page.locator(".seat")).to_have_count(2)

    press(page, "As last time: Mum, Åsa, Master")
    field(page, "name-0").fill("asa ")
    press(page, "Start from a position")
    press(page, "Give castles to: Åsa")
    tap(page, "give Edo")
    reload(page)
    press(page, "Done")
    expect(page.locator(".position-summary p")).to_have_text("Åsa: Edo")
    press(page, "Start")
    expect(page.locator(".problem")).to_contain_text("Two players are called Åsa")
    expect(page.locator(".problem")).to_be_in_viewport(ratio=1)
    expect(page.locator("[aria-invalid=true]")).to_be_in_viewport(ratio=1)
    field(page, "name-0").fill("Asa B")
    expect(page.locator(".problem, [aria-invalid=true]")).to_have_count(0)
    assert start(page).start.board() == {"Edo": 2}


def test_a_table_keeps_its_colours_and_its_bot(new_page, site_url):
    page = visit(new_page, site_url + "#setup-age-of-war", settings={"name": "Ann"})
    page.get_by_label("3", exact=True).check()
    seat(page, 1, "here")
    field(page, "name-1").fill("Bo")
    field(page, "first").select_option("1")
    start(page)
    expect(page.locator("#status")).to_contain_text("Bo")
    expect(page.locator("#status .emblem.seat-1")).to_be_visible()

    go(page, "#setup-age-of-war")
    seat(page, 1, "master")
    press(page, "Start")
    wait_for_decision(page)
    go(page, "#setup-age-of-war")
    press(page, "As last time: Ann, Bo, Novice")
    expect(page.get_by_role("radio", name="Novice")).to_be_checked()


def test_an_army_is_entered_renamed_played_and_brought_back(new_page, site_url):
    page = visit(new_page, site_url + "#armies")
    press(page, "North")
    field(page, "army").fill("Box")
    field(page, "0-name").fill("Heavy Knight of Åre")
    field(page, "5-copies").fill("x")
    reload(page)
    press(page, "Save")
    expect(page.locator(".problem")).to_be_in_viewport(ratio=1)
    expect(field(page, "5-copies")).to_be_focused()
    field(page, "5-copies").fill("1")
    expect(page.locator(".problem")).to_have_count(0)
    press(page, "Save")

    go(page, "#setup-to-war")
    field(page, "army-0").select_option(label="Box")
    page.get_by_label("Fair match").check()
    press(page, "My armies")
    press(page, "Edit")
    field(page, "army").fill("Winter Host")
    press(page, "Save")
    go(page, "#setup-to-war")
    match = start(page)
    assert match.header.fair.number == 1
    assert match.start.armies[0].title == "Winter Host"
    assert match.start.armies[0].units[0].label == "Heavy Knight of Åre"

    go(page, "#armies")
    press(page, "West")
    field(page, "army").fill("Spare")
    press(page, "Save")
    press(page, "Delete Winter Host")
    press(page, "Delete Spare")
    press(page, "Undo")
    press(page, "Put back")
    expect(page.locator(".army bdi")).to_have_text(["Spare", "Winter Host"])
    expect(page.get_by_role("button", name="Edit")).to_have_count(2)
