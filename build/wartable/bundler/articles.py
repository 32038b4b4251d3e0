"""The pages that need no script. `wartable.articles` writes them, and here they get a frame."""

import html
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from pygame_core import GAMES
from wartable.bundler import previews, web
from wartable.bundler.cache import digest
from wartable.bundler.features import ARTICLES, START, Features
from wartable.bundler.languages import FALLBACK, Strings, own_strings
from wartable.bundler.release import HASH_LENGTH, Release, fingerprint
from wartable.bundler.runtime import package_files
from wartable.bundler.sources import Sources, files_under
from wartable.bundler.templates import Templates
from wartable.bundler.toolchain import Toolchain
from wartable.errors import CommandError

SITEMAP, ROBOTS = "sitemap.xml", "robots.txt"
_TOOLS = Path(__file__).parents[1]
_READ = START, ARTICLES, "strategy"
"""The downloads whose strings and code the pages may use."""


class Written(NamedTuple):
    subject: str
    """The path of the English page."""
    language: str
    title: str
    description: str
    motto: str
    app: str
    """The way to the front page."""
    body: str
    drawings: str
    links: str


def path_of(subject: str, language: str) -> str:
    return subject if language == FALLBACK else f"{subject}{language}/"


def add_articles(
    release: Release,
    tools: Toolchain,
    sources: Sources,
    features: Features,
    templates: Templates,
    base: str,
    icon: str,
) -> dict[str, str]:
    """Returns each page's path, with a mark that only this edition of it holds."""
    own = own_strings(sources.site, lambda path: features.owner(path) in _READ)
    languages = {code: own[FALLBACK] | {"language.name": code} | own[code] for code in sorted(own)}
    result = _written(tools, sources, features, languages)
    pages = [Written(*page) for page in result["pages"]]
    styles = web.add_article_stylesheet(release, tools, sources, result["dark"])
    marks = {}
    for page in pages:
        path = path_of(page.subject, page.language)
        picture = _add_preview(release, tools, templates, page) if page.motto else "preview.png"
        values = _values(page, languages, base)
        values |= {"styles": styles, "icon": icon, "picture": picture}
        own_templates = Templates(sources.site, templates.icons, languages[page.language])
        unmarked = own_templates.render("articles/page.html", values | {"edition": ""})
        marks[path] = digest(unmarked)[:HASH_LENGTH]
        marked = own_templates.render("articles/page.html", values | {"edition": marks[path]})
        release.files[f"{path}index.html"] = marked.encode()
    release.files[SITEMAP] = _sitemap(["", *marks], base)
    if urlsplit(base).path == "/":  # Search engines read it nowhere else.
        release.files[ROBOTS] = f"Sitemap: {base}{SITEMAP}\n".encode()
    return marks


def _add_preview(release: Release, tools: Toolchain, templates: Templates, page: Written) -> str:
    drawing = {
        "figure": templates.icons.path_data("pagoda"),
        "sign": templates.icons.path_data("rolling-dices"),
        "title": html.escape(GAMES[page.subject.partition("/")[0]].title),
        "under": html.escape(page.motto),
    }
    svg = templates.render("previews/picture.svg", drawing)
    return release.add_asset("preview.png", web.picture(tools, svg, previews.WIDTH))


def _written(
    tools: Toolchain, sources: Sources, features: Features, languages: Mapping[str, Strings]
) -> Any:
    shipped = [name for name in ("analysis", "strategy") if name in features.needs]
    orders = {"features": shipped, "languages": languages}

    def write() -> bytes:
        paths = sources.site, sources.core.parent, _TOOLS.parent
        result = subprocess.run(
            [sys.executable, "-P", "-m", "wartable.articles"],
            input=json.dumps(orders | {"root": str(sources.root)}).encode(),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))},
            capture_output=True,
        )
        if result.returncode:
            cause = result.stderr.decode(errors="replace").strip()
            raise CommandError(f"The pages of rules and strategy could not be written:\n{cause}")
        return result.stdout

    code = package_files("pygame_core", sources) | package_files("app", sources)
    code = {path: data for path, data in code.items() if features.owner(path) in _READ}
    for folder in "articles", "bundler":
        code |= {f"{folder}/{path}": data for path, data in files_under(_TOOLS / folder).items()}
    return json.loads(tools.cache.remember(write, ARTICLES, fingerprint(code), json.dumps(orders)))


def _values(page: Written, languages: Mapping[str, Strings], base: str) -> dict[str, str]:
    root = "../" * path_of(page.subject, page.language).count("/")
    public = html.escape(base) or root
    paths = {code: path_of(page.subject, code) for code in languages}
    alternates = (
        f'<link rel="alternate" hreflang="{code}" href="{public}{path}">'
        for code, path in (paths | {"x-default": page.subject}).items()
    )
    translations = (
        f'<a href="{root}{path}" lang="{code}" hreflang="{code}">'
        f"{html.escape(languages[code]['language.name'])}</a>"
        for code, path in paths.items()
        if code != page.language
    )
    return page._asdict() | {
        "title": html.escape(page.title),
        "description": html.escape(page.description),
        "root": root,
        "public": public,
        "canonical": public + paths[page.language],
        "alternates": "\n".join(alternates),
        "translations": " ".join(translations),
    }


def _sitemap(paths: list[str], base: str) -> bytes:
    """Search engines take only whole addresses, for which the build needs `base`."""
    urls = "".join(f"<url><loc>{html.escape(base or './')}{path}</loc></url>\n" for path in paths)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
    ).encode()
