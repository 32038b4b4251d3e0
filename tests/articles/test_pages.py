"""The built pages: what they hold, weigh and lead to."""

import gzip
import json
import re
import shutil
from html import unescape
from html.parser import HTMLParser
from urllib.parse import parse_qs, urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from app.saves.participation import default_named
from pygame_core import GAMES, read_game
from pygame_core.link import read_link
from tests.build.copies import copy_sources
from tests.site.devices import SITE
from wartable.articles.duel_facts import EXAMPLES
from wartable.bundler.articles import path_of
from wartable.bundler.assemble import assemble
from wartable.bundler.languages import own_strings
from wartable.bundler.sources import installed_sources

BASE = "https://example.org/games/"
LANGUAGES = own_strings(SITE)
SUBJECTS = [f"{game}/{kind}/" for game in GAMES for kind in ("rules", "strategy")]
SUBJECTS += ["age-of-war/solved/"]
PAGES = {path_of(subject, code): (subject, code) for subject in SUBJECTS for code in LANGUAGES}


class Page(HTMLParser):
    def __init__(self, files, path):
        super().__init__()
        self.source, self.address = files[path + "index.html"].decode(), BASE + path
        self.elements = []
        self.feed(re.sub(r"<defs>.*?</defs>", "", self.source, flags=re.S))

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def values(self, name, /, **having):
        return [e[name] for e in self.elements if name in e and having.items() <= e.items()]

    def links(self, **having):
        return [urljoin(self.address, href) for href in self.values("href", **having)]

    def matches(self):
        fragments = (urlsplit(link).fragment for link in self.links(tag="a"))
        return [read_link(f[5:]) for f in fragments if f.startswith("from-")]

    def positions(self):
        return [match.state for match in self.matches()]


@pytest.fixture(scope="module")
def files():
    return assemble(installed_sources(), BASE).files


@pytest.fixture(scope="module")
def pages(files):
    return {path: Page(files, path) for path in PAGES}


def test_a_page_has_no_script_and_weighs_under_150_kb_with_all_that_it_loads(files, pages):
    for path, page in pages.items():
        (styles,), (icon,) = page.links(rel="stylesheet"), page.links(rel="icon")
        named = re.findall(r"url\((.*?)\)", files[styles.removeprefix(BASE)].decode())
        loaded = [page.address + "index.html", styles, icon, *(urljoin(styles, n) for n in named)]
        sent = sum(len(gzip.compress(files[url.removeprefix(BASE)], 6)) for url in loaded)
        assert len(named) == 3 and sent < 150_000, path
        assert not re.search(r"<(script|img|canvas|style)| style=", page.source), path


def test_each_has_its_own_title_description_and_addresses(files, pages):
    for path, (subject, code) in PAGES.items():
        page = pages[path]
        alternates = page.values("hreflang", rel="alternate"), page.values("href", rel="alternate")
        assert page.values("lang", tag="html") == [code]
        assert page.values("href", rel="canonical") == [BASE + path]
        assert dict(zip(*alternates, strict=True)) == {
            "x-default": BASE + subject,
            **{other: BASE + path_of(subject, other) for other in LANGUAGES},
        }
        assert page.values("content", property="og:image")[0].removeprefix(BASE) in files
    titles = {re.search("<title>(.+?)</title>", page.source)[1] for page in pages.values()}
    descriptions = {page.values("content", name="description")[0] for page in pages.values()}
    assert len(titles) == len(descriptions) == len(PAGES)


def test_the_sitemap_lists_them_and_the_front_page(files):
    listed = [each.text for each in ElementTree.fromstring(files["sitemap.xml"]).iterfind("*/*")]
    assert sorted(listed) == sorted(BASE + path for path in ["", *PAGES])


def test_robots_txt_names_the_sitemap_where_the_site_has_the_host_to_itself(files):
    at_the_root = assemble(installed_sources(), "https://example.org/").files
    assert at_the_root["robots.txt"] == b"Sitemap: https://example.org/sitemap.xml\n"
    assert "robots.txt" not in files


def test_without_a_base_every_address_is_relative(pages):
    files = assemble(installed_sources(), "").files
    for path, with_base in pages.items():
        page = Page(files, path)
        assert not [href for href in page.values("href") if re.match("/|http", href)]
        assert page.links() == with_base.links()
    assert b"<loc>./to-war/rules/sv/</loc>" in files["sitemap.xml"]


def test_plain_links_lead_from_the_front_page_to_all_of_them_and_nowhere_else(files):
    reached, due = set(), {""}
    while due:
        reached.add(path := due.pop())
        links = Page(files, path).links(tag="a")
        due |= {re.split("[?#]", link)[0].removeprefix(BASE) for link in links} - reached
    assert reached == {"", *PAGES}


def test_the_words_are_those_of_the_app(pages):
    for path, (subject, code) in PAGES.items():
        game, kind, _ = subject.split("/")
        prefixes = {
            "rules": f"rules.{game}.",
            "strategy": tuple(f"strategy.{each.code}." for each in GAMES[game].teacher().lessons),
            "solved": "duel.",
        }[kind]
        texts = [text for key, text in LANGUAGES[code].items() if key.startswith(prefixes)]
        pieces = [piece for text in texts for piece in re.split(r"\{\w+\}|\[\*\]|\n", text)]
        words = unescape(pages[path].source)
        assert len(texts) > 10 and [piece for piece in pieces if piece not in words] == [], path


def test_pictures_speak_the_language_of_their_page(pages):
    assert ">Levy</text>" in pages["to-war/rules/"].source
    for path in "to-war/rules/sv/", "to-war/strategy/sv/":
        assert ">Bonde</text>" in pages[path].source
        assert not re.search(">(Levy|Reserve)</text>", pages[path].source)


def test_every_board_has_a_text_alternative_and_opens_in_the_page_s_language(pages):
    for path, (_, code) in PAGES.items():
        page = pages[path]
        alternatives = page.values("aria-label", role="img", **{"class": "board"})
        assert len(alternatives) == len(page.positions()) >= 3
        assert all(LANGUAGES[code]["seat.you"] in words for words in alternatives)
        for link in (urlsplit(link) for link in page.links(tag="a") if "#" in link):
            assert parse_qs(link.query).get("lang", ["en"]) == [code]


def test_links_hold_the_positions_that_are_spoken_of(pages):
    for name, game in GAMES.items():
        states = [read_game(lesson.record).state for lesson in game.teacher().lessons]
        assert pages[f"{name}/strategy/nl/"].positions() == states
    assert pages["age-of-war/solved/"].positions() == [e.match.state for e in EXAMPLES.values()]


def test_links_name_nobody_so_that_the_app_calls_the_reader_you(pages):
    matches = [match for page in pages.values() for match in page.matches()]
    assert {default_named(match.header.seats) for match in matches} == {frozenset((0, 1))}


def test_every_part_of_a_drawing_is_in_its_page(pages):
    for path, page in pages.items():
        ids = re.findall(r' id="(.+?)"', page.source)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href="|url\()#(\w+)', page.source)) <= set(ids), path


def test_they_are_kept_for_offline_use_and_their_strings_are_in_no_download(files, pages):
    release = json.loads(files["sw.js"].partition(b";\n")[0].removeprefix(b"const RELEASE="))
    assert release["articles"].keys() == PAGES.keys()
    assert all(mark in pages[path].source for path, mark in release["articles"].items())
    assert not [name for name in release["files"] if name.startswith("assets/preview-")]
    assert not [name for name in files if name.endswith(".json") and b"duel.lede" in files[name]]


def test_they_follow_the_sources_and_do_without_a_feature(tmp_path):
    sources = copy_sources(tmp_path)
    for name in "strategy", "analysis":
        for folder in [*sources.site.glob(f"app/**/{name}/")]:
            shutil.rmtree(folder)
    chapters = sources.site / "app/games/to_war/rules_page.py"
    chapters.write_text(chapters.read_text().replace('chapter(_KEY + "straight"),', ""))
    files = assemble(sources, BASE).files
    page = Page(files, "to-war/rules/")
    assert "Straight ahead" not in page.source and len(page.positions()) == 3
    assert not [link for link in page.links() if re.search("strategy|analyse", link)]
    assert b"strategy" not in files["sitemap.xml"]
