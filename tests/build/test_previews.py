"""Each kind of shared link has a preview of its own, and each page its policy."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from app.ui.previews import Preview
from pygame_core import GAMES
from wartable.bundler.assemble import assemble
from wartable.bundler.headers import INLINE
from wartable.bundler.release import integrity
from wartable.bundler.sources import installed_sources

BASE = "https://example.org/games/"
SUBJECTS = [(Preview.INVITATION, ""), *((kind, game) for kind in Preview for game in GAMES)]


@pytest.fixture(scope="module")
def files():
    return assemble(installed_sources(), BASE, ["wss://relay.example.org"]).files


def shown(page, part):
    return re.search(f'property="og:{part}" content="([^"]+)"', page.decode())[1]


@pytest.mark.parametrize("language", ["en", "sv", "nl"])
def test_every_link_that_the_site_writes_has_its_own_title_and_picture(files, language):
    pages = [files[kind.path(game, language) + "index.html"] for kind, game in SUBJECTS]
    pictures = {files[shown(page, "image").removeprefix(BASE)] for page in pages}
    assert len({shown(page, "title") for page in pages}) == len(pictures) == len(SUBJECTS)
    assert len({shown(page, "description") for page in pages}) == len(Preview) + 1
    for (_, game), page in zip(SUBJECTS, pages, strict=True):
        assert not game or GAMES[game].title in shown(page, "title")
        assert f'lang="{language}"'.encode() in page and len(page) < 2500


def test_every_page_carries_the_policy_before_anything_that_it_governs(files):
    for name in (name for name in files if re.fullmatch(r"(?!examples/).*\.html", name)):
        page = files[name].decode()
        policy = re.search('http-equiv="Content-Security-Policy" content="([^"]+)"', page)
        assert not re.search("<(script|style|link)", page[: policy.start()]), name
        assert "default-src 'none'" in policy[1] and "unsafe-inline" not in policy[1]
        assert "connect-src 'self' https://example.org wss://relay.example.org;" in policy[1]
        assert all(integrity(code) in policy[1] for _, code in INLINE.findall(files[name])), name
    assert max(map(len, files["_headers"].splitlines())) < 2000  # Cloudflare's limit.


def test_the_installed_app_has_shortcuts_and_screenshots_that_no_visit_downloads(files):
    manifest = json.loads(files["manifest.webmanifest"])
    puzzles = [f"./#puzzles-{game}-today" for game in GAMES]
    assert [shortcut["url"] for shortcut in manifest["shortcuts"]] == [*puzzles, "./#games"]
    for shot in manifest["screenshots"]:
        assert "{}x{}".format(*Image.open(BytesIO(files[shot["src"]])).size) == shot["sizes"]
    assert not re.search(rb"screenshot-|preview\.png", files["sw.js"])
