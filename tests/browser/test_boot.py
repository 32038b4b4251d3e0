"""What the boot script promises the page and the app."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve, wait_offline_ready, wait_ready

POSTER = "?embed=age-of-war"
DENY_STORAGE = """
for (const [owner, name] of [
    [window, "localStorage"], [window, "sessionStorage"], [window, "indexedDB"],
    [window, "caches"], [navigator, "serviceWorker"],
]) {
    const get = () => { throw new DOMException("Denied", "SecurityError"); };
    Object.defineProperty(owner, name, { get, configurable: true });
}"""


@pytest.mark.parametrize(
    ("query", "settings", "locale", "scheme", "expected"),
    [
        ("", "null", "sv-SE", "dark", ("sv", "dark")),
        ("", '{"language": {"toString": 1}, "theme": []}', "sv", "dark", ("sv", "dark")),
        pytest.param(
            "",
            '{"language":' + "[" * 9000 + "]" * 9000 + "}",
            "nl",
            "dark",
            ("nl", "dark"),
            id="nested",
        ),
        ("", "damaged{", "ja-JP", "light", ("en", "light")),
        ("", '{"language": "nl", "theme": "light"}', "sv-SE", "dark", ("nl", "light")),
        (
            "&lang=sv&theme=dark",
            '{"language": "nl", "theme": "light"}',
            "en",
            "light",
            ("sv", "dark"),
        ),
        ("&lang=constructor&theme=auto", '{"theme": "light"}', "nl-BE", "dark", ("nl", "dark")),
    ],
)
def test_language_and_theme(new_page, site_url, query, settings, locale, scheme, expected):
    page = new_page(locale=locale, color_scheme=scheme)
    page.add_init_script(f"localStorage['wartable.settings'] = {json.dumps(settings)}")
    page.goto(site_url + POSTER + query)
    assert (
        page.get_attribute("html", "lang"),
        page.get_attribute("html", "data-theme"),
    ) == expected
    english = page.text_content("#boot-retry") == "Retry"
    assert english == (expected[0] == "en")


def test_a_poster_is_light_and_loads_no_python(page, site_dir):
    with serve(site_dir) as host:
        page.goto(f"{host.url}{POSTER}#new-age-of-war", wait_until="networkidle")
    files = [site_dir / (path[1:] or "index.html") for path in host.requests]
    assert {file.suffix for file in files} <= {".html", ".css", ".js", ".woff2", ".svg"}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 100_000
    assert page.get_attribute("body", "data-state") == "loading"
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.get_attribute("[data-full-page]", "href") == f"{host.url}#new-age-of-war"


@pytest.mark.parametrize(
    ("attributes", "script"),
    [('sandbox="allow-scripts"', ""), ("", DENY_STORAGE)],
    ids=["sandboxed", "storage denied"],
)
def test_an_embed_starts_without_storage(page, site_url, tmp_path, attributes, script):
    source = f"{site_url}{POSTER}#new-age-of-war"
    frame = f'<iframe {attributes} src="{source}" width="700" height="600"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    page.add_init_script(script)
    with serve(tmp_path) as blog:
        page.goto(blog.url)
    embed = page.frames[1]
    embed.locator("[data-start]:visible").click()
    wait_ready(embed)
    assert embed.evaluate("() => { try { localStorage } catch (error) { return error.name } }")
    expect(embed.locator("[data-choice]").first).to_be_visible(timeout=60_000)
    expect(embed.locator("#note")).to_be_empty()  # No newcomer's offer.


def test_what_loads_on_demand_comes_after_ready_and_works_offline(page, site_dir, problems):
    (table,) = site_dir.glob("assets/duel-*.bin")
    page.add_init_script(
        """new MutationObserver(() => {
            if (document.body?.dataset.state !== "ready") return;
            window.beforeReady ??= performance.getEntriesByType("resource").map(({ name }) => name);
        }).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
    )
    with serve(site_dir) as host:
        page.goto(host.url)
        wait_ready(page)
        wait_offline_ready(page)
        installing = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in installing["installabilityErrors"]} <= {
            "in-incognito"
        }
    early = page.evaluate("beforeReady")
    assert any(url.endswith(".wasm") for url in early)
    assert not [url for url in early if url.endswith(".bin") or "/qr-" in url]

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    name = table.name.rpartition("-")[0] + ".bin"
    fetched = page.evaluate("async name => (await wartable.fetchData(name)).length", name)
    assert fetched == table.stat().st_size
    assert page.evaluate("wartable.qr('text')").startswith("<svg")
    page.evaluate("wartable.setLanguage('sv')")
    assert json.loads(page.evaluate("wartable.stringsJson"))["language.name"] == "Svenska"
    problems.allow("favicon.ico")  # The browser's own guess at an icon for a text file.
    page.goto(host.url + page.evaluate("wartable.licences"))
    assert "Mozilla Public License" in page.inner_text("body")


def test_the_404_page_forwards_an_encoded_fragment_and_nothing_else(new_page, problems, site_dir):
    problems.allow("status of 404")
    page = new_page(locale="sv")
    with serve(site_dir, prefix="/games/war/") as host:
        for written in ("%23", "%2523"):
            page.goto(f"{host.url}{written}new-to-war{POSTER}", wait_until="commit")
            page.wait_for_url(f"{host.url}{POSTER}#new-to-war")
        assert page.goto(f"{host.url}no/such/page").status == 404
        expect(page.get_by_role("heading")).to_have_text("Det finns inget på den här adressen")


def test_the_maskable_icon_is_filled_to_its_corners(page, site_url, site_dir):
    icons = json.loads((site_dir / "manifest.webmanifest").read_text())["icons"]
    (maskable,) = (icon["src"] for icon in icons if icon.get("purpose") == "maskable")
    page.goto(site_url + POSTER)
    opacity = """async (url) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0);
        return context.getImageData(0, 0, 1, 1).data[3];
    }"""
    assert page.evaluate(opacity, maskable) == 255
