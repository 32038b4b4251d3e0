"""Pictures as SVG inside a page: in the light theme, with classes that turn them dark.

What a page's pictures have in common is written once, in its `definitions`.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from html import escape

from app.drawing.palette import DARK, LIGHT
from app.drawing.scene import BLEED, Picture
from app.drawing.shapes import Fade, Font, Group, Icon, Path, Shape, Text
from app.markup import Markup, h
from wartable.articles.lettering import Ruler

_ICON_BOX = 512
_BASELINES = {"serif": 0.36, "bold": 0.3, "plain": 0.3}
_LINE_HEIGHT = 1.1
_ANCHORS = {"left": "start", "center": "", "right": "end"}
_LONG_NUMBER = re.compile(r"(?<![\d.])(?:\d+(?:\.\d+)?e-\d+|\d+\.\d{3,})(?![\d.])")

Paint = str | Fade


def _number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:g}"


@cache
def _short(data: str) -> str:
    return _LONG_NUMBER.sub(lambda found: _number(float(found[0]), 2), data)


def _element(tag: str, content: str = "", **attributes: object) -> str:
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{value}"'
        for name, value in attributes.items()
        if value
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def _transform(x: float, y: float, scale_x: float, scale_y: float, angle: float = 0) -> str:
    moved = f"translate({_number(x)} {_number(y)})" if x or y else ""
    scales = dict.fromkeys(_number(scale, 3) for scale in (scale_x, scale_y))
    scaled = f"scale({' '.join(scales)})" if list(scales) != ["1"] else ""
    return moved + scaled + (f"rotate({_number(math.degrees(angle))})" if angle else "")


def _form(shape: Shape) -> tuple[object, ...]:
    """Equal for shapes that differ only in colour."""
    match shape:
        case Path(data, fill, stroke, width, dash):
            return data, fill[2:] if isinstance(fill, Fade) else bool(fill), not stroke, width, dash
        case Icon():
            return shape._replace(fill="", halo="#" if shape.halo else "")
        case Text():
            return shape._replace(fill="")
        case Group():
            return shape[1:]


class DarkColours:
    """The classes that all pages share."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def name(self, **colours: tuple[str, str]) -> str:
        """For each property, its light and its dark colour. There is no class if they agree."""
        rules = (f"{key.replace('_', '-')}:{b}" for key, (a, b) in colours.items() if a != b)
        rule = ";".join(rules)
        return rule and self._names.setdefault(rule, f"d{len(self._names):x}")

    def css(self) -> str:
        return "".join(f".{name}{{{rule}}}" for rule, name in self._names.items())


class Drawings:
    """The pictures of one page."""

    def __init__(
        self, icon: Callable[[str], str], rulers: Mapping[Font, Ruler], dark: DarkColours
    ) -> None:
        self._icon, self._rulers, self._dark = icon, rulers, dark
        self._ids: dict[str, str] = {}
        self._painted: dict[Picture, str] = {}

    def draw(
        self, pictures: Sequence[tuple[Picture, float, float]], size: tuple[int, int]
    ) -> Markup:
        """Pictures, each with its corner, in a frame of this size. What holds it must name it."""
        content = "".join(self._placed(*each) for each in pictures)
        width, height = (side + 2 * BLEED for side in size)
        box = f"{-BLEED} {-BLEED} {width} {height}"
        return h(
            "svg.drawn", Markup(content), viewBox=box, width=width, height=height, aria_hidden=True
        )

    def definitions(self) -> Markup:
        """Call it last."""
        parts = (re.sub(r"^<\w+", rf'\g<0> id="{id}"', each) for each, id in self._ids.items())
        return h("svg.unseen", h("defs", map(Markup, parts)), aria_hidden=True)

    def _defined(self, element: str) -> str:
        return "#" + self._ids.setdefault(element, f"_{len(self._ids):x}")

    def _placed(self, picture: Picture, x: float, y: float) -> str:
        if picture not in self._painted:
            self._painted[picture] = self._shapes(picture.shapes(LIGHT), picture.shapes(DARK))
        content = self._painted[picture]
        group = content and self._defined(_element("g", content))
        return group and _element("use", href=group, transform=_transform(x, y, 1, 1))

    def _shapes(self, light: Sequence[Shape], dark: Sequence[Shape]) -> str:
        return "".join(self._merged(light, dark))

    def _merged(self, light: Sequence[Shape], dark: Sequence[Shape]) -> Iterator[str]:
        forms = list(map(_form, light)), list(map(_form, dark))
        if forms[0] == forms[1]:
            yield from map(self._shape, light, dark)
            return
        for kind, a, b, c, d in SequenceMatcher(None, *forms, autojunk=False).get_opcodes():
            if kind == "equal":
                yield self._shapes(light[a:b], dark[c:d])
                continue
            for theme, own in ("light", light[a:b]), ("dark", dark[c:d]):
                if content := self._shapes(own, own):
                    yield _element("g", content, class_=f"only-{theme}")

    def _shape(self, light: Shape, dark: Shape) -> str:
        match light, dark:
            case Path() as path, Path(fill=fill, stroke=stroke):
                paints = self._paints((path.fill, fill), (path.stroke, stroke), *path[3:])
                return path.data and _element("path", d=_short(path.data), **paints)
            case Icon(name, x, y, size) as icon, Icon(fill=fill, halo=halo):
                scale = size / _ICON_BOX
                return _element(
                    "use",
                    href=self._defined(_element("path", d=self._icon(name))),
                    transform=_transform(x - size / 2, y - size / 2, scale, scale),
                    paint_order=halo and "stroke",
                    **self._paints((icon.fill, fill), (icon.halo, halo), icon.halo_width),
                )
            case Text() as text, Text(fill=fill):
                return "".join(self._lines(text, fill))
            case Group() as group, Group(shapes=shapes):
                content = self._shapes(group.shapes, shapes)
                outline = _element("clipPath", _element("path", d=_short(group.clip)))
                clip = group.clip and f"url({self._defined(outline)})"
                href = content and self._defined(_element("g", content, clip_path=clip))
                return href and _element("use", href=href, transform=_transform(*group[1:6]))
        raise TypeError(f"{light} and {dark} are not one shape")

    def _paints(
        self, fills: tuple[Paint, Paint], strokes: tuple[str, str], width: float, dash: float = 0
    ) -> dict[str, str]:
        match fills:
            case Fade() as light, Fade() as dark:
                colours = (f"url({self._gradient(light, dark)})",) * 2
            case _:
                colours = str(fills[0]), str(fills[1])
        return {
            "fill": colours[0],
            "stroke": strokes[0],
            "stroke_width": _number(width, 2) if strokes[0] and width != 1 else "",
            "stroke_dasharray": f".01 {_number(dash)}" if dash else "",
            "class_": self._dark.name(fill=colours, stroke=strokes),
        }

    def _gradient(self, light: Fade, dark: Fade) -> str:
        stops = "".join(
            _element("stop", offset=end, stop_color=a, class_=self._dark.name(stop_color=(a, b)))
            for end, a, b in ((0, light.top, dark.top), (1, light.bottom, dark.bottom))
        )
        ends = {"x2": "0", "y1": _number(light.start), "y2": _number(light.end)}
        gradient = _element("linearGradient", stops, gradientUnits="userSpaceOnUse", **ends)
        return self._defined(gradient)

    def _lines(self, text: Text, dark_fill: str) -> Iterator[str]:
        ruler = self._rulers[text.font]
        size, lines = ruler.fitted(text)
        classes = text.font, _ANCHORS[text.align], self._dark.name(fill=(text.fill, dark_fill))
        top = _BASELINES[text.font] - _LINE_HEIGHT * (len(lines) - 1) / 2
        for row, line in enumerate(filter(None, lines)):
            is_wide = ruler.ems(line) * size > text.width
            yield _element(
                "text",
                escape(line),
                x=_number(text.x),
                y=_number(text.y + size * (top + row * _LINE_HEIGHT)),
                font_size=size,
                fill=text.fill,
                class_=" ".join(filter(None, classes)),
                textLength=is_wide and _number(text.width),
                lengthAdjust=is_wide and "spacingAndGlyphs",
            )
