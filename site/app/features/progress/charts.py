"""A line over time. It stretches to any width, while its words keep their size."""

from collections.abc import Iterable, Sequence

from app.markup import Markup, h

_BETWEEN_LABELS = 13
"""In per cent of the height."""


def line_chart(
    points: Sequence[tuple[float, int]],
    span: tuple[int, int],
    guides: Iterable[tuple[int, str]],
    ends: tuple[str, str],
    in_words: str,
) -> Markup:
    """`points` run from 0 to 1, with values in `span`. Of guides that collide, the first stays."""
    low, high = span

    def y(value: int) -> float:
        return round(100 * (high - value) / (high - low), 1)

    shown: dict[float, str] = {}
    for value, label in guides:
        if all(abs(y(value) - other) >= _BETWEEN_LABELS for other in shown):
            shown[y(value)] = label
    rules = (
        [
            h("line", x2="100%", y1=f"{at}%", y2=f"{at}%"),
            h("text", label, x="100%", y=f"{at}%", dx=9, dy=4),
        ]
        for at, label in shown.items()
    )
    places = [(round(100 * x, 1), y(value)) for x, value in points]
    line = " ".join(f"{x},{y}" for x, y in places)
    (first_x, _), (last_x, last_y) = places[0], places[-1]
    area = h("polygon", points=f"{first_x},100 {line} {last_x},100")
    curve = h(
        "svg", area, h("polyline", points=line), viewBox="0 0 100 100", preserveAspectRatio="none"
    )
    now = h("circle", cx=f"{last_x}%", cy=f"{last_y}%", r=4.5)
    caption = h("p", (h("span", end) for end in ends))
    return h("div.course", h("svg", rules, curve, now), caption, role="img", aria_label=in_words)
