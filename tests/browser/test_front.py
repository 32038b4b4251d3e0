"""The first minute: the front page, and a first game."""

from playwright.sync_api import expect

from app.saves.participation import Origin
from app.saves.save import save_of
from pygame_core import read_game
from tests.browser.player import go, play_until, press, seat, tap, visit
from tests.helpers import AGE
from tests.site.devices import own_save, part_in

MOST_CONTROLS = 16
CONTROLS = ":is(a[href], button, input, select, textarea, summary):visible"


def test_a_first_visit_is_calm_and_the_first_game_says_its_goal_once(new_page, site):
    page = visit(new_page, site.url)
    labels = [text.splitlines()[0] for text in page.locator(CONTROLS).all_inner_texts()]
    assert len(set(labels)) == len(labels) <= MOST_CONTROLS
    for way in page.locator(".play, .doors a").all():
        expect(way).to_be_in_viewport(ratio=1)

    page.get_by_role("link", name="Play Age of War").click()
    goal = page.locator("#note .goal")
    expect(goal.get_by_role("link")).to_have_attribute("href", "#learn-age-of-war")
    board = page.locator("#stage").bounding_box()
    tap(page, "chance")
    expect(goal).to_contain_text("most points")
    play_until(page, "#note :text('can be stolen')")
    expect(page.locator("#note")).to_contain_text("can be stolen")
    assert page.locator("#stage").bounding_box() == board

    go(page, "#new-age-of-war")
    page.wait_for_selector("[data-choice=chance]")
    expect(page.locator("#note")).to_be_empty()


def test_a_friends_game_comes_first_and_a_friend_is_reached_by_link_without_a_network(
    new_page, site, problems
):
    bots = "".join(f"player {n}: Novice {n}\nbot {n}: novice\n" for n in range(3, 7))
    six = read_game(AGE + bots + "seed: 1\nholds 1: Gifu\nholds 4: Edo\n")
    by_link = read_game(AGE + "id: due\nplay: link\nseed: 1\n")
    saves = [own_save("six", six, 3)]
    for slot, mine in ("due", 0), ("sent", 1):
        saves.append(save_of(slot, by_link, part_in(by_link, [mine], Origin.OWN), 1 + 3 * mine))
    page = visit(new_page, site.url, storage={f"wartable.game.{s.slot}": s.text() for s in saves})
    rows = page.locator("#running a")
    assert [row.get_attribute("href") for row in rows.all()] == [
        f"#game-{slot}" for slot in ("due", "six", "sent")
    ]
    expect(rows.nth(1)).to_contain_text("Ann, Bo and 4 bots")
    expect(rows.nth(1)).to_contain_text("Novice 4 leads with 3")

    problems.allow("ERR_INTERNET_DISCONNECTED")
    page.get_by_role("link", name="New game").click()
    page.context.set_offline(True)
    seat(page, 1, "friend")
    expect(page.locator(".tip")).to_contain_text("could not be downloaded")
    page.context.set_offline(False)
    page.get_by_role("radio", name="To War!").check()
    page.wait_for_selector("[data-connect]")
    page.get_by_label("Play by link").check()
    press(page, "Start")
    play_until(page, "#copyable")
    expect(page.get_by_role("dialog")).to_contain_text("Send this to")
