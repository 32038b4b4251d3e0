"""Save picture: the file itself, the ways to hand it over, and where the best move is closed."""

import io

from PIL import Image, ImageColor
from playwright.sync_api import expect

from app.drawing.emblems import banner
from app.drawing.palette import HINT
from app.drawing.scene import BLEED
from app.features.pictures.scene import RATIO, compose
from app.features.pictures.subject import Subject
from pygame_core import read_game
from pygame_core.mind import finish
from pygame_core.to_war.field import CELLS
from tests.browser.harness import serve, wait_ready
from tests.browser.player import DESKTOP, PHONE, go, link_to, press, saved_match, tap, visit
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, WAR, play_on
from tests.site.conftest import english  # noqa: F401

POSITION = (
    WAR + "seed: 3\nfield 1: a1 levy, b2 rider, c1 spear\nfield 2: a4 levy, b3 levy, c3 sword\n"
    "draw lancer\n"
)
OWNERS = {"a1": 0, "b2": 0, "c1": 0, "a4": 1, "b3": 1, "c3": 1}
FINISHED = play_on(read_game(AGE + "seed: 4\n" + ALL_BUT_GIFU_AND_ODANI))
# A share sheet that tells what it was given, and a count of the addresses that keep a blob alive.
SPIES = """
    navigator.canShare = ({files}) => files?.[0].type === "image/png";
    navigator.share = async ({files: [file]}) => {
        window.shared = [file.name, file.size, navigator.userActivation.isActive];
    };
    window.pictures = new Set();
    const {createObjectURL, revokeObjectURL} = URL;
    URL.createObjectURL = (blob) => {
        const address = createObjectURL(blob);
        if (blob.type === "image/png") pictures.add(address);
        return address;
    };
    URL.revokeObjectURL = (address) => (pictures.delete(address), revokeObjectURL(address));
"""
CUT_OFF = """() => [...document.querySelectorAll("dialog *")]
    .filter(e => e.getBoundingClientRect().right > innerWidth).map(e => e.outerHTML)"""


def open_dialog(page):
    press(page, "Share")
    press(page, "Save picture")
    wait_for_picture(page)


def wait_for_picture(page):
    page.wait_for_selector('#picture[aria-busy="false"] img')


def saved_picture(page):
    wait_for_picture(page)
    with page.expect_download() as download:
        press(page, "Save")
    data = download.value.path().read_bytes()
    return download.value.suggested_filename, Image.open(io.BytesIO(data), formats=["PNG"])


def pixels_of(image, colour):
    wanted, counts = ImageColor.getrgb(colour), image.convert("RGB").getcolors(2**17)
    return sum(count for count, found in counts if found == wanted)


def cells_in(image, subject, inset):
    """The picture's twelve cells, cut out."""
    ground = next(shown for shown in compose(subject, "wide").details[0] if shown.id == "ground")
    for cell, rect in zip(CELLS, ground.picture.details[0], strict=True):
        x, y, w, h = rect.moved(ground.rect.x + BLEED, ground.rect.y + BLEED).inset(inset)
        yield cell, image.crop([round(RATIO * edge) for edge in (x, y, x + w, y + h)])


def owners_in(image, subject):
    return {
        cell: seat
        for cell, part in cells_in(image, subject, 1)
        for seat in (0, 1)
        if pixels_of(part, banner(seat)) > 1000
    }


def test_the_saved_png_shows_the_position_and_the_best_move_and_marks_my_game(new_page, site_url):
    match = read_game(POSITION)
    advice = finish(match.game.mind().assess(match.state))
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit(new_page, site_url + link_to(match), DESKTOP, permissions=permissions)
    page.evaluate(f"() => {{ {SPIES} }}")
    open_dialog(page)
    page.context.set_offline(True)

    name, image = saved_picture(page)
    assert (name, image.size) == ("to-war_Ann-Bo_step-1.png", (1600, 1000))
    assert owners_in(image, Subject(match)) == OWNERS
    assert pixels_of(image, HINT) == 0
    assert saved_match(page).header.help == ()

    page.get_by_label("Draw the best move").check()
    name, image = saved_picture(page)
    subject, path = Subject(match, advice=advice), advice.best.split()[1:]
    assert owners_in(image, subject) == OWNERS
    ringed = [cell for cell, part in cells_in(image, subject, -2) if pixels_of(part, HINT) > 1000]
    assert sorted(ringed) == sorted(path)
    assert saved_match(page).header.help == ("hint",)

    press(page, "Share…")
    shared_name, size, within_the_tap = page.evaluate("shared")
    assert (shared_name, within_the_tap) == (name, True) and size > 50_000
    press(page, "Copy picture")
    expect(page.locator("#picture-told")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.read().then(all => all[0].types)") == ["image/png"]
    press(page, "Copy the alt text")
    expect(page.locator("#picture-alt-told")).to_have_text("Copied.")
    alt = page.evaluate("navigator.clipboard.readText()")
    assert alt == subject.alt_text() == page.locator("#picture img").get_attribute("alt")
    assert read_game(page.locator("#picture-link").input_value()).state == match.state

    press(page, "One step back")
    page.get_by_label("Chat").check()
    page.get_by_label("Dark").check()
    name, image = saved_picture(page)
    assert (name, image.size) == ("to-war_Ann-Bo_step-0.png", (1080, 1350))
    assert image.convert("L").getpixel((0, 0)) < 40 and pixels_of(image, HINT) == 0
    expect(page.get_by_label("Draw the best move")).to_be_disabled()

    assert page.evaluate("pictures.size") == 1
    press(page, "Close")
    assert page.evaluate("pictures.size") == 0
    # The game that is open under the dialog must not save over the mark.
    page.locator("[data-choice]").first.click()
    while len(saved_match(page).steps) == 1:
        tap(page, page.locator("[data-choice]").first.get_attribute("data-choice"))
    assert saved_match(page).header.help == ("hint",)


def test_in_a_sandbox_on_a_phone_with_a_result_a_note_and_a_daily_battle(
    new_page, site_url, tmp_path, axe_source, problems
):
    problems.allow("Blocked autofocusing")
    address = site_url + link_to(FINISHED.with_note(1, "A bold roll."), "watch-")
    (tmp_path / "index.html").write_text(
        '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">'
        f'<iframe sandbox="allow-scripts" src="{address}" width=360 height=640 frameborder=0>'
    )
    page = new_page(**PHONE)
    with serve(tmp_path) as blog:
        page.goto(blog.url)
    frame = page.frames[1]
    wait_ready(frame)
    press(frame, "To the end")
    open_dialog(frame)
    picture = frame.locator("#picture img")
    assert picture.get_attribute("alt") == Subject(FINISHED, is_result=True).alt_text()
    assert picture.evaluate("img => img.decode().then(() => img.naturalHeight)") == 1350
    expect(frame.get_by_text("blocks downloads")).to_be_in_viewport()
    assert frame.evaluate(CUT_OFF) == []
    frame.evaluate(axe_source)
    found = frame.evaluate("axe.run('dialog', {preload: false}).then(all => all.violations)")
    assert [violation["id"] for violation in found] == []

    frame.locator('dialog [name="position"]').fill("1")
    wait_for_picture(frame)
    assert picture.get_attribute("alt").endswith(" A bold roll.")
    assert read_game(frame.locator("#picture-link").input_value()).notes == {}
    frame.get_by_label("Include the note").uncheck()
    wait_for_picture(frame)
    assert picture.get_attribute("alt") == Subject(FINISHED.copy(1)).alt_text()

    go(frame, "#daily-to-war")
    frame.wait_for_selector("[data-choice]")
    open_dialog(frame)
    frame.get_by_label("Draw the best move").click()
    expect(frame.locator("dialog .problem")).to_contain_text("daily battle")
    wait_for_picture(frame)
    expect(frame.get_by_label("Draw the best move")).not_to_be_checked()
    assert "Best move" not in picture.get_attribute("alt")
