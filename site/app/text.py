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


def level_name(bot: str) -> str:
    """A yardstick has only its name in records."""
    return t_or(f"level.{bot}", bot)


def plural(key: str, count: int, /, **fields: object) -> str:
    """The string under `key.one` or `key.other`, with {count} filled in."""
    return t(f"{key}.{'one' if count == 1 else 'other'}", count=count, **fields)


def language_key() -> str:
    """Differs between languages, for caches of text."""
    return _strings["language.name"]


def percent(chance: float) -> str:
    """A chance in whole per cent, which never rounds a possibility to 0 or 100."""
    points = round(chance * 100)
    if 0 < chance < 1 and points in (0, 100):
        return t("number.percent", value="<1" if points == 0 else ">99")
    return t("number.percent", value=points)


def tenths(chance: float, signed: bool = False) -> str:
    """A chance, or a change in one, in per cent with one decimal."""
    return t("number.percent", value=points(chance, signed))


def points(chance: float, signed: bool = False) -> str:
    """The digits of `tenths` alone."""
    digits = format(chance * 100, "+z.1f" if signed else "z.1f")
    return digits.replace(".", t("number.decimal")).replace("-", "−")


def strings_under(table: str) -> dict[str, str]:
    """The strings of one table, by the rest of their keys."""
    prefix = f"{table}."
    return {
        key.removeprefix(prefix): text for key, text in _strings.items() if key.startswith(prefix)
    }


def t_or(key: str, fallback: str) -> str:
    return _strings.get(key, fallback)


def explain(refusal: Refusal) -> str:
    """The engine's refusals are English unless the language has its own."""
    return refusal.explain({c: _strings.get(f"error.{c}", text) for c, text in MESSAGES.items()})
