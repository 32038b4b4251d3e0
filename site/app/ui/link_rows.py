"""A place to go, as a row in a list."""

from app.markup import Child, Markup, h
from app.ui.glyphs import glyph


def link_row(fragment: str, sign: str, name: str, detail: str, standing: Child = None) -> Markup:
    about = h("span.about", name, " ", h("small", detail))
    return h("li", h("a", glyph(sign), about, standing, href=f"#{fragment}"))
