"""The bots' portraits, in a square of 64. The higher the rank, the more there is on the head."""

from functools import cache

from app.markup import Markup, h

_SHOULDERS = "M7 64q1-13 18-16h14q17 3 18 16z"
_HEAD = "M21 24h22v13q0 8-6 12v4l-5 4-5-4v-4q-6-4-6-12z"
_PLATES = "M10 58h12m20 0h12M14 53h9m18 0h9"
_BOWL = "M18 29q0-15 14-15t14 15l8 15-11-3V30H21v11l-11 3z"
_FROWN = "M24 32l6 2m4 0 6-2M26 36h2m8 0h2"
_MOUSTACHE = "M25 44q3-5 7-3 4-2 7 3-4-2-7-1-3-1-7 1z"
_CALM = "line.calm"
"""The ink of the features that a mood replaces."""

# Each part is an ink from table-ladder.css and a path, the hindmost first.
_PARTS = {
    "novice": (
        ("cloth", _SHOULDERS),
        ("skin", _HEAD),
        ("hair", "M20 33q-3-17 9-18l-1-6h8l-1 6q12 1 9 18l-3-7H23z"),
        ("white", "M20 24h24l7-4-1 6 3 5-9-2H20z"),
        (_CALM, "M27 34v2m10-2v2M29 42q3 3 6 0"),
    ),
    "soldier": (
        ("line", "M53 62V16"),
        ("white", "M53 4l3 11-3 3-3-3z"),
        ("cloth", _SHOULDERS),
        ("skin", _HEAD),
        ("gold", "M8 30l24-17 24 17z"),
        (_CALM, "M24 34l5-1m6 0 5 1M27 36v1m10-1v1M29 44h6"),
        ("line", "M32 13l-9 17m9-17 9 17"),
    ),
    "sergeant": (
        ("red", _SHOULDERS),
        ("skin", _HEAD),
        ("iron", "M11 30l8-4q1-12 13-12t13 12l8 4z"),
        ("white", "M32 18a4 4 0 1 0 .1 0z"),
        ("white", "M26 41h12q-1 5-6 5t-6-5z"),
        (_CALM, _FROWN),
        ("line", "M39 37l2 3" + _PLATES),
    ),
    "veteran": (
        ("cloth", _SHOULDERS),
        ("skin", _HEAD),
        ("cloth", _BOWL),
        ("white", "M22 39l5 2 5-2 5 2 5-2q0 12-10 18-10-6-10-18z"),
        ("hair", "M35 33h6v3q-3 3-6 0z"),
        ("gold", "M32 17a4 4 0 1 0 .1 0z"),
        (_CALM, "M25 35h4M29 44h6"),
        ("line", "M33 30l10 7" + _PLATES),
    ),
    "captain": (
        ("iron", _SHOULDERS),
        ("skin", _HEAD),
        ("iron", _BOWL),
        ("gold", "M14 8q5 12 18 12T50 8q-1 19-18 19T14 8z"),
        ("hair", _MOUSTACHE + "M30 47h4l-2 6z"),
        (_CALM, _FROWN),
        ("line", _PLATES),
    ),
    "master": (
        ("red", _SHOULDERS),
        ("skin", _HEAD),
        ("red", _BOWL),
        ("gold", "M29 27Q15 22 14 3l8 4q0 12 10 15Q42 19 42 7l8-4q-1 19-15 24z"),
        ("gold", "M32 17a5 5 0 1 0 .1 0z"),
        ("hair", "M21 38l8 1 3-3 3 3 8-1q0 11-11 14-11-3-11-14z"),
        ("white", "M23 46q3-7 9-4 6-3 9 4-5-3-9-1-4-2-9 1z"),
        (_CALM, _FROWN),
        ("line", _PLATES),
    ),
}
_MOODS = {
    "glad": (
        (("line", "M24 36q3-5 6 0m4 0q3-5 6 0"),),
        (("red", "M25 41h14q-1 9-7 9t-7-9z"), ("white", "M25 41h14l-1 3H26z")),
    ),
    "dismayed": (
        (
            ("white", "M27 33a3 3 0 1 0 .1 0zM37 33a3 3 0 1 0 .1 0z"),
            ("line", "M23 33l6-2m6 0 6 2M27 36h.1M37 36h.1"),
        ),
        (("red", "M27 49q0-7 5-7t5 7z"), ("white", "M51 27q7 10 0 10t0-10z")),
    ),
}
"""The eyes, which lie right on the head, and what lies on top of all."""


@cache
def face(level: str, mood: str = "") -> Markup:
    """Only an ornament: the rank's name stands beside it."""
    parts = list(_PARTS[level])
    if mood:
        eyes, mouth = _MOODS[mood]
        on_the_head = parts.index(("skin", _HEAD)) + 1
        parts[on_the_head:on_the_head] = eyes
        parts = [part for part in parts if part[0] != _CALM] + list(mouth)
    paths = (h(f"path.{ink}", d=path) for ink, path in parts)
    return h(f"svg.face.{mood or 'calm'}", paths, viewBox="0 0 64 64", aria_hidden=True)


def seat_face(colour: int, bot: str | None, mood: str = "") -> Markup | None:
    """In place of a seat's emblem, ringed with its colour. People and yardsticks have none."""
    return h(f"span.emblem.portrait.seat-{colour}", face(bot, mood)) if bot in _PARTS else None
