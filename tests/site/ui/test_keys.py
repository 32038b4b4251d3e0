"""Shortcuts mean the same on every keyboard."""

import pytest

from app.ui.keys import shortcut_for


@pytest.mark.parametrize(
    ("key", "code", "control", "shift", "meant"),
    [
        ("H", "KeyH", False, False, "h"),
        ("Z", "KeyZ", True, False, "Undo"),
        ("Z", "KeyZ", True, True, ""),
        ("я", "KeyZ", True, False, "Undo"),
        ("ק", "KeyE", False, False, "e"),
        ("a", "KeyQ", False, False, "a"),
        ("é", "Digit2", False, False, "2"),
        ("?", "Digit7", False, True, "?"),
        ("r", "KeyR", True, False, ""),
        ("Escape", "Escape", False, False, "Escape"),
    ],
)
def test_a_key_means_its_latin_letter_or_else_its_place(key, code, control, shift, meant):
    assert shortcut_for(key, code, control, shift) == meant
