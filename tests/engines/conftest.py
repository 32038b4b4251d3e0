"""Firefox and WebKitGTK under Selenium. These tests run only with `make test-browsers`."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.conftest import browser, new_page, problems, relay  # noqa: F401
from tests.browser.harness import serve
from wartable.bundler.assemble import build_site

LONGEST_COMMAND = 120
# WebKit's driver has no access to the console, so the page keeps its own log.
RECORDER = b"""window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
console.error = (...values) => problems.push(values.join(" "));
"""


def program(advice, *names):
    """The first of these on PATH. A missing engine fails, as skipping would prove nothing."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.fail(f"`{names[0]}` is not on PATH. {advice}", pytrace=False)


def firefox(request):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("Debian's package is firefox-esr.", "firefox", "firefox-esr")
    options.add_argument("--headless")
    driver = program("Get it from conda-forge or from Mozilla.", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit(request):
    driver = program("Debian's package is webkit2gtk-driver.", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    for mini_browser in Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"):
        options.binary_location = str(mini_browser)
        options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": request.getfixturevalue("display")}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))


@pytest.fixture(scope="session")
def display():
    """A virtual screen, because WebKitGTK has no headless mode."""
    xvfb = program("Debian's package is xvfb.", "Xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def time_limit():
    """Selenium would wait for ever for a WebKit driver that hangs, even as it starts."""
    before = socket.getdefaulttimeout()
    socket.setdefaulttimeout(LONGEST_COMMAND)
    yield
    socket.setdefaulttimeout(before)


@pytest.fixture(params=[firefox, webkit])
def driver(request, time_limit):
    with request.param(request) as driver:
        driver.set_page_load_timeout(LONGEST_COMMAND / 2)
        driver.set_window_size(1100, 900)
        yield driver


@pytest.fixture
def host(relay, tmp_path):  # noqa: F811
    site = tmp_path / "site"
    build_site(site, relays=(relay.url,))
    (site / "assets/recorder.js").write_bytes(RECORDER)
    page = (site / "index.html").read_bytes()
    recorded = b'<script src="assets/recorder.js"></script><script'
    (site / "index.html").write_bytes(page.replace(b"<script", recorded, 1))
    with serve(site) as host:
        yield host
