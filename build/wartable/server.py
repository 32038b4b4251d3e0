"""Serves a built site on loopback as a production host would: its headers, gzip and ETags."""

import contextlib
import gzip
import sys
import threading
from collections.abc import Iterator
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from wartable.bundler.cache import digest
from wartable.bundler.headers import FILE_NAME, headers_for, naming_origin_in

HOST = "127.0.0.1"
# Not `mimetypes`, whose answers depend on the machine.
COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
}
TYPES = COMPRESSIBLE_TYPES | {".jpg": "image/jpeg", ".png": "image/png", ".woff2": "font/woff2"}


@lru_cache(maxsize=128)
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        self.send_file(unquote(urlsplit(self.path).path))

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, path: str) -> None:
        file = self.server.find(path)
        if file is None:
            self.send_not_found(path)
            return
        body = file.read_bytes()
        if file.suffix == ".html":
            body = naming_origin_in(body, self.server.url)
        headers = {
            "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "public, max-age=0, must-revalidate",
            "ETag": f'W/"{digest(body)[:16]}"',
            "Vary": "Accept-Encoding",
        } | headers_for(self.server.site, path, self.server.url)
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.reply(HTTPStatus.NOT_MODIFIED, headers)
        elif file.suffix in COMPRESSIBLE_TYPES and "gzip" in self.headers.get(
            "Accept-Encoding", ""
        ):
            self.reply(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, gzipped(body))
        else:
            self.reply(HTTPStatus.OK, headers, body)

    def send_not_found(self, path: str) -> None:
        page = self.server.find("/404.html")
        headers = headers_for(self.server.site, path, self.server.url)
        headers |= {"Content-Type": TYPES[".html"], "Cache-Control": "no-store"}
        self.reply(HTTPStatus.NOT_FOUND, headers, page.read_bytes() if page else b"Not found\n")

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a line for each request."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share the port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        self.site = site
        super().__init__((HOST, port), handler)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def find(self, path: str) -> Path | None:
        """The site's file at an address, and never one outside the site."""
        name = path.lstrip("/") + ("index.html" if path.endswith("/") else "")
        try:
            site = self.site.resolve()
            file = (site / name).resolve()
            served = file.is_relative_to(site) and file.is_file() and name != FILE_NAME
        except (OSError, ValueError):
            return None
        return file if served else None

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up whenever a page is left.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextlib.contextmanager
def running(site: Path) -> Iterator[SiteServer]:
    """Serves a site in the background, on any free port."""
    with SiteServer(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
