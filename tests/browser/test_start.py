"""Starting: what shows before Python, and every way in which the start can fail."""

import json
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_TIMEOUT, serve, wait_offline_ready, wait_ready, wait_started
from tests.build.copies import append, copy_sources
from wartable.bundler.assemble import build_site

WASM = {"Content-Type": "application/wasm", "Cache-Control": "max-age=31536000, immutable"}
UNTIL_GIVEN_UP = """async () => {
    const worker = (await navigator.serviceWorker.getRegistration())?.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""


def missing(handler, body):
    handler.reply(404, {})


def truncated(handler, body):
    handler.reply(200, WASM, body[: len(body) // 2])


def disconnected(handler, body):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Type: application/wasm\r\n")
    handler.wfile.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body[: len(body) // 2]))
    handler.close_connection = True


def mistyped(handler, body):
    handler.reply(200, WASM | {"Content-Type": "text/plain"}, body)


def scrambled(handler, body):
    handler.reply(200, WASM, body[::-1])


def breaking(site_dir, part, fault):
    def intercept(handler, path):
        if part in path:
            fault(handler, (site_dir / path[1:]).read_bytes())
        return part in path

    return intercept


def holding(release):
    """Sends half of the wasm, and the rest when `release` is set."""

    def fault(handler, body):
        disconnected(handler, body)
        release.wait(START_TIMEOUT / 1000)
        handler.wfile.write(body[len(body) // 2 :])

    return fault


def cause_of_failure(page):
    assert wait_started(page) == "error"
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    return page.locator("#boot-error").inner_text()


@pytest.mark.parametrize(
    ("part", "fault", "says"),
    [
        (".wasm", missing, ".wasm is missing from the server (HTTP 404)"),
        (".wasm", disconnected, ".wasm was cut short"),
        (".wasm", mistyped, "MIME type text/plain"),
        (".wasm", scrambled, ".wasm is damaged"),
        ("stdlib", truncated, ".pack was cut short"),
        ("app-", scrambled, ".pack is damaged"),
        ("strings-", truncated, ".json is damaged"),
        ("boot-", scrambled, ".js is damaged"),
    ],
)
def test_a_bad_download_is_named(page, problems, site_dir, part, fault, says):
    problems.allow("^console: ", "^uncaught: ")
    with serve(site_dir, intercept=breaking(site_dir, part, fault)) as host:
        page.goto(host.url)
        assert says in cause_of_failure(page)


def test_retry_replaces_a_bad_copy_in_the_cache(page, problems, site_dir):
    problems.allow("cut_short")
    with serve(site_dir, intercept=breaking(site_dir, ".wasm", truncated)) as host:
        page.goto(host.url)
        assert ".wasm was cut short" in cause_of_failure(page)
        host.intercept = None
        with page.expect_navigation():
            page.get_by_role("button", name="Retry").click()
        wait_ready(page)


def files_that_the_start_needs(site_dir):
    """All that the page names, less pictures and what is loaded on demand."""
    html = (site_dir / "index.html").read_text()
    release = json.loads(re.search(r'id="release">(.*?)</script>', html)[1])
    named = set(re.findall(r'"(assets/[^"]+\.(?:js|css|json|wasm|pack))"', html))
    languages = release["languages"]
    later = {release["qr"], *release["poster"].values()}
    later |= set(re.findall(r'"(assets/.+?)"', json.dumps(release["features"])))
    later |= {languages[code]["url"] for code in languages if code != "en"}
    assert {
        f"assets/{path.parent.name}/{path.name}" for path in site_dir.glob("assets/*/*")
    } < named
    return sorted(named - later)


def with_hollow_runtime(site_dir, folder):
    """A copy of the site for tests that never compile its 10 MB of WebAssembly."""
    shutil.copytree(site_dir, folder)
    (wasm,), index = folder.glob("assets/*.wasm"), folder / "index.html"
    index.write_bytes(index.read_bytes().replace(b'"size":%d' % wasm.stat().st_size, b'"size":4'))
    wasm.write_bytes(b"\0asm")
    return folder


def let_time_pass_until_it_fails(page):
    for _ in range(300):
        if page.locator("#boot-error").is_visible():
            return
        page.wait_for_timeout(50)
        page.clock.fast_forward(31_000)


@pytest.mark.parametrize("stall", [False, True], ids=["blocked", "stalled"])
def test_any_one_file_that_does_not_arrive_ends_in_retry(page, problems, site_dir, tmp_path, stall):
    problems.allow("^console: ", "^uncaught: .*dynamically imported")
    over = threading.Event()

    def intercept(handler, path):
        if path == f"/{file}":
            if stall:
                over.wait(START_TIMEOUT / 1000)
            handler.close_connection = True
        return path == f"/{file}"

    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setCacheDisabled", {"cacheDisabled": True})
    page.clock.install()
    # Python is never started, which keeps this quick.
    page.add_init_script("WebAssembly.compileStreaming = () => new Promise(() => {})")
    with serve(with_hollow_runtime(site_dir, tmp_path / "site"), intercept=intercept) as host:
        for file in files_that_the_start_needs(site_dir):
            with page.expect_request(host.url + file):
                page.goto(host.url, wait_until="commit")
            if stall:
                let_time_pass_until_it_fails(page)
            cause = cause_of_failure(page)
            # When the clock jumps, any file that is still on its way may be the one named.
            assert "has stopped" in cause if stall else file.rpartition("/")[2] in cause
        over.set()


def test_a_download_that_stops_half_way_is_named(page, problems, site_dir):
    problems.allow("stalled")
    release = threading.Event()
    with serve(site_dir, intercept=breaking(site_dir, ".wasm", holding(release))) as host:
        page.clock.install()
        page.goto(host.url)
        expect(page.locator("#loading")).not_to_have_js_property("value", 0)
        let_time_pass_until_it_fails(page)
        assert "has stopped" in cause_of_failure(page)
        release.set()


def test_it_starts_without_its_fonts_and_under_a_policy_without_hashes(page, problems, site_dir):
    problems.allow("Content Security Policy")
    over = threading.Event()

    def intercept(handler, path):
        if path == "/":
            policy = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'"
            headers = {"Content-Type": "text/html", "Content-Security-Policy": policy}
            handler.reply(200, headers, (site_dir / "index.html").read_bytes())
        return path == "/" or (path.endswith(".woff2") and over.wait(START_TIMEOUT / 500))

    with serve(site_dir, intercept=intercept) as host:
        page.goto(host.url, wait_until="commit")
        wait_ready(page)
        page.close()
        over.set()


def test_the_front_page_shows_progress_and_takes_a_tap_before_python(page, site_dir):
    release = threading.Event()
    with serve(site_dir, intercept=breaking(site_dir, ".wasm", holding(release))) as host:
        page.goto(host.url)
        progress = page.locator("#loading")
        expect(progress).to_have_attribute(
            "value", re.compile(r"^0\.(4[5-9]|[5-9])"), timeout=START_TIMEOUT
        )
        page.locator('a[href="#new-age-of-war"]:visible').first.click()
        expect(page.locator("html")).to_have_attribute("data-requested", "")
        assert progress.evaluate("bar => bar.value") < 0.7
        assert page.get_attribute("body", "data-state") == "loading"
        release.set()
        wait_ready(page)
        expect(page.locator("[data-choice]").first).to_be_visible(timeout=START_TIMEOUT)


@pytest.mark.parametrize(
    "change", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_an_old_browser_is_told_which_will_do(page, problems, site_url, change):
    problems.allow("old_browser")
    page.add_init_script(change)
    page.goto(site_url)
    assert "Chrome or Edge 111, Firefox 113, or Safari or iOS 16.4" in cause_of_failure(page)


def test_without_webassembly_it_says_so(page, problems, site_url):
    problems.allow("no_webassembly")
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    assert "needs WebAssembly" in cause_of_failure(page)


def test_without_javascript_it_says_so(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    assert "needs JavaScript" in page.locator("noscript p").inner_text()
    assert page.locator("noscript p").is_visible()


def test_an_exception_in_the_app_is_shown(page, problems, tmp_path):
    problems.allow("crashed")
    sources = copy_sources(tmp_path / "project")
    append(sources.site / "app/shell/__init__.py", "\nraise RuntimeError('<b>on purpose</b>')\n")
    build_site(tmp_path / "site", sources=sources)
    with serve(tmp_path / "site") as host:
        page.goto(host.url)
        assert "RuntimeError: <b>on purpose</b>" in cause_of_failure(page)


@pytest.mark.parametrize(("away", "to"), [("index.html", ""), ("", "index.html")])
def test_a_redirecting_host_under_a_sub_path_works_offline(page, problems, site_dir, away, to):
    def redirect(handler, path):
        if path == f"/games/war/{away}":
            handler.reply(301, {"Location": f"/games/war/{to}"})
        return path == f"/games/war/{away}"

    with serve(site_dir, prefix="/games/war/", intercept=redirect) as host:
        page.goto(host.url + away)
        wait_ready(page)
        wait_offline_ready(page)
    assert all(path.startswith(host.prefix) for path in host.requests)
    problems.allow("status of 404")
    assert page.goto(f"{host.url}no/such/page").status == 404
    assert page.get_by_role("link").get_attribute("href") == host.url
    page.goto(f"{host.url}{away}%23new-to-war?fbclid=1", wait_until="commit")
    wait_ready(page)
    expect(page.locator("[data-choice]").first).to_be_visible(timeout=START_TIMEOUT)


def test_a_first_visit_gets_its_offline_copy_when_the_connection_returns(page, problems, site_dir):
    problems.allow("^console: ")
    refused = threading.Event()

    def lose_connection(handler, body):
        missing(handler, body)
        refused.set()

    with serve(site_dir, intercept=breaking(site_dir, "licences", lose_connection)) as host:
        page.goto(host.url)
        wait_ready(page)
        assert refused.wait(START_TIMEOUT / 1000)
        page.evaluate(UNTIL_GIVEN_UP)
        host.intercept = None
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_offline_ready(page)
