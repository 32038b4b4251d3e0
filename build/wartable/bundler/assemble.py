"""Puts the site together. The same sources give the same bytes."""

import html
import json
import re
from collections.abc import Sequence
from pathlib import Path

from pygame_core import GAMES
from wartable.bundler import browsers, headers, web
from wartable.bundler.articles import ROBOTS, SITEMAP, add_articles
from wartable.bundler.features import START, Features
from wartable.bundler.games import front_page_parts
from wartable.bundler.icons import Icons
from wartable.bundler.languages import FALLBACK, Strings, read_languages
from wartable.bundler.licences import licences
from wartable.bundler.previews import preview_files
from wartable.bundler.release import Release, check_destination, fingerprint, integrity
from wartable.bundler.runtime import add_runtime
from wartable.bundler.sources import Sources, files_under, installed_sources
from wartable.bundler.templates import Templates
from wartable.bundler.toolchain import Toolchain
from wartable.errors import CommandError

ONLY_ONLINE = ("examples/", "assets/screenshot-", "assets/preview-", SITEMAP, ROBOTS)
ONLY_IN_TEMPLATES = {"boot.description", "boot.no_javascript"}
APP_ICON_WIDTHS = (192, 512)
# iOS and Android cut their own shape out of these, so they are filled to the corners.
FULL_ICON_WIDTHS = (180, 512)
TURN_MARK = '<circle cx="366" cy="146" r="126" fill="#ffd23f" stroke="#211c18" stroke-width="36"/>'


def build_site(
    out: Path, base: str = "", sources: Sources | None = None, relays: Sequence[str] = ()
) -> Release:
    """Writes the site to `out`. `base` is its public address, ending in a slash, or empty.

    Without `relays` it has no online play, so that no test or tool reaches a public one by default.
    """
    try:
        check_destination(out)
        release = assemble(sources or installed_sources(), base, relays)
        release.write(out)
    except OSError as error:
        raise CommandError(f"Could not build the site: {error}") from error
    return release


def assemble(sources: Sources, base: str, relays: Sequence[str] = ()) -> Release:
    tools = Toolchain(sources.root)
    release = Release()
    icons = Icons(tools)
    features = Features(sources.site, left_out=() if relays else ["online"])
    is_online = "online" in features.needs
    languages = read_languages(sources.site, features, START)
    templates = Templates(sources.site, icons, languages[FALLBACK])
    games = front_page_parts(templates, is_online)

    settings = add_runtime(release, tools, sources, features) | {
        "relays": list(relays),
        "markedIcon": is_online and add_marked_icon(release, templates),
        "base": base,
        "browsers": browsers.OLDEST,
        "icons": release.add_asset("icons.json", as_json(icons.listed_in(sources.site))),
        "drawing": release.add_asset(
            "drawing.js", web.script(tools, sources, "drawing.js", module=True)
        ),
        "appStyles": web.add_app_stylesheet(release, tools, sources),
        "poster": "embeds" in features.needs
        and web.add_poster_files(release, tools, sources, features.folder("embeds")),
        "qr": release.add_asset("qr.js", web.script(tools, sources, "qr.js", module=True)),
        "languages": add_languages(release, languages, templates.render("front.html", games)),
    }
    values = add_app_icons(release, tools, templates) | {
        **games,
        "styles": web.add_stylesheet(release, tools, sources),
        "boot": release.add_asset("boot.js", web.script(tools, sources, "main.js")),
        "guard": web.script(tools, sources, "guard.js", target=browsers.ANY_BROWSER).decode(),
        "boot-styles": web.boot_styles(tools, sources),
        "not-found": web.script(tools, sources, "not-found.js").decode(),
        "base": html.escape(base),
        "home": html.escape(base or "/"),
    }
    release.files["manifest.webmanifest"] = web_manifest(release, templates, values)
    own_licence = (sources.root / "LICENSE").read_text(encoding="utf-8")
    release.files["licences.txt"] = licences(tools, templates, own_licence, features.packages())
    release.files["404.html"] = not_found_page(templates, languages, values).encode()
    previews = preview_files(tools, templates, languages, base)
    release.files |= previews
    articles = add_articles(release, tools, sources, features, templates, base, values["icon"])

    def protected(page: bytes) -> bytes:
        return headers.with_own_policy(page, sources.site, base, relays)

    def page(version: str) -> bytes:
        described = as_inline_json(settings | {"version": version})
        return protected(templates.render("index.html", values | {"release": described}).encode())

    pages = {
        name: protected(data) for name, data in release.files.items() if name.endswith(".html")
    }
    release.files |= pages
    # Authors copy these to their own sites, where our policy would block the frames.
    for name, data in files_under(sources.site / "examples").items():
        release.files[f"examples/{name}"] = data
    release.files[headers.FILE_NAME] = headers.headers_file(
        sources.site, base, [page(""), *pages.values()], relays
    )
    worker = web.script(tools, sources, "service-worker.js")
    version = fingerprint(release.files | {"index.html": page(""), "sw.js": worker})
    offline = {
        name: integrity(data)
        for name, data in release.files.items()
        # Hosts keep `_headers` to themselves, and some rewrite HTML.
        if name not in (headers.FILE_NAME, *pages, *previews) and not name.startswith(ONLY_ONLINE)
    }
    not_found = pages["404.html"].decode()
    manifest = as_json(
        {"version": version, "files": offline, "articles": articles, "notFound": not_found}
    )
    release.files["index.html"] = page(version)
    release.files["sw.js"] = b"const RELEASE=" + manifest + b";\n" + worker
    return release


def web_manifest(release: Release, templates: Templates, values: dict[str, str]) -> bytes:
    manifest, strings = json.loads(templates.render("manifest.json", values)), templates.strings
    ways = {
        f"puzzles-{name}-today": f"{game.title}: {strings['front.puzzle']}"
        for name, game in GAMES.items()
        if game.puzzles
    } | {"games": strings["front.games"]}
    manifest["shortcuts"] = [{"name": name, "url": f"./#{way}"} for way, name in ways.items()]
    for shot in manifest["screenshots"]:
        picture = (templates.site / shot["src"]).read_bytes()
        shot["src"] = release.add_asset(f"screenshot-{shot['form_factor']}.jpg", picture)
    return as_json(manifest)


def add_languages(release: Release, languages: dict[str, Strings], front: str) -> dict[str, object]:
    """The page itself carries the few strings that are needed before Python; the rest are files."""
    early = set(re.findall(r'data-t(?:-label)?="([^"]+)"', front))
    early.add("front.puzzle")  # For an embed's poster.
    early |= {key for key in languages[FALLBACK] if key.startswith("boot.")} - ONLY_IN_TEMPLATES
    return {
        code: {
            "name": strings["language.name"],
            "url": release.add_asset(f"strings-{code}.json", as_json(strings)),
            "early": {key: text for key, text in strings.items() if key in early},
        }
        for code, strings in languages.items()
    }


def not_found_page(
    templates: Templates, languages: dict[str, Strings], values: dict[str, str]
) -> str:
    """It needs no other file, because it is shown at addresses of any depth."""
    own = {
        code: {"early": {k: text for k, text in strings.items() if k.startswith("not_found.")}}
        for code, strings in languages.items()
    }
    return templates.render("404.html", values | {"release": as_inline_json({"languages": own})})


def add_app_icons(release: Release, tools: Toolchain, templates: Templates) -> dict[str, str]:
    rounded = templates.render("pictures/icon.svg", {"corner": "72"})
    full = templates.render("pictures/icon.svg", {"corner": "0"})
    pictures = {f"icon-{width}": (rounded, width) for width in APP_ICON_WIDTHS}
    pictures |= {f"icon-full-{width}": (full, width) for width in FULL_ICON_WIDTHS}
    return {"icon": release.add_asset("icon.svg", rounded.encode())} | {
        name: release.add_asset(f"{name}.png", web.picture(tools, svg, width))
        for name, (svg, width) in pictures.items()
    }


def add_marked_icon(release: Release, templates: Templates) -> str:
    """For a tab in which a turn is due."""
    icon = templates.render("pictures/icon.svg", {"corner": "72"})
    return release.add_asset(
        "icon-marked.svg", icon.replace("</svg>", f"{TURN_MARK}</svg>").encode()
    )


def as_inline_json(value: object) -> str:
    return as_json(value).decode().replace("<", "\\u003c")


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
