"""Spans of time in words."""

from app.features.online.browser import written_ago, written_duration
from app.text import t

_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))


def _in_whole_units(seconds: float) -> tuple[int, str]:
    unit, length = next((unit for unit in _UNITS if seconds >= unit[1]), _UNITS[-1])
    return int(seconds // length), unit


def ago(seconds: float) -> str:
    return t("online.just_now") if seconds < 60 else written_ago(*_in_whole_units(seconds))


def duration(seconds: float) -> str:
    return written_duration(*_in_whole_units(seconds))
