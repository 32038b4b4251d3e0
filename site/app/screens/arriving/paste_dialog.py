"""Opens a pasted link or record. Chat apps open links in browsers of their own, with no saves."""

from app.markup import Child, h
from app.text import explain, t
from app.ui.component import Dialog
from app.ui.controls import actions, button, labelled, on_enter, problem
from app.ui.navigator import DeadEnd
from pygame_core import Refusal, read_game
from pygame_core.link import find_fragment, is_record


class PasteDialog(Dialog):
    draft_name = "paste"
    _text = _problem = ""

    def title(self) -> str:
        return t("front.paste")

    def body(self) -> Child:
        box = h(
            "textarea", self._text, name="pasted", rows=4, autofocus=True, **on_enter(self.on_open)
        )
        return [
            labelled(t("paste.label"), box),
            self._problem and problem(self._problem),
            actions(button(t("paste.open"), self.on_open, style="primary")),
            h("p.quiet", t("paste.own_storage")),
        ]

    def on_field(self, name: str, value: str) -> None:
        self._text = value

    def on_open(self) -> None:
        self.app.let_back_return()
        try:
            if is_record(self._text):
                self.app.navigator.import_game(read_game(self._text))
            else:
                self.app.navigator.open_address(find_fragment(self._text))
        except Refusal as refusal:
            self._problem = explain(refusal)
        except DeadEnd as dead_end:
            self._problem = str(dead_end)
        else:
            if self.app.dialog is self:
                self.app.close_dialog()
            return
        self.draw()
