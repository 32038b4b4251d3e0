"""A page and a picture for each kind of shared link, at the paths of `app.ui.previews`."""

import html
import re
from collections.abc import Mapping

from pygame_core import GAMES
from wartable.bundler import web
from wartable.bundler.games import game_folders
from wartable.bundler.languages import FALLBACK, Strings
from wartable.bundler.templates import Templates
from wartable.bundler.toolchain import Toolchain

FOLDER = "s/"
WIDTH = 1200
_SIGNS = {
    "invitation": "wax-seal",
    "turn": "crossed-swords",
    "replay": "scroll-unfurled",
    "puzzle": "jigsaw-piece",
    "daily": "sunrise",
}


def preview_files(
    tools: Toolchain, templates: Templates, languages: Mapping[str, Strings], base: str
) -> dict[str, bytes]:
    subjects = [("invitation", "", "War Table", "samurai-helmet")]
    for game, folder in game_folders(templates.site).items():
        figures = re.findall(r"\{\{path:(.+?)\}\}", (folder / "card.html").read_text("utf-8"))
        title = GAMES[game].title if game in GAMES else game
        subjects += [(kind, game, title, [*figures, "samurai-helmet"][0]) for kind in _SIGNS]

    files = {"preview.png": web.picture(tools, templates.render("pictures/preview.svg"), WIDTH)}
    for kind, game, title, figure in subjects:
        home = f"{FOLDER}{kind}/{game and game + '/'}"
        drawing = {
            "figure": templates.icons.path_data(figure),
            "sign": templates.icons.path_data(_SIGNS[kind]),
            "title": html.escape(title),
            "under": "War Table" if game else " · ".join(each.title for each in GAMES.values()),
        }
        svg = templates.render("previews/picture.svg", drawing)
        files[home + "preview.png"] = web.picture(tools, svg, WIDTH)
        for code, strings in languages.items():
            path = home if code == FALLBACK else f"{home}{code}/"
            key, root = f"preview.{kind if game else 'club'}", "../" * path.count("/")
            values = {
                "language": code,
                "root": root,
                "title": html.escape(strings[f"{key}.title"].format(game=title)),
                "words": html.escape(strings[f"{key}.words"]),
                "picture": html.escape(f"{base or root}{home}preview.png"),
            }
            files[path + "index.html"] = templates.render("previews/page.html", values).encode()
    return files
