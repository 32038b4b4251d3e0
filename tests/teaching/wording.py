"""Checks of sentences and their figures."""

import tomllib
from string import Formatter

from tests.helpers import TESTS


def near(figure, chance):
    """Whether a whole per cent tells a chance, with 0 and 100 kept for certainties."""
    return abs(figure - min(max(100 * chance, 1), 99)) <= 0.5001 or figure == 100 * chance


def english(folder, topic):
    (path,) = (TESTS.parent / "site/app/games" / folder).rglob(f"en/{topic}.toml")
    table, *_ = tomllib.loads(path.read_text(encoding="utf-8")).values()
    return table


def fields_of(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def assert_worded(folder, reasons):
    """Each reason has a sentence with its fields, and each sentence was said."""
    texts = english(folder, "comparisons")
    codes = {reason.code for reason in reasons}
    assert codes == set(texts), codes ^ set(texts)
    for code, fields in reasons:
        forms = [texts[code]["one"], texts[code]["other"]] if "count" in fields else [texts[code]]
        unsaid = {"route"} & set(fields)  # A sentence may go on about the march before it.
        assert all(fields_of(form) | unsaid == set(fields) for form in forms), code
