"""Writes the note at one position. It is kept as it is typed, so no way out loses it."""

from app.browser import page
from app.clock import Routine
from app.features.notes.typing_drafts import TypedNote
from app.markup import Child, h, join
from app.text import explain, plural, t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, labelled, problem
from app.ui.note_subject import Subject
from app.views.telling.story import last_event
from pygame_core import Refusal
from pygame_core.notes import LONGEST_IN_ALL, LONGEST_NOTE

_PAUSE_IN_TYPING = 0.4
_NEAR_THE_LIMIT = 100


class NoteDialog(Dialog):
    style = "noting"

    def __init__(self, app: App, subject: Subject) -> None:
        super().__init__(app)
        self._subject, self._match = subject, subject.match.copy()
        self._typed = TypedNote(app.drafts, self._match, subject.position, subject.slot)
        self._kept_text = self._note
        self._problem = self._cleared = ""

    @property
    def _note(self) -> str:
        return self._match.notes.get(self._subject.position, "")

    def title(self) -> str:
        return t("notes.at", position=self._subject.position)

    def open(self) -> None:
        self._keep()
        super().open()
        field = page.element("note-text")
        field.selectionStart = field.textLength

    def close(self) -> None:
        is_kept = self._keep()
        super().close()
        if not is_kept:
            self.app.notices.toast(f"{self._problem} {t('notes.waits')}")

    def page_hidden(self) -> None:
        self._keep()

    def body(self) -> Child:
        match, position = self._match, self._subject.position
        event = last_event(match, position, self._subject.names)
        field = h(
            "textarea",
            self._typed.text,
            id="note-text",
            name="note",
            rows=4,
            dir="auto",
            autofocus=True,
            aria_describedby="note-state",
        )
        return [
            labelled(event, field),
            h("div", id="note-state", aria_live="polite"),
            actions(
                button(t("common.done"), self.on_done, style="primary"), h("div", id="note-clear")
            ),
            h(
                "div.more",
                bool(match.steps) and button(t("notes.draft.button"), self.on_draft, style="small"),
            ),
        ]

    def draw(self) -> None:
        super().draw()
        self._state = page.Region(page.element("note-state"))
        self._clear = page.Region(page.element("note-clear"))
        self._draw_around_the_field()

    def _draw_around_the_field(self) -> None:
        others = sum(map(len, self._match.notes.values())) - len(self._note)
        left = min(LONGEST_NOTE, LONGEST_IN_ALL - others) - len(self._typed.text.strip())
        if self._problem:
            state = problem(self._problem)
        elif left < 0:
            state = problem(plural("notes.over", -left))
        elif left <= _NEAR_THE_LIMIT:
            state = h("p.quiet", plural("notes.left", left))
        elif self.app.store.unsaved and self._subject.place != "address":
            state = problem(t("notes.kept.nowhere"))
        else:
            state = h("p.quiet", t(f"notes.kept.{self._subject.place}"))
        self._state.show(state)
        label = t("notes.restore" if self._cleared else "notes.clear")
        self._clear.show(join((self._cleared or self._typed.text) and button(label, self.on_clear)))

    def on_field(self, name: str, value: str) -> None:
        self._cleared = ""
        self._take(value)

    def on_clear(self) -> None:
        """A second tap brings the text back."""
        text, self._cleared = self._cleared, self._typed.text
        page.element("note-text").value = text
        self._take(text)

    def _take(self, text: str) -> None:
        self._typed.hold(text)
        self._problem = ""
        self._draw_around_the_field()
        self.runner.start(self._keep_soon())

    def _keep_soon(self) -> Routine[None]:
        yield _PAUSE_IN_TYPING
        self._keep()
        self._draw_around_the_field()

    def _keep(self) -> bool:
        """Whether all that is typed has been kept."""
        app, text = self.app, self._typed.text
        if text != self._kept_text:
            try:
                noted = self._match.with_note(self._subject.position, text)
                self._subject.keep(self._match, noted)
            except Refusal as refusal:
                cause = explain(refusal)
                if (over := len(text.strip()) - LONGEST_NOTE) > 0:
                    cause = f"{plural('notes.over', over)} {cause}"
                self._problem = t("notes.not_kept", cause=cause)
                return False
            self._match, self._kept_text = noted, text
            app.keep_storage()
        if not app.store.unsaved:
            self._typed.release(self._note)
        return True

    def _finish(self) -> bool:
        is_kept = self._keep()
        if is_kept:
            self.app.close_dialog()
        else:
            self._draw_around_the_field()
        return is_kept

    def on_done(self) -> None:
        self._finish()

    def on_draft(self) -> None:
        if self._finish():
            self._subject.draft()
