"""New versions: one whole version runs, and the player chooses when it changes."""

import re
import shutil

import pytest
from playwright.sync_api import Error, expect

from tests.browser.harness import START_TIMEOUT, serve, wait_offline_ready, wait_ready
from tests.browser.player import link_to
from tests.build.copies import append, copy_sources
from tests.helpers import AGE
from wartable.bundler.assemble import build_site
from wartable.server import TYPES

OLD, NEW = [False, False], [True, True]
CHECK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.getRegistration()).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((go) => (worker.onstatechange = go));
    return worker.state;
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """The next release, in which the app and the styles have changed."""
    folder = tmp_path_factory.mktemp("next")
    sources = copy_sources(folder / "project")
    append(sources.site / "app/shell/__init__.py", "\nimport js\njs.window.nextRelease = True\n")
    append(sources.site / "styles/a-base.css", "body { --next-release: 1 }")
    build_site(folder / "site", sources=sources)
    return folder / "site"


def versions(page):
    """Whether the Python and the styles that run are the next release's."""
    styles = "getComputedStyle(document.body).getPropertyValue('--next-release')"
    return page.evaluate(f"[window.nextRelease === true, {styles} === '1']")


def visit(page, url):
    page.goto(url)
    wait_ready(page)
    wait_offline_ready(page)


def apply_update(page):
    with page.expect_navigation(timeout=START_TIMEOUT):
        page.evaluate("void wartable.applyUpdate()")
    wait_ready(page)


def choices(page):
    expect(page.locator("[data-choice]").first).to_be_visible(timeout=START_TIMEOUT)
    script = "buttons => buttons.map(button => button.ariaLabel ?? button.textContent)"
    return page.locator("[data-choice]").evaluate_all(script)


def test_an_update_is_offered_and_downloads_only_what_changed(page, site_dir, next_site):
    with serve(site_dir) as host:
        visit(page, f"{host.url}#new-to-war")
        before = page.url, choices(page)
        assert not page.evaluate("wartable.updateReady")
        page.evaluate("addEventListener('wartable-update', () => (window.offered = true))")

        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        host.site, host.requests = next_site, []
        assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
        fetched = {re.sub(r"-\w{10}", "", path) for path in host.requests}
        # The articles name their style sheet, which has the base styles too.
        fetched = {path for path in fetched if not re.search("/(rules|strategy|solved)/", path)}
        styles = {"/assets/styles.css", "/assets/articles.css"}
        assert fetched == {"/", "/sw.js", "/assets/app.pack", *styles}
        assert page.evaluate("window.offered && wartable.updateReady")
        assert versions(page) == OLD

    apply_update(page)
    assert versions(page) == NEW
    assert (page.url, choices(page)) == before


def test_an_interrupted_update_leaves_the_old_version_whole(page, site_dir, next_site):
    def cut_short(handler, path):
        if "/app-" in path:
            handler.reply(200, {}, (next_site / path[1:]).read_bytes()[:-1])
        return "/app-" in path

    with serve(site_dir) as host:
        visit(page, host.url)
        host.site, host.intercept = next_site, cut_short
        assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
        page.reload()
        wait_ready(page)
        assert versions(page) == OLD
        assert not page.evaluate("wartable.updateReady")

        host.intercept = None
        # The reload began an attempt of its own, which may still have met the fault.
        assert any(page.evaluate(CHECK_FOR_UPDATE) == "installed" for _ in range(5))
    apply_update(page)
    assert versions(page) == NEW


def test_two_copies_on_one_origin_keep_their_own_caches(page, site_dir, next_site, tmp_path):
    # The outer copy's scope includes the inner one, which is the harder case.
    shutil.copytree(site_dir, tmp_path / "site")
    shutil.copytree(site_dir, tmp_path / "site/inner")
    with serve(tmp_path / "site") as host:
        visit(page, host.url)
        visit(page, f"{host.url}inner/")
        shutil.copytree(next_site, tmp_path / "site/inner", dirs_exist_ok=True)
        assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    apply_update(page)
    assert versions(page) == NEW
    visit(page, host.url)
    assert versions(page) == OLD


def test_a_tab_keeps_its_version_when_another_tab_updates(page, site_dir, next_site):
    with serve(site_dir) as host:
        visit(page, host.url)
        host.site = next_site
        assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    other = page.context.new_page()
    other.goto(f"{host.url}?embed=to-war")
    with other.expect_navigation():
        other.evaluate("void wartable.applyUpdate()")
    assert versions(other)[1]
    assert versions(page) == OLD
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.evaluate(
        "async () => (await fetch(document.querySelector('[rel=stylesheet]').href)).ok"
    )


def like_github_pages(handler, path):
    """None of our headers, and every file may be kept for ten minutes."""
    file = handler.server.find(path.removeprefix("/fork"))
    headers = {"Cache-Control": "max-age=600", "Access-Control-Allow-Origin": "*"}
    headers["Content-Type"] = TYPES.get(file.suffix, "application/octet-stream")
    handler.reply(200, headers, file.read_bytes())
    return True


def test_a_host_without_our_headers_under_a_sub_path(page, site_dir, next_site, problems):
    problems.allow("Content Security Policy")
    replay = "s/replay/age-of-war/sv/?theme=dark" + link_to(AGE + "roll 1123ACD", "watch-")
    arrived = re.compile(r"/fork/\?theme=dark#watch-")
    with serve(site_dir, prefix="/fork/", intercept=like_github_pages) as host:
        page.goto(host.url + replay, wait_until="commit")
        page.wait_for_url(arrived)
        wait_ready(page)
        wait_offline_ready(page)
        with pytest.raises(Error, match="Content Security Policy"):
            page.add_script_tag(content="window.injected = true")
        assert page.evaluate("window.injected") is None

        host.site = next_site
        assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    apply_update(page)
    assert versions(page) == NEW

    page.goto(host.url + "s/invitation/#new-to-war")
    wait_ready(page)
    before = choices(page)
    page.locator("[data-choice]").first.click()
    assert choices(page) != before
