"""The way to the dialogs that write notes."""

from app.ui.feature import Feature, Opened
from app.ui.requests import Request, WriteNotes


class Notes(Feature):
    name = "notes"
    requests = (WriteNotes,)

    def answer(self, request: Request) -> Opened:
        from app.features.notes.drafting_dialog import DraftingDialog
        from app.features.notes.editor_dialog import NoteDialog

        assert isinstance(request, WriteNotes)
        return (DraftingDialog if request.from_review else NoteDialog)(self.app, request.subject)
