"""What a game's illustrated rules are made of."""

from collections.abc import Callable, Sequence

from app.drawing.palette import Palette
from app.drawing.scene import Details, Picture
from app.drawing.shapes import Shape
from app.markup import Child, Markup, h, join
from app.text import t

_OURS = "[*]"


class Rulebook:
    """Its pictures are the board's own. It needs no browser, since the build writes it out too."""

    def __init__(
        self,
        game: str,
        chapters: Callable[["Rulebook"], Child],
        place: Callable[[Picture], Markup],
        position: Callable[[str], Child] = lambda lesson: None,
    ) -> None:
        """`position` shows the whole board at the tutorial's lesson of that name."""
        self._place, self.position = place, position
        self.markup = h("div.rules", chapters(self), h("p.quiet", t(f"rules.{game}.credit")))

    def picture(
        self,
        draw: Callable[[Palette, float, float, *Details], Sequence[Shape]],
        size: tuple[int, int],
        *details: *Details,
    ) -> Markup:
        return self._place(Picture(draw, *size, details))


def chapter(key: str, *figures: Child) -> Markup:
    """The heading `key`, the paragraphs of `key_text`, and figures. [*] marks a rule as ours."""
    mark = h("mark", t("rules.ours"))
    paragraphs = (
        Markup(mark.join(join(part) for part in line.split(_OURS)))
        for line in t(f"{key}_text").splitlines()
    )
    return h("section", h("h2", t(key)), (h("p", text) for text in paragraphs), figures)


def figure(caption: Child, *pictures: Child) -> Markup:
    return h("figure", h("div", pictures), h("figcaption", caption))


def arrow() -> Markup:
    return h("span.becomes", "→", aria_hidden=True)
