"""What browser tests share: servers that can be stopped, and waiting for the app."""

import contextlib
import re
import socket
import threading
from urllib.parse import urlsplit

from wartable.server import SiteHandler, SiteServer

# Generous, because it only matters when something is broken or the machine is busy.
START_TIMEOUT = 120_000
SHIFT_CLOCK = "(seconds => { const now = Date.now; Date.now = () => now() + 1000 * seconds; })"


class RecordingHandler(SiteHandler):
    def send_file(self, path):
        self.server.requests.append(path)
        if self.server.intercept and self.server.intercept(self, path):
            return
        if path.startswith(self.server.prefix):
            super().send_file(path.removeprefix(self.server.prefix[:-1]))
        else:
            self.reply(404, {})


class Host(SiteServer):
    """The production server, with a log of `requests` and a `stop()` that cuts every connection.

    `intercept(handler, path)` may answer a request itself, and then returns true.
    Assigning `site` deploys another folder.
    """

    def __init__(self, directory, port, prefix, intercept):
        super().__init__(directory, port, RecordingHandler)
        self.prefix = prefix
        self.intercept = intercept
        self.requests = []
        self.connections = []

    @property
    def url(self):
        return super().url[:-1] + self.prefix

    def process_request(self, request, client_address):
        self.connections.append(request)
        super().process_request(request, client_address)

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextlib.contextmanager
def serve(directory, *, port=0, prefix="/", intercept=None):
    """Serves a folder at `host.url`, under its `_headers` if it has any."""
    host = Host(directory, port, prefix, intercept)
    threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


def wait_started(page):
    """Waits until a page or frame has stopped loading, and returns `ready` or `error`."""
    done = "body:is([data-state=ready], [data-state=error])"
    return page.wait_for_selector(done, state="attached", timeout=START_TIMEOUT).get_attribute(
        "data-state"
    )


def wait_ready(page):
    """Waits until the app runs in a page or frame."""
    assert wait_started(page) == "ready", page.locator("#boot-error").inner_text()


def wait_offline_ready(page):
    """Waits until the service worker holds the whole site."""
    page.evaluate(
        """async (timeout) => {
            const end = Date.now() + timeout;
            const own = new URL("sw.js", location).href;
            const inCharge = (worker) => worker?.scriptURL === own && worker.state === "activated";
            while (!inCharge(navigator.serviceWorker.controller)) {
                if (Date.now() > end) throw new Error("The service worker never took over");
                await new Promise((resolve) => setTimeout(resolve, 50));
            }
        }""",
        START_TIMEOUT,
    )


class Problems:
    """Collects console errors, uncaught exceptions and requests that leave loopback."""

    def __init__(self):
        self.seen = []
        self.allowed = []

    def allow(self, *patterns):
        """Excuses the problems in which one of these regular expressions is found."""
        self.allowed += patterns

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.allowed)]

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            self.seen.append(f"request: {request.url}")
