"""Small line drawings for buttons, on a grid of 24."""

from functools import cache

from app.markup import Markup, h

_STROKES = {
    "menu": "M4 6h16M4 12h16M4 18h16",
    "back": "M20 12H5M11 5l-7 7 7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
    "hint": "M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8z",
    "odds": "M19 5L5 19M4.5 7a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0"
    "M14.5 17a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
    "tutor": "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM12 8v5M12 16v.1",
    "log": "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "people": "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2.5 20a6.5 5.5 0 0113 0"
    "M16 4.8a3.5 3.5 0 010 6.4M18.5 15.2a5.5 5.5 0 013 4.8",
    "first": "M6 5v14M18 5l-8 7 8 7z",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "last": "M18 5v14M6 5l8 7-8 7z",
    "play": "M7 4l13 8-13 8z",
    "pause": "M8 5v14M16 5v14",
    "chart": "M3 4v16h18M7 15l4-6 4 4 5-7",
    "board": "M4 4h16v16H4zM4 12h16M12 4v16",
    "flag": "M6 21V4h13l-3 4.5 3 4.5H6",
    "analyse": "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L21 21",
    "previous_turn": "M12 5l-7 7 7 7M19 5l-7 7 7 7",
    "next_turn": "M5 5l7 7-7 7M12 5l7 7-7 7",
    "mistake": "M3.5 8a4 4 0 117 2.6C9 12 7.5 12.5 7.5 15M7.5 19v.1M16 7l5 5-5 5",
    "die": "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
    "lines": "M7 3v18M7 8c0 5 10 2 10 8v5",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "note": "M4 4h16v12h-9l-4 4v-4H4zM8 8.5h8M8 12h5",
    "new_note": "M4 4h16v12h-9l-4 4v-4H4zM12 7v6M9 10h6",
    "next_note": "M4 4h16v12h-9l-4 4v-4H4zM11 7l3 3-3 3",
    "themes": "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
    "more": "M12 5v.1M12 12v.1M12 19v.1",
    "devices": "M12 15H3V5h16v2M7 19h5M15 10h6v10h-6z",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "expand": "M14 4h6v6M20 4l-9 9M10 5H5v14h14v-5",
}


@cache
def glyph(name: str) -> Markup:
    path = h("path", d=_STROKES[name])
    return h("svg.glyph", path, viewBox="0 0 24 24", aria_hidden=True, data_glyph=name)
