"""A place to go, as a row in a list."""

from app.markup import Child, Markup, h
from app.ui.glyphs import glyph


def about(name: Child, *facts: str) -> Markup:
    """The middle of a row: a name, over a line of small print."""
    details = " · ".join(filter(None, facts))
    return h("span.about", name, details and h("small", details))


def link_row(fragment: str, sign: str, name: str, detail: str, standing: Child = None) -> Markup:
    return h("li", h("a", glyph(sign), about([name, " "], detail), standing, href=f"#{fragment}"))
