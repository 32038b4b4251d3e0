"""Whole games, and the comforts round them."""

import pytest
from playwright.sync_api import expect

from app.games import board_for
from tests.browser.harness import serve, wait_offline_ready, wait_ready
from tests.browser.player import (
    DESKTOP,
    PHONE,
    SOUND,
    choices,
    go,
    link_to,
    make_move,
    play_until,
    press,
    saved_games,
    saved_match,
    seat,
    tap,
    visit,
    wait_for_decision,
)
from tests.helpers import AGE, DEALS, WAR

ROLLED = AGE + "bot 2: master\nseed: 5\nroll 1123ACD\n"


@pytest.mark.parametrize(("game", "device"), [("age-of-war", PHONE), ("to-war", DESKTOP)])
def test_a_whole_game_by_clicks_with_a_reload_and_an_offline_restart(
    new_page, site_dir, game, device
):
    with serve(site_dir) as host:
        page = visit(new_page, host.url, device, settings=SOUND, service_workers="allow")
        page.locator(f'a[href="#new-{game}"]').click()
        play_until(page, taps=5)
        wait_for_decision(page)
        wait_offline_ready(page)
        before = saved_match(page)
        page.reload()
        wait_ready(page)
        assert saved_match(page).events == before.events
        offered = choices(page)
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(host.url)
    wait_ready(page)
    page.locator("#running a").click()
    wait_for_decision(page)
    assert choices(page) == offered
    play_until(page)
    match = saved_match(page)
    assert match.state.over
    assert match.events[: len(before.steps)] == before.events
    scores = page.locator("[data-result] .standings div > b").all_inner_texts()
    figures = (board_for(game).result_figure(match.state, seat) for seat in (0, 1))
    assert sorted(scores) == sorted(figures)
    trophies = [board_for(game).trophies(match.state, seat, seat) for seat in (0, 1)]
    expect(page.locator(".trophies canvas[width]")).to_have_count(sum(map(len, trophies)))
    expect(page.locator("[data-result] button[data-review]")).to_have_text("Review")
    page.click("[data-result] button[data-rematch]")
    wait_for_decision(page)
    assert saved_match(page).header.seats == match.header.seats[::-1]
    go(page, "#games")
    expect(page.locator("#screen .games li").first).to_contain_text("Game 2: ")


def test_setting_up_six_seats_and_then_armies(new_page, site_url):
    page = visit(new_page, site_url + "#setup-age-of-war")
    page.get_by_label("6", exact=True).check()
    page.locator('[name="name-0"]').fill("<b>Åsa</b>")
    seat(page, 3, "here")
    seat(page, 5, "master")
    page.get_by_label("Who begins").select_option("3")
    press(page, "Start")
    expect(page.locator("#status")).to_contain_text("Player 4 to play")
    seats = saved_match(page).header.seats
    assert [each.bot for each in seats] == [None, "novice", "master", None, "novice", "novice"]
    assert seats[3].name == "<b>Åsa</b>"

    go(page, "#setup-to-war")
    page.locator('[name="army-0"]').select_option("south")
    page.get_by_label("Straight ahead").check()
    expect(page.get_by_text("fairest with the same army")).to_be_visible()
    press(page, "Start")
    wait_for_decision(page)
    assert [army.name for army in saved_match(page).start.armies] == ["south", "west"]
    assert [choice.split()[0] for choice in choices(page)] == ["march"] * 3


def test_undo_gives_the_same_dice_and_the_log_follows(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED))
    histories = []
    for _ in range(2):
        make_move(page, "fill Gifu D")
        wait_for_decision(page)
        histories.append(saved_match(page).events)
        press(page, "Log")
        expect(page.locator("dialog .log li")).to_have_count(len(histories[-1]))
        press(page, "Close")
        press(page, "Undo")
        assert len(saved_match(page).steps) == 1
    assert histories[0] == histories[1]
    assert saved_match(page).header.help == ("undo",)


def test_at_one_screen_everyone_is_told_whose_turn_it_is(new_page, site_url):
    record = WAR + "seed: 1\n" + DEALS + "draw lancer\n"
    page = visit(new_page, site_url + link_to(record), settings={"speed": "normal"})
    make_move(page, "march b1 b2 b3")
    expect(page.locator(".hand-over.seat-1")).to_have_text("Bo to play")
    expect(page.locator("#status .wash.seat-1")).to_be_visible()
    press(page, "Undo")
    expect(page.locator("#note")).to_contain_text("ended Ann’s turn")
    for size in ("16px", "24px"):
        page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
        turn, note = (page.locator(part).bounding_box() for part in ("#status .now", "#note p"))
        assert 0 < turn["height"] <= note["y"] - turn["y"] + 0.5
    press(page, "Menu")
    expect(page.get_by_text("Full screen")).to_be_visible()
    expect(page.get_by_text("Keyboard shortcuts")).to_have_count(0)


def test_a_bots_turn_can_be_followed_skipped_or_undone_under_it(new_page, site_url):
    record = WAR + "bot 2: master\nseed: 5\n" + DEALS + "draw lancer\n"
    page = visit(new_page, site_url + link_to(record), settings={"speed": "slow"})
    make_move(page, "march b1 b2 b3")
    expect(page.locator("#status")).to_contain_text("Bo to play")
    press(page, "Skip")
    page.wait_for_function("() => /Bo/.test(document.querySelector('#announcer').textContent)")
    press(page, "Undo")
    assert saved_match(page).events[-1] == "draw lancer"


def test_a_duels_review_marks_a_mistake_and_plays_on_with_the_better_move(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED + "drop\n", "watch-"), DESKTOP)
    page.click("button[data-review]")
    expect(page.locator("[data-accuracy]")).to_contain_text("Typical novice")
    expect(page.locator(".plot polyline")).to_have_count(1)
    expect(page.locator(".marks .mistake")).to_have_count(1)
    press(page, "Try again")
    press(page, "Show me")
    press(page, "Play on")
    wait_for_decision(page)
    assert saved_match(page).events[2].startswith("fill ")
    go(page, link_to(AGE + "resign 2\n", "watch-"))
    page.click("button[data-review]")
    expect(page.locator("[data-accuracy]")).to_have_text("Nobody had a choice to make.")


def test_a_double_click_is_one_move_and_a_forced_drop_is_shown_and_then_played(new_page, site_url):
    page = visit(new_page, site_url + link_to(AGE + "roll 1123ACD\n"), settings={"speed": "slow"})
    page.locator('[data-choice="drop"]').dblclick()
    assert saved_match(page).events[1:] == ["drop"]
    go(page, link_to(AGE + "roll 1123ACD\nfill Gifu D\nroll 111111"))
    assert choices(page) == []
    expect(page.locator("#status")).to_contain_text("No line fits")
    page.wait_for_selector("[data-choice]")
    assert saved_match(page).events[-1] == "drop"


def test_the_tutorials_can_be_played_to_their_ends(new_page, site_url):
    page = visit(new_page, site_url)
    page.locator('a[href="#learn"]').click()
    for game in ("age-of-war", "to-war"):
        page.locator(f'a[href="#learn-{game}"]').click()
        onward = page.locator("[data-choice], .lesson .button").first
        for _ in range(40):
            if onward.get_attribute("href"):
                break
            onward.click()
        expect(page.locator(".lesson")).to_contain_text("You are ready")
        press(page, "Leave")
    assert saved_games(page) == {}
    go(page, "#rules-to-war")
    assert page.locator(".rules mark").count() == 7


def test_an_exception_is_shown_and_the_game_survives(new_page, site_url, problems):
    problems.allow("broken on purpose")
    page = visit(new_page, site_url + link_to(ROLLED))
    page.evaluate("() => { window.matchMedia = () => { throw new Error('broken on purpose') } }")
    tap(page, "drop")
    expect(page.get_by_role("dialog")).to_contain_text("Your game is kept")
    report = page.locator("#copyable").input_value()
    assert link_to(saved_match(page)) in report
    assert "broken on purpose" in report
    with page.expect_navigation():
        press(page, "Reload")
    wait_ready(page)
    wait_for_decision(page)
    assert saved_match(page).events[1] == "drop"


def test_moves_make_a_sound_until_it_is_switched_off(new_page, site_url):
    address = site_url + link_to(WAR + "seed: 1\n" + DEALS + "draw lancer\n")
    page = visit(new_page, address, DESKTOP, {"wartable.settings": '{"speed": "instant"}'})
    page.evaluate(
        """() => {
            const { start } = AudioScheduledSourceNode.prototype;
            window.notes = 0;
            OscillatorNode.prototype.start = function (time) {
                notes += 1;
                start.call(this, time);
            };
        }"""
    )

    def notes_of_a_turn():
        before = page.evaluate("notes")
        if "chance" in choices(page):
            tap(page, "chance")
        make_move(page, saved_match(page).state.legal()[0])
        page.wait_for_selector("[data-choice]")
        # A sound is played from a timer, so a later timer shows that it has had its chance.
        page.evaluate("new Promise(resolve => setTimeout(resolve))")
        return page.evaluate("notes") - before

    assert notes_of_a_turn() > 0
    press(page, "Menu")
    page.get_by_label("Sound").uncheck()
    press(page, "Close")
    assert notes_of_a_turn() == 0
