"""Scripts, styles, fonts and pictures, made ready for a browser."""

import base64
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from wartable.bundler.browsers import TARGETS
from wartable.bundler.games import game_folders
from wartable.bundler.release import Release, fingerprint
from wartable.bundler.sources import Sources, files_under
from wartable.bundler.toolchain import Toolchain

FONTS = (("Shippori Mincho", 700), ("Alegreya Sans", 400), ("Alegreya Sans", 700))
BOOT_STYLES = "boot.css"
ADAPTED_STYLES = "z-adapted.css"
ARTICLE_STYLES = (
    "a-base.css",
    "controls.css",
    "pages.css",
    "app/figures.css",
    "app/rules.css",
    ADAPTED_STYLES,
)


def font_file(family: str, weight: int) -> str:
    package = family.lower().replace(" ", "-")
    return f"@fontsource/{package}/files/{package}-latin-{weight}-normal.woff2"


def script(
    tools: Toolchain,
    sources: Sources,
    name: str | Path,
    *,
    module: bool = False,
    target: tuple[str, ...] = TARGETS,
) -> bytes:
    """A file in site/boot/, or one that imports from there, with all that it imports, minified."""
    entry = sources.site / "boot" / name
    options = {"format": "esm" if module else "iife", "target": target}
    return tools.cache.remember(
        lambda: str(tools.run("script", entry=str(entry), **options)).encode(),
        "script",
        entry.name,
        *(fingerprint(files_under(folder)) for folder in (sources.site / "boot", entry.parent)),
        repr(options),
    )


def _add_fonts(release: Release, tools: Toolchain) -> list[str]:
    """Returns the rules that name them."""
    rules = []
    for family, weight in FONTS:
        file = font_file(family, weight)
        address = posixpath.basename(release.add_asset(posixpath.basename(file), tools.read(file)))
        rules.append(
            f'@font-face{{font-family:"{family}";font-weight:{weight};font-display:swap;'
            f'src:url({address}) format("woff2")}}'
        )
    return rules


def add_stylesheet(release: Release, tools: Toolchain, sources: Sources) -> str:
    """Adds the fonts, and the files directly in site/styles/ as one file. Returns its address."""
    parts = _add_fonts(release, tools)
    parts += _texts(path for path in _styles(sources, "*.css") if path.name != BOOT_STYLES)
    return release.add_asset("styles.css", minified_css(tools, "\n".join(parts)))


def add_article_stylesheet(release: Release, tools: Toolchain, sources: Sources, dark: str) -> str:
    """With no script to set the theme, the system's counts. `dark` is for the pictures."""
    shared = (sources.site / "styles" / name for name in ARTICLE_STYLES)
    css = "\n".join(_texts([*shared, sources.site / "articles/styles.css"]))
    at_night = "@media screen and (prefers-color-scheme: dark)"
    css = re.sub(
        r':root\[data-theme="dark"\] (\{.*?\})', rf"{at_night}{{:root\1}}", css, flags=re.S
    )
    parts = *_add_fonts(release, tools), css, f"{at_night}{{{dark}}}"
    return release.add_asset("articles.css", minified_css(tools, "\n".join(parts)))


def add_app_stylesheet(release: Release, tools: Toolchain, sources: Sources) -> str:
    """What only Python draws, and so loads with it."""
    own = (folder / "styles.css" for folder in game_folders(sources.site).values())
    paths = [*_styles(sources, "app/*.css"), *_styles(sources, ADAPTED_STYLES), *own]
    return release.add_asset("drawing.css", minified_css(tools, "\n".join(_texts(paths))))


def add_poster_files(
    release: Release, tools: Toolchain, sources: Sources, embeds: Path
) -> dict[str, str]:
    """What an embed loads before Python. `embeds` is that feature's folder."""
    code = script(tools, sources, embeds / "poster_scripts/index.js", module=True)
    css = (embeds / "poster_scripts/styles.css").read_text(encoding="utf-8")
    return {
        "script": release.add_asset("poster.js", code),
        "styles": release.add_asset("poster.css", minified_css(tools, css)),
    }


def _styles(sources: Sources, pattern: str) -> list[Path]:
    return sorted((sources.site / "styles").glob(pattern))


def _texts(paths: Iterable[Path]) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in paths if path.exists()]


def boot_styles(tools: Toolchain, sources: Sources) -> str:
    """The styles that stand in the pages themselves."""
    css = (sources.site / "styles" / BOOT_STYLES).read_text(encoding="utf-8")
    return minified_css(tools, css).decode()


def minified_css(tools: Toolchain, css: str) -> bytes:
    """With the prefixes that the oldest browsers need."""
    return tools.remembered("stylesheet", css=css, target=TARGETS)


def picture(tools: Toolchain, svg: str, width: int) -> bytes:
    """An SVG as a PNG, with its text set in the site's fonts."""
    fonts = [font_file(*font) for font in FONTS]
    return base64.b64decode(tools.remembered("picture", svg=svg, width=width, fonts=fonts))
