"""The words of the current language."""

from collections.abc import Mapping

from pygame_core.errors import MESSAGES, Refusal

_strings: dict[str, str] = {}


def use(strings: Mapping[str, str]) -> None:
    _strings.clear()
    _strings.update(strings)


def t(key: str, /, **fields: object) -> str:
    """The string for a key, with its {fields} filled in. The result is text, never markup."""
    return _strings[key].format(**fields)


def plural(key: str, count: int, /, **fields: object) -> str:
    """The string under `key.one` or `key.other`, with {count} filled in."""
    return t(f"{key}.{'one' if count == 1 else 'other'}", count=count, **fields)


def language_key() -> str:
    """Differs between languages, for caches of text."""
    return _strings["language.name"]


def percent(chance: float) -> str:
    """A chance in whole points, which never rounds a possibility to 0 or 100."""
    points = round(chance * 100)
    if 0 < chance < 1 and points in (0, 100):
        return t("number.percent", value="<1" if points == 0 else ">99")
    return t("number.percent", value=points)


def points(chance: float, signed: bool = False) -> str:
    """A difference in chance to win, in points with one decimal."""
    digits = format(chance * 100, "+z.1f" if signed else "z.1f")
    return digits.replace(".", t("number.decimal")).replace("-", "−")


def unit_name(name: str) -> str:
    """A To War! unit's name: translated if it is one of ours, and as typed otherwise."""
    return _strings.get(f"unit.{name}", name)


def unit_in_records(shown: str) -> str:
    """The reverse of `unit_name`: our own units keep their pictures and their translations."""
    for key, name in _strings.items():
        if key.startswith("unit.") and name.lower() == shown.lower():
            return key.removeprefix("unit.")
    return shown


def explain(refusal: Refusal) -> str:
    """The engine's refusals are English unless the language has its own."""
    return refusal.explain({c: _strings.get(f"error.{c}", text) for c, text in MESSAGES.items()})
