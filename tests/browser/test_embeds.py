"""Embeds, in a blog on another origin."""

import contextlib
import gzip
import json
import re
from types import SimpleNamespace

from playwright.sync_api import expect

from app.features.embeds.posters.draft import PUZZLE, Draft
from pygame_core import read_game
from tests.browser.conftest import QUICK_COMPILER
from tests.browser.harness import START_TIMEOUT, serve, wait_ready
from tests.browser.player import (
    PATIENCE,
    choices,
    go,
    link_to,
    play_until,
    press,
    saved_games,
    saved_match,
    shown_text,
    swipe,
    turn_wheel,
    visit,
    wait_for_decision,
)
from tests.site.features.embeds.test_posters import BASE, FROZEN, addresses
from wartable import chromium
from wartable.posters.post import duel

POSTER = "#position-poster"
FIRST_ROLL, THEFT, QUESTION, ENDING, TODAY = range(5)
PICTURE = "canvas => [canvas.width, canvas.height, canvas.toDataURL()]"
COLOURS = """canvas => {
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""
GAME_ON_SHOW = "[location.hash, wartable.embed.position()]"
TWO_OTHERS_START = """[1, 2].forEach(() => postMessage('{"wartable":"started"}', "*"))"""
UNSAVED = '[data-notice="unsaved"]'
AXE = "async () => (await axe.run()).violations.map(({id}) => id)"
# As the first release's dialog wrote it.
FIRST_RELEASE = (
    "?embed=age-of-war&bot=master#from-g1-4qOeZcJh4Qjr5cWO4iJg7Ssk6eLqoDlQspDoN2hgnMjgMXyglO6iSYzBl"
    "3OoWrfZoaVdzg0gQ6TOdp7p3n6lnNd2ogYesuJPo8d3b2YTFY76X9qQlW"
)


@contextlib.contextmanager
def blog(folder, html):
    (folder / "index.html").write_text(html, encoding="utf-8")
    with serve(folder) as host:
        yield host.url.replace("127.0.0.1", "localhost")


def post(body):
    return f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{body}'


def started(page, index=0):
    element = page.locator("iframe").nth(index)
    element.scroll_into_view_if_needed()
    frame = element.element_handle().content_frame()
    frame.locator("[data-start]").click()
    wait_ready(frame)
    return frame


def example_post(site_dir, site_url, folder, attributes=""):
    for path in (site_dir / "examples").iterdir():
        (folder / path.name).write_bytes(path.read_bytes())
    html = (folder / "blog.html").read_text(encoding="utf-8").replace('"../', f'"{site_url}')
    return blog(folder, html.replace("<iframe", f"<iframe {attributes}"))


def in_view(page, index, awaited=f"{POSTER} canvas[width]"):
    element = page.locator("iframe").nth(index)
    element.evaluate("frame => frame.scrollIntoView()")
    page.frame_locator("iframe").nth(index).locator(awaited).wait_for()
    return element.element_handle().content_frame()


def replace_first(page, address, awaited):
    page.locator("iframe").first.evaluate("(frame, src) => frame.src = src", address)
    return in_view(page, 0, awaited)


def place_of(frame, selector):
    return frame.locator(selector).evaluate("node => node.getBoundingClientRect().toJSON()")


def go_live(frame, activate):
    """The live board must come up just where the poster's was."""
    before = place_of(frame, ".poster-felt")
    activate()
    wait_ready(frame)
    expect(frame.locator(POSTER)).to_have_count(0)
    return before


def scroll_over(page, spot):
    box = spot.bounding_box()
    for scroll in (swipe, -200), (turn_wheel, 200):
        top = page.evaluate("scrollY")
        scroll[0](page, box["x"] + 10, box["y"] + 10, scroll[1])
        page.wait_for_function("top => scrollY > top + 80", arg=top)
        page.evaluate(
            """top => new Promise(function settle(done) {
            const last = scrollY;
            setTimeout(() => scrollY === last ? done(scrollTo(0, top)) : settle(done), 100);
        })""",
            top,
        )


def test_the_example_post_on_another_site(browser, problems, site_dir, tmp_path, axe_source):
    # The last list of disabled features counts, and Playwright's own has partitioning in it.
    # An emulated pixel ratio would not reach a frame of another site.
    flags = "--disable-features=Translate", "--force-device-scale-factor=2", QUICK_COMPILER
    playwright = SimpleNamespace(chromium=browser.browser_type)
    with (
        chromium.launch(playwright, *flags) as partitioned,
        serve(site_dir) as site,
        example_post(site_dir, site.url, tmp_path) as address,
    ):
        phone = {"viewport": {"width": 360, "height": 720}, "device_scale_factor": 2}
        page = partitioned.new_page(
            locale="en-GB", service_workers="block", has_touch=True, **phone
        )
        page.set_default_timeout(PATIENCE)
        problems.watch(page.context)
        page.goto(address)

        # Each embed shows its own position, and all of them together are one light download.
        frames = [in_view(page, index) for index in range(TODAY)]
        in_view(page, TODAY, "#poster [data-start]")
        pictures = [frame.locator("canvas").evaluate(PICTURE) for frame in frames]
        assert {(width, height) for width, height, _ in pictures} == {(720, 1000)}
        assert len({data for *_, data in pictures}) == len(frames)
        files = [site_dir / (path[1:] or "index.html") for path in set(site.requests)]
        assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 200_000

        frame = in_view(page, FIRST_ROLL)
        expect(frame.locator(".poster-status")).to_contain_text("Blue to play")
        expect(frame.get_by_role("img")).to_have_accessible_name(re.compile("Blue"))
        frame.evaluate(axe_source)
        assert frame.evaluate(AXE) == []
        page.emulate_media(color_scheme="dark")
        expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
        assert frame.locator("canvas").evaluate(PICTURE) != pictures[FIRST_ROLL]

        # Scrolling is no tap. A tap starts Python, and picks the castle on the live board.
        castle = frame.locator('[data-tap="select:Takahashi"]')
        scroll_over(page, castle)
        assert not [path for path in site.requests if path.endswith((".wasm", ".pack"))]
        assert go_live(frame, castle.tap) == place_of(frame, "#stage")
        line = frame.locator('[data-choice="fill Takahashi CC"]')
        expect(line).to_be_visible()
        expect(frame.locator("#caption")).to_contain_text("first roll")
        offered = choices(frame)
        scroll_over(page, line)
        assert choices(frame) == offered
        line.tap()
        wait_for_decision(frame)
        assert "fill Takahashi CC" in saved_match(frame).events
        assert frame.evaluate("document.featurePolicy.allowsFeature('clipboard-write')")
        press(frame, "Menu")
        full_page = frame.get_by_role("link", name="Open in a full page").get_attribute("href")
        assert [seat.bot for seat in read_game(full_page).header.seats] == [None, "veteran"]
        assert read_game(full_page).events == saved_match(frame).events
        saved = saved_games(frame)
        press(frame, "Close")

        # The second Python downloads nothing again. This embed is as wide as any.
        page.set_viewport_size({"width": 900, "height": 720})
        frame = in_view(page, ENDING, f'{POSTER} canvas[width="1800"]')
        before = go_live(frame, frame.get_by_role("button", name="One step on").tap)
        assert abs(before["bottom"] - place_of(frame, "#stage")["bottom"]) < 12
        expect(frame.locator("#status")).to_contain_text("Step 176 of 188")
        press(frame, "One step back")
        expect(frame.locator("#remark")).to_contain_text("Kiyosu keeps Red at 49%")
        assets = [path for path in site.requests if path.startswith("/assets/")]
        assert sorted(assets) == sorted(set(assets))
        assert frame.evaluate(
            "[document.body.scrollWidth, document.body.scrollHeight - innerHeight]"
        ) == [900, 0]
        press(frame, "Menu")
        press(frame, "Full screen")
        frame.wait_for_function("() => document.fullscreenElement")

        # An embed's storage is its own, and lasts.
        page.goto(site.url + "examples/blog.html")
        assert saved_games(page) == {}
        page.goto(address)
        frame = in_view(page, FIRST_ROLL)
        assert saved_games(frame) == saved

        # A tap on the poster's position means that position, and not the game from before.
        page.set_viewport_size(phone["viewport"])
        frame.locator('[data-tap="select:Takahashi"]').tap()
        wait_ready(frame)
        expect(frame.locator('[data-choice="fill Takahashi CC"]')).to_be_visible()


def test_the_example_post_in_a_sandbox(new_page, site_dir, site_url, tmp_path):
    page = new_page(viewport={"width": 320, "height": 720}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    with example_post(site_dir, site_url, tmp_path, 'sandbox="allow-scripts"') as address:
        page.goto(address)
        puzzle = in_view(page, QUESTION)
        before = place_of(puzzle, ".poster-felt")
        puzzle.locator('[data-tap="drop"]').press("Enter")
        expect(puzzle.locator("[data-verdict=right]")).to_be_visible(timeout=START_TIMEOUT)
        assert before["top"] == place_of(puzzle, "#stage")["top"]
        expect(puzzle.locator(".remark-text")).to_contain_text("fell from 39% to 7%")
        press(puzzle, "Play on")
        wait_for_decision(puzzle)
        offered, game = choices(puzzle), puzzle.evaluate(GAME_ON_SHOW)

        frame = in_view(page, TODAY, ".poster-today:visible")
        frame.locator("[data-start]").click()
        wait_ready(frame)
        wait_for_decision(frame)
        expect(frame.locator(".asking")).to_contain_text("Today’s puzzle")

        # The first release's snippet plays, and says that it cannot save once that matters.
        frame = replace_first(page, site_url + FIRST_RELEASE, '[data-game="age-of-war"] h1')
        frame.locator("[data-start]").click()
        wait_ready(frame)
        press(frame, "Menu")
        press(frame, "Settings")
        frame.get_by_label("Instant").check()
        press(frame, "Close")
        wait_for_decision(frame)
        expect(frame.locator(UNSAVED)).to_have_count(0)
        play_until(frame, UNSAVED, taps=40)
        expect(frame.locator(UNSAVED)).to_be_visible()

        # That was a third Python, so the first has given up its own. It carries on without storage.
        puzzle.wait_for_selector('[data-poster="resting"] img.still', state="attached")
        assert puzzle.evaluate("wartable.embed") is None
        in_view(page, QUESTION, "#caption")
        taps = puzzle.locator("[data-tap]").evaluate_all("all => all.map(b => b.dataset.tap)")
        assert taps == offered
        puzzle.get_by_role("button", name="Start").click()
        wait_ready(puzzle)
        assert (choices(puzzle), puzzle.evaluate(GAME_ON_SHOW)) == (offered, game)

        # A frozen snippet shows its board. What is not understood leaves the game's cover.
        frozen = addresses(json.loads((FROZEN / "snippets.json").read_bytes())["to-war"][1])[0]
        frame = replace_first(page, frozen.replace(BASE, site_url), f"{POSTER} canvas[width]")
        assert frame.locator("canvas").evaluate(COLOURS) > 100
        damaged = f"{site_url}?embed=to-war&caption=%3Cb%3EHi#new-to-war&poster=9-AAAA"
        frame = replace_first(page, damaged, '#poster [data-game="to-war"] h1')
        expect(frame.locator("#caption")).to_have_text("<b>Hi")


def test_a_resting_embed_repeats_the_tap_that_wakes_it(new_page, site_dir, site_url, tmp_path):
    def rest(frame):
        frame.evaluate(TWO_OTHERS_START)
        frame.wait_for_selector('[data-poster="resting"] img.still', state="attached")

    page = new_page(service_workers="block", reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    with example_post(site_dir, site_url, tmp_path) as address:
        page.goto(address)
        replay = started(page, ENDING)
        rest(replay)
        slider = replay.locator("#position")
        slider.click()
        step = slider.input_value()
        expect(replay.locator("#status")).to_contain_text(f"Step {step} ", timeout=START_TIMEOUT)
        press(replay, "Menu")
        full_page = replay.get_by_role("link", name="Open in a full page")
        expect(full_page).to_have_attribute("href", re.compile("#watch-from-[0-9]+-g1-"))

        # Its way on comes only once the solution has been worked out again.
        puzzle = started(page, QUESTION)
        press(puzzle, "Solution")
        expect(puzzle.locator(".explained .best")).to_contain_text("%")
        rest(puzzle)
        press(puzzle, "Play on")
        expect(puzzle.locator(".playing")).to_be_visible(timeout=START_TIMEOUT)


def test_a_framed_link_starts_by_itself_and_leaves_the_focus_alone(new_page, site_url, tmp_path):
    frame = f'<iframe src="{site_url}{link_to(duel().copy(1))}" width="340" height="600"></iframe>'
    page = new_page(service_workers="block")
    with blog(tmp_path, post(f"<input autofocus><br>{frame}")) as address:
        page.goto(address)
        embed = page.locator("iframe").element_handle().content_frame()
        wait_ready(embed)
        assert embed.locator("#stage canvas").first.is_visible()
        assert page.evaluate("document.activeElement.tagName") == "INPUT"


def test_the_dialog_makes_a_puzzle_and_survives_a_reload(new_page, site_url):
    page = visit(new_page, site_url + link_to(duel(), "embed-"))
    verdict, snippet = page.locator("#embed-verdict"), page.locator("[data-snippet]")
    page.select_option("[name=content]", "puzzle")
    page.fill("[name=at]", "178")
    expect(verdict).to_contain_text("no move to ask for")
    expect(snippet).to_have_count(0)
    page.fill("[name=at]", "1")
    expect(verdict).to_contain_text("no clear answer")
    page.fill("[name=at]", "178")
    press(page, "One step back")
    expect(verdict).to_contain_text(re.compile("A clear answer: .*31.7 percentage points"))
    page.locator("[name=remark]").press_sequentially("Wait!")
    page.locator("[name=caption]").press_sequentially("<i>Now?")
    page.select_option("[name=theme]", "dark")
    page.select_option("[name=language]", "nl")

    page.reload()
    wait_ready(page)
    preview = page.frame_locator("iframe")
    expect(preview.locator('[lang="nl"][data-theme="dark"] #caption')).to_have_text("<i>Now?")
    expect(preview.locator(".poster-footer")).to_have_text("Wat zou jij spelen?")
    wished = Draft(
        duel(), PUZZLE, 177, remark="Wait!", caption="<i>Now?", theme="dark", language="nl"
    )
    address = wished.embed("POSTER").address(site_url).replace("&", "&amp;")
    assert f'src="{address}"' in re.sub(r"poster=1-[\w-]+", "poster=POSTER", shown_text(page))
    assert "&preview=1#" in page.locator("iframe").get_attribute("src")
    page.get_by_label("Desktop").check()
    expect(preview.locator('canvas[width="720"]')).to_be_attached()
    assert page.locator("dialog > .content").evaluate("box => box.scrollWidth === box.clientWidth")
    press(page, "Close")
    assert page.evaluate("location.hash") == ""

    # For a host without frames, the picture's link leads to the same question.
    go(page, link_to(duel(), "embed-"))
    page.click("#embed-plain summary")
    press(page, "Save picture")
    expect(page.locator("#picture-link")).to_have_value(wished.embed().link(site_url))
    press(page, "Back")
    expect(page.locator("[name=remark]")).to_have_value("Wait!")
    expect(preview.locator("#caption")).to_have_text("<i>Now?")
    assert page.evaluate("location.hash") == link_to(duel(), "embed-")
