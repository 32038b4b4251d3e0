"""The games' folders on the site, and their parts of the front page."""

import ast
import re
from pathlib import Path

from wartable.bundler.templates import Templates


def game_folders(site: Path) -> dict[str, Path]:
    """By name, in the order of the site's registry, which is read without running it."""
    games = site / "app" / "games"
    registry = ast.parse((games / "__init__.py").read_bytes())
    names = next(
        ast.literal_eval(line.value)
        for line in registry.body
        if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "NAMES"
    )
    return {name: games / name.replace("-", "_") for name in names}


def front_page_parts(templates: Templates, is_online: bool) -> dict[str, str]:
    """The values that front.html needs."""
    cards, posters, rules, others = "", "", "", ""
    for game, folder in game_folders(templates.site).items():
        own = folder.relative_to(templates.site).as_posix()
        card = templates.render(f"{own}/card.html")
        (title,) = re.findall("<h2[^>]*>(.*)</h2>", card)
        cards += templates.render("front-game.html", {"game": game, "card": card, "title": title})
        rules += templates.render("front-rules.html", {"game": game, "title": title})
        if (folder / "articles.html").is_file():
            others += templates.render(f"{own}/articles.html")
        posters += f'<div data-game="{game}" hidden>{templates.render(f"{own}/poster.html")}</div>'
    link = templates.render("front-friends.html") if is_online else ""
    return {"cards": cards, "posters": posters, "friends": link, "articles": rules + others}
