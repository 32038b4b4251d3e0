"""The coach, used on a phone: by touch in English, and by keyboard in Swedish and Dutch."""

import datetime

import pytest
from playwright.sync_api import expect

from app.saves.participation import Origin
from pygame_core import GAMES, finish, read_game
from pygame_core.age_of_war.odds import odds_after
from pygame_core.review import review
from pygame_core.to_war.armies import EDITIONS, LATEST_EDITION
from tests.browser.player import (
    choices,
    go,
    link_to,
    make_move,
    play_until,
    press,
    saved_match,
    seat,
    shown_text,
    tap,
    visit,
    wait_for_decision,
)
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, DEALS, WAR, play_on
from tests.site.devices import SITE, as_if_whole, own_save
from wartable.bundler.languages import own_strings

LANGUAGES = own_strings(SITE)
UNITING = (
    AGE
    + "seed: 1\nbot 2: novice\nholds 1: Kitanosho\nroll AACC111\nfill Kasugayama AA\nroll CC111\n"
)
THREATENED = (
    WAR
    + DEALS
    + ("draw lancer\nmarch b1 b2 b3\ndraw levy\nmarch a4 a3 a2\ndraw sword\nmarch c1 b1 b2 b3 b4\n")
)
LONGEST_HINT = AGE + "holds 2: Kitanosho\nroll AACC111\nfill Kasugayama CC\nroll AA111\n"
BLUNDERED = play_on(read_game(UNITING + "drop\n"), bot="veteran")


class Hands:
    """Works controls by their string keys, with taps or with Enter."""

    def __init__(self, new_page, address, language, **options):
        self.page = visit(new_page, address, locale=language, **options)
        self.words = LANGUAGES[language]
        self.by_keyboard = language != "en"

    def use(self, control):
        return control.first.press("Enter") if self.by_keyboard else control.first.tap()

    def press(self, key):
        named = {"name": self.words[key], "exact": True}
        scope = self.page.locator("dialog[open]")
        scope = scope if scope.count() else self.page
        self.use(scope.get_by_role("button", **named).or_(scope.get_by_role("link", **named)))

    def switch(self, aid):
        """From the menu, where no hint is given away."""
        self.press("bar.menu"), self.press("aids.title")
        self.page.locator(f'[name="{aid}"]').press("Space")
        self.press("common.done")

    def choose(self, choice):
        self.use(self.page.locator(f'[data-choice="{choice}"]'))

    def sees(self, selector, key, **fields):
        expect(self.page.locator(selector)).to_contain_text(self.words[key].format(**fields))


def in_english_and(language):
    """English is worked by touch, and the other language by keyboard."""
    return pytest.mark.parametrize("language", ["en", language])


@in_english_and("sv")
def test_odds_hints_and_the_tutor_are_off_until_asked_for(new_page, site_url, language):
    hands = Hands(
        new_page, site_url + link_to(AGE + "roll 1123ACD\nfill Gifu D\nroll AC1111"), language
    )
    page, line = hands.page, '[data-choice="fill Gifu A"]'
    assert "%" not in page.locator(line).get_attribute("aria-label")
    hands.switch("odds")
    odds = round(odds_after(saved_match(page).state, "fill Gifu A") * 100)
    assert str(odds) in page.locator(line).get_attribute("aria-label")
    hands.switch("odds")

    cavalry = " + ".join([hands.words["age.face.cavalry"]] * 2)
    fill_cavalry = hands.words["age.move.fill"].format(line=cavalry, castle="Kasugayama")
    go(page, link_to(UNITING))
    assert saved_match(page).header.help == ()
    hands.switch("tutor")
    hands.choose("drop")
    hands.sees("dialog", "tutor.title")
    assert "Kasugayama" not in page.locator("dialog").inner_text()
    hands.press("tutor.think")
    hands.press("bar.hint")
    hands.sees("#note", "reason.unites", clan="Uesugi")
    hands.sees("#note", "coach.exact")
    hands.press("bar.more_help")
    expect(page.locator("dialog input:checked")).to_have_attribute("name", "tutor")
    hands.press("common.done")
    hands.choose("drop")
    hands.sees("#note", "tutor.better_was", move=fill_cavalry)
    hands.press("coach.why")
    hands.sees(".two-moves", "grade.blunder")
    hands.sees(".reasons", "comparison.line_takes", line=cavalry, castle="Kasugayama")
    hands.press("common.close")
    assert saved_match(page).events[3] == "drop"
    assert saved_match(page).header.help == ("hint", "tutor")

    go(page, link_to(LONGEST_HINT))
    hands.press("bar.hint")
    hands.sees("#note", "coach.why")
    words = page.locator("#note p > span")
    assert words.evaluate("words => words.scrollHeight - words.clientHeight") < 8
    note, stage = (page.locator(part).bounding_box() for part in ("#note p", "#stage"))
    assert note["y"] + note["height"] <= stage["y"] + 4

    go(page, link_to(THREATENED + "draw lancer"))
    hands.press("bar.hint")
    hands.sees("#note", "reason.tw_stops", column="b")
    hands.press("coach.why")
    expect(page.locator(".reasons li")).to_have_count(2)
    hands.press("common.close")

    go(page, link_to(UNITING.replace("seed: 1", "seed: 2")))
    hands.choose("drop")
    hands.press("tutor.explain")
    hands.sees(".two-moves", "age.move.fill", line=cavalry, castle="Kasugayama")
    hands.press("common.close")
    hands.sees("#note", "reason.unites", clan="Uesugi")
    assert (len(saved_match(page).steps), saved_match(page).header.help) == (3, ("hint", "tutor"))


@in_english_and("nl")
def test_a_review_its_chart_try_again_and_my_record(new_page, site_url, language):
    # As the first release left it once it was reviewed: with costs, and no accuracy.
    old = as_if_whole(own_save("done", BLUNDERED, 1))._replace(costs=[0.5, 0.5], exact=True)
    storage = {"wartable.game.done": old.text()}
    hands = Hands(new_page, site_url + "#record", language, storage=storage)
    page, expected = hands.page, finish(review(BLUNDERED))
    cost, accuracy = expected.accounts[0].cost * 100, str(round(expected.accuracy(0)))
    expect(page.locator(".bars a")).to_have_text(accuracy)
    expect(page.locator(".accuracies .usual b")).to_have_text(
        [str(each) for each in sorted(BLUNDERED.game.teacher().accuracies.values(), reverse=True)]
    )
    won = BLUNDERED.state.winners() == (0,)
    expect(page.locator(".figures td")).to_have_text([str(int(won)), "0", str(int(not won)), "0"])

    hands.use(page.locator(".bars a"))
    expect(page.locator(".accounts td").nth(1)).to_contain_text(
        f"−{cost:.1f}".replace(".", hands.words["number.decimal"])
    )
    hands.sees("#side", "coach.exact")
    start, *changes, end = (
        float(text.rstrip("%\xa0").replace("−", "-").replace(",", "."))
        for text in page.locator(".sum td").all_inner_texts()
    )
    assert start + sum(changes) == pytest.approx(end, abs=0.3)

    expect(page.locator(".accuracies .own", has_text="Ann")).to_contain_text(accuracy)
    assert page.locator(".every .grade").all_text_contents() == [
        hands.words[f"grade.{each.grade}"] for each in expected.decisions if each.seat == 0
    ]
    hands.use(page.locator('[data-action="why"][data-value="3"]'))
    expect(page.locator(".reasons")).to_contain_text("Kasugayama")
    played, best = (
        int(text.rstrip("%\xa0")) for text in page.locator(".two-moves b").all_inner_texts()
    )
    assert played == round(100 * expected.chances[4][0])
    assert best == round(100 * expected.chances[3][0])
    hands.press("common.close")

    hands.use(page.locator('[data-action="retry"][data-value="3"]'))
    hands.choose("drop")
    hands.sees(".lesson", "coach.exact")
    hands.choose("fill Kasugayama CC")
    expect(page.locator(".lesson")).to_contain_text(hands.words["review.solved"].partition("{")[0])
    hands.use(page.locator("#reveal"))
    hands.sees(".two-moves", "age.drop")
    hands.press("common.close")
    hands.press("common.done")

    chart = page.locator("#chart-position")
    if hands.by_keyboard:
        chart.press("End")
        assert int(page.locator("#position").input_value()) == len(BLUNDERED.steps)
    else:
        chart.tap()
        assert int(page.locator("#position").input_value()) == pytest.approx(
            len(BLUNDERED.steps) / 2, abs=2
        )
    expect(page.locator("#stage canvas")).to_be_visible()


def test_a_strategy_page_asks_then_tells_and_opens_its_position(new_page, site_url):
    hands = Hands(new_page, site_url + "#rules-age-of-war", "sv")
    page = hands.page
    hands.press("lessons.link")
    for name, game in GAMES.items():
        go(page, f"#strategy-{name}")
        teacher = game.teacher()
        expect(page.locator(".example canvas")).to_have_count(len(teacher.lessons))
        first, second, *_ = teacher.lessons
        assert hands.words[f"strategy.{first.code}.title"] not in page.inner_text(".sheet")
        for lesson, move, verdict in (
            (first, first.better, "right"),
            (second, second.worse, "wrong"),
        ):
            hands.use(page.locator(f'[data-value="{lesson.code} {move}"]'))
            hands.press("lessons.choose")
            hands.sees(f"#words-{lesson.code}", f"lessons.{verdict}")
        for _ in teacher.lessons[2:]:
            hands.press("lessons.tell")
        for lesson in teacher.lessons:
            hands.sees(".sheet", f"strategy.{lesson.code}.text", **lesson.figures)
        hands.sees(".sheet", f"measured.{name}", games=teacher.games_studied)
    hands.press("lessons.analyse")
    expect(page.locator("#stage canvas")).to_be_visible()
    opened = read_game("#" + page.url.partition("#analyse-")[2])
    assert opened.state == read_game(teacher.lessons[0].record).state


def test_a_review_from_a_link_shows_progress_and_can_be_cancelled(new_page, site_url):
    match = play_on(read_game(WAR + "seed: 2\n"), bot="plain")
    page = visit(new_page, site_url + link_to(match, "watch-"))
    press(page, "Review")
    page.wait_for_function("() => document.querySelector('#reviewing')?.value > 0")
    expect(page.locator("#early-grades .grade").first).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("#reviewing")).to_have_count(0)
    go(page, link_to(match.copy(5), "watch-"))
    press(page, "Review")
    expect(page.locator(".sum")).to_contain_text("Estimation error")


@in_english_and("sv")
def test_the_real_table_and_the_army_editor(new_page, site_url, language):
    hands = Hands(new_page, site_url + "#real-age-of-war", language)
    page = hands.page
    seat(page, 1, "master")
    hands.press("position.open_real")
    hands.choose("give Gassantoda")
    hands.press("common.done")
    hands.press("setup.start")
    hands.choose("took Edo")
    hands.choose("failed")
    for count in range(1, 8):
        faces = "CC33321"[:count]
        hands.choose("select:" + " ".join(faces) if count < 7 else "roll 1 2 3 3 3 C C")
    hands.sees("#note", "coach.exact")
    expect(page.locator("#note")).to_contain_text("Takahashi")
    assert saved_match(page).events == ["took Edo", "failed", "roll 1 2 3 3 3 C C"]

    go(page, "#armies")
    hands.press("armies.blank")
    page.locator('[name="army"]').fill("Our box")
    page.locator('[name="0-name"]').fill("Ritter")
    hands.press("common.save")
    hands.sees(".problem", "armies.wrong_size", count=1, size=17)
    page.locator('[name="0-copies"]').fill("17")
    hands.press("common.save")
    go(page, "#real-to-war")
    page.locator('[name="army-0"]').select_option(label="Our box")
    seat(page, 1, "novice")
    hands.press("setup.start")
    while len(saved_match(page).steps) < 3:
        hands.choose(choices(page)[0])
    hands.sees("#note", "coach.estimate")
    hands.press("bar.share")
    assert read_game(shown_text(page)).start.armies[0].units[0][:2] == ("ritter", 17)
    hands.press("common.close")
    make_move(page, saved_match(page).state.legal()[0])
    hands.choose(choices(page)[0])
    expect(page.locator("#side .log li")).to_have_count(6)


def test_a_copied_army_is_edited_in_my_language_and_read_in_my_friends(new_page, site_url):
    hands = Hands(new_page, site_url + "#armies", "sv")
    page = hands.page
    hands.press("army.east")
    names = page.locator('[name$="-name"]').evaluate_all("all => all.map(field => field.value)")
    east = EDITIONS[LATEST_EDITION]["east"].units
    assert names == [LANGUAGES["sv"][f"unit.{unit.name}"] for unit in east]
    page.locator('[name="army"]').fill("Vår låda")
    hands.press("common.save")
    go(page, "#setup-to-war")
    page.locator('[name="army-0"]').select_option(label="Vår låda")
    hands.press("setup.start")
    wait_for_decision(page)
    assert saved_match(page).start.armies[0].units == tuple(sorted(east))


@in_english_and("nl")
def test_a_daily_battle_is_scored_on_decisions(new_page, site_url, language):
    record = AGE + "seed: 4\nbot 2: master\ndaily: 2026-01-02\n" + ALL_BUT_GIFU_AND_ODANI
    match = play_on(read_game(record))
    storage = {"wartable.game.daily": own_save("daily", match, 1, Origin.DAILY).text()}
    hands = Hands(new_page, site_url + "#daily-age-of-war-2026-01-02", language, storage=storage)
    hands.press("daily.see_score")
    result = shown_text(hands.page)
    assert f" {round(finish(review(match)).accuracy(0))}/100 " in result
    preview = "s/daily/age-of-war/" + {"en": "", "nl": "nl/"}[language]
    assert result.endswith(site_url + preview + "#daily-age-of-war-2026-01-02")


def test_the_daily_battle_is_the_same_for_everyone_and_resumes(new_page, site_url):
    page = visit(new_page, site_url, timezone_id="UTC")
    page.locator('a[href="#today"]').click()
    page.locator('a[href="#daily-age-of-war"]').click()
    tap(page, "chance")
    tap(page, "drop")
    wait_for_decision(page)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    mine = saved_match(page)
    assert mine.header.seats[1].bot == "master"
    today = datetime.date.fromisoformat(mine.header.daily)
    go(page, f"#daily-age-of-war-{today}")
    assert saved_match(page).header.id == mine.header.id
    go(page, f"#daily-age-of-war-{today + datetime.timedelta(days=3)}")
    expect(page.get_by_role("dialog")).to_contain_text("no daily battle for")
    go(page, link_to(mine, "from-"))
    expect(page.get_by_role("dialog")).to_contain_text("must wait until you have finished")

    friend = visit(new_page, f"{site_url}#daily-age-of-war-{today}", timezone_id="America/Lima")
    play_until(friend, taps=1)
    assert saved_match(friend).events[0] == mine.events[0]
