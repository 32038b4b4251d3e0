"""An author's notes beside the board, and the button that writes one."""

from collections.abc import Callable

from app.browser import page
from app.markup import Child, Markup, h, join
from app.text import t
from app.ui.controls import button
from app.ui.glyphs import glyph
from pygame_core.notes import Notes

NEXT_KEY, WRITE_KEY = "j", "k"
_LETTERS_A_SECOND = 15
_LETTERS_A_LINE = 36
_LINES = range(2, 5)


def seconds_to_read(note: str) -> float:
    return 1 + len(note) / _LETTERS_A_SECOND if note else 0


def next_noted(notes: Notes, position: int) -> int:
    """After the last comes the first."""
    return next((noted for noted in notes if noted > position), min(notes, default=position))


class NoteStrip:
    """Its height follows from the longest note, so that stepping never moves the board."""

    def __init__(self, go_on: Callable[[], None], write: Callable[[], None] | None) -> None:
        """Without `write`, the notes are only read."""
        self._go_on, self._write = go_on, write
        self._regions: list[page.Region] = []

    def draw(self, notes: Notes, position: int) -> None:
        if not self._regions:
            for place, name in (".felt", "remarks"), (".news", "annotate"):
                page.find(place).insertAdjacentHTML("beforeend", h("div", id=name))
                self._regions.append(page.Region(page.element(name)))
        strip, writing = self._regions
        strip.node.parentNode.classList.toggle("noted", bool(notes))
        strip.show(join(bool(notes) and self._strip(notes, position)))
        writing.show(join(self._write_button(position in notes)))

    def _strip(self, notes: Notes, position: int) -> Markup:
        needed = max(-(-len(note) // _LETTERS_A_LINE) + note.count("\n") for note in notes.values())
        passed = sum(noted <= position for noted in notes)
        if note := notes.get(position):
            words: Child = [h("p", line, dir="auto") for line in note.splitlines()]
        else:
            words = h("p.quiet", t("notes.ahead" if passed < len(notes) else "notes.behind"))
        label = t("notes.next")
        count = (
            glyph("next_note"),
            h("span.unseen", label, " "),
            h("small", f"{passed}/{len(notes)}"),
        )
        return h(
            "div.remark.written" if note else "div.remark",
            h("div", words, id="remark", tabindex=0, role="group", aria_label=t("notes.note")),
            button(count, self._go_on, style="square", title=label),
            data_lines=min(max(needed, _LINES[0]), _LINES[-1]),
        )

    def _write_button(self, has_note: bool) -> Child:
        label = t("notes.change" if has_note else "notes.write")
        shown = glyph("note" if has_note else "new_note"), h("span", label)
        return self._write and button(
            shown, self._write, style="square", aria_label=label, title=label
        )

    def press(self, key: str) -> bool:
        action = {NEXT_KEY: self._go_on, WRITE_KEY: self._write}.get(key)
        if action:
            action()
        return action is not None

    def shortcuts(self) -> list[tuple[str, str]]:
        writing = [(WRITE_KEY.upper(), t("notes.write"))] if self._write else []
        return [(NEXT_KEY.upper(), t("notes.next")), *writing]
