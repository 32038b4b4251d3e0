"""Buttons and fields.

A button calls the method that it is given. A named field calls `on_field(name, value)` of the
dialog or screen that it stands in.
"""

from collections.abc import Callable, Mapping

from app.markup import Child, Markup, h
from app.ui.actions import Arguments, bind
from app.ui.glyphs import glyph


def button(
    label: Child,
    action: Callable[[*Arguments], None],
    *arguments: *Arguments,
    style: str = "",
    **attributes: object,
) -> Markup:
    selector = ".".join(["button", "button", *style.split()])
    return h(selector, label, type="button", **bind(action, *arguments), **attributes)


def link_button(label: Child, fragment: str, style: str = "") -> Markup:
    return h(".".join(["a", "button", *style.split()]), label, href=f"#{fragment}")


def icon_button(
    name: str, label: str, action: Callable[[*Arguments], None], *arguments: *Arguments
) -> Markup:
    return button(glyph(name), action, *arguments, style="square", aria_label=label, title=label)


def tool(
    name: str, label: str, action: Callable[[], None], enabled: bool = True, **attributes: object
) -> Markup:
    """A button of the bar above a board. It stays focusable while it has nothing to do."""
    return h(
        "button.tool",
        glyph(name),
        h("span", label),
        type="button",
        aria_disabled=None if enabled else True,
        **bind(action),
        **attributes,
    )


def on_enter(action: Callable[[], None]) -> dict[str, object]:
    """The attributes of a field in which Enter calls a method."""
    return {"data-enter": True, **bind(action)}


def actions(*buttons: Child) -> Markup:
    return h("div.actions", buttons)


def labelled(label: Child, field: Markup) -> Markup:
    return h("label.field", h("span", label), field)


def text_field(name: str, value: str, **attributes: object) -> Markup:
    return h("input", type="text", name=name, value=value, autocomplete="off", **attributes)


def select(name: str, options: Mapping[str, str], chosen: str, **attributes: object) -> Markup:
    return grouped_select(name, {"": options}, chosen, **attributes)


def grouped_select(
    name: str, groups: Mapping[str, Mapping[str, str]], chosen: str, **attributes: object
) -> Markup:
    """The options by their heading, which may be empty."""
    parts: list[Child] = []
    for label, options in groups.items():
        items = [
            h("option", text, value=key, selected=key == chosen) for key, text in options.items()
        ]
        parts.append(h("optgroup", items, label=label) if label else items)
    return h("select", parts, name=name, **attributes)


def segments(legend: str, name: str, options: Mapping[str, str], chosen: str) -> Markup:
    """Radio buttons that look like one bar."""
    items = (
        h(
            "label",
            h("input", type="radio", name=name, value=key, checked=key == chosen),
            h("span", text),
        )
        for key, text in options.items()
    )
    return h("fieldset.segments", h("legend", legend), h("div", items))


def checkbox(name: str, checked: bool, label: Child, detail: str = "") -> Markup:
    """Its value is `on` or `off`."""
    box = h("input", type="checkbox", name=name, checked=checked)
    return h("label.check", box, h("span", label, detail and h("small", detail)))


def problem(text: str) -> Markup:
    return h("p.problem", text, role="alert")
