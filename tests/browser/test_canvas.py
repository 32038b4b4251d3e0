"""The stage in a real browser: sharpness, input, focus, text and frames."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, choices, go, link_to, saved_match, swipe, tap, visit

SEATS = "player 1: Ann\nplayer 2: Bo\n"
ROLLED = f"game: age-of-war\nseed: 1\n{SEATS}roll 3 3 2 A C C 1\n"
DRAWN = (
    f"game: to-war\nseed: 1\n{SEATS}army 1: north\narmy 2: east\n"
    "deal spear sword levy lancer spear levy\ndeal levy spear sword levy rider levy\ndraw rider\n"
)
LONG_NAME = "Bartholomew the Very Long-Named of Essex"
CROWDED = (
    f"game: age-of-war\nseed: 1\n{SEATS}player 3: {LONG_NAME}\nplayer 4: 花子\nplayer 5: Eve\n"
    "player 6: Fay\nholds 2: Kumamoto, Edo, Kasugayama\nroll 3 3 2 A C D 1\n"
)
CANVAS = ".board-stage canvas"
SHARP = """canvas => {
    const { width, height } = canvas.getBoundingClientRect();
    return Math.abs(canvas.width - width * devicePixelRatio) < 2
        && Math.abs(canvas.height - height * devicePixelRatio) < 2;
}"""
# Whether a button lies on the gold of a lit line.
ON_GOLD = """button => {
    const canvas = button.parentNode.querySelector("canvas");
    const x = (button.offsetLeft + 5) * devicePixelRatio;
    const y = (button.offsetTop + button.offsetHeight / 2) * devicePixelRatio;
    const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
    return red > 245 && green > 195 && blue < 170;
}"""
SPY = """() => {
    window.texts = [];
    window.frames_drawn = 0;
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        texts.push([text, parseFloat(this.font.match(/[0-9.]+px/))]);
        fillText.call(this, text, ...rest);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames_drawn++, request(draw));
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def focused(page):
    return page.evaluate("document.activeElement.dataset.choice")


def test_the_canvas_stays_sharp_and_under_its_buttons(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED), PHONE, device_scale_factor=3)
    tap(page, "select:Edo")
    devices = page.context.new_cdp_session(page)
    for width, height, ratio in (360, 640, 3), (740, 360, 3), (1480, 720, 1.5), (1920, 1080, 1):
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
        devices.send("Emulation.setDeviceMetricsOverride", metrics)
        page.wait_for_function(f"() => innerWidth == {width} && devicePixelRatio == {ratio}")
        page.wait_for_function(f"() => ({SHARP})(document.querySelector('{CANVAS}'))")
        assert page.locator('[data-choice="fill Edo AC"]').evaluate(ON_GOLD)


def test_pointer_and_keyboard_share_the_buttons(new_page, site_url):
    page = visit(new_page, site_url + link_to(DRAWN), PHONE)
    assert not page.evaluate("Boolean(document.activeElement.closest('.board-stage'))")

    # The second click of a double click lands on a cell that would take the step back.
    page.locator('[data-choice="select:b1"]').dblclick()
    assert "march b1 b2 b3" in choices(page)
    page.keyboard.press("Escape")
    assert focused(page) == "march a1 a2 a3"
    page.keyboard.press("ArrowRight")
    assert focused(page) == "select:b1"

    page.keyboard.press("i")
    assert choices(page) == []
    page.keyboard.press("Escape")

    cell = page.locator('[data-choice="select:b1"]').bounding_box()
    x, y = cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2
    page.touchscreen.tap(x, y - cell["height"])
    expect(page.locator("#note")).to_contain_text("Start in your first row")

    swipe(page, x, y, -80)
    assert "select:b1" in choices(page)

    page.keyboard.press("1")
    assert "march a1 a2 a3" in saved_match(page).events
    page.wait_for_function("() => document.activeElement.dataset.choice")


def test_text_is_never_small_and_only_long_names_are_cut(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED), PHONE)
    page.evaluate(SPY)
    for language in page.evaluate("Object.keys(JSON.parse(wartable.languagesJson))"):
        go(page, "#settings")
        page.locator("dialog [name=language]").select_option(language)
        page.wait_for_function(f"() => document.documentElement.lang == '{language}'")
        page.keyboard.press("Escape")
        for record in CROWDED, DRAWN:
            go(page, link_to(record))
            for size in (320, 500), (740, 360), (768, 1024), (1280, 800), (360, 640):
                resize(page, *size)
    texts = page.evaluate("texts")
    assert min(size for _, size in texts) >= 12
    cut = {text.removesuffix("...") for text, _ in texts if text.endswith("...")}
    assert cut and {text for text in cut if not LONG_NAME.startswith(text)} == set()


def test_frames_are_drawn_only_while_something_moves(new_page, site_url):
    page = visit(new_page, site_url + link_to(ROLLED), PHONE, settings={"speed": "normal"})
    page.evaluate(SPY)
    tap(page, "select:Edo")
    assert "fill Edo AC" in choices(page)
    settled = """async () => {
        const before = frames_drawn;
        await new Promise((resolve) => setTimeout(resolve, 600));
        return frames_drawn - before;
    }"""
    assert 0 in (page.evaluate(settled) for _ in range(20))
    assert page.evaluate("frames_drawn") > 0
    assert page.locator('[data-choice="fill Edo AC"]').evaluate(ON_GOLD)


def test_each_castle_is_painted_once_even_on_the_sharpest_phone(new_page, site_url):
    roll = ROLLED.replace("3 3 2 A C C 1", "3 3 3 A A C D")
    phone = {**PHONE, "viewport": {"width": 430, "height": 800}, "device_scale_factor": 3}
    page = visit(new_page, site_url + link_to(roll), phone)
    castles = [choice for choice in choices(page) if choice.startswith("select:")]
    assert len(castles) > 10
    for _ in range(2):
        page.evaluate(SPY)
        for castle in castles:
            tap(page, castle)
            page.keyboard.press("Escape")
    painted_again = {f"select:{text}" for text, _ in page.evaluate("texts")}
    assert painted_again.isdisjoint(castles)
