"""The way to the dialog that saves a picture."""

from app.ui.feature import Feature, Opened
from app.ui.requests import PictureGame, Request


class Pictures(Feature):
    name = "pictures"
    requests = (PictureGame,)

    def answer(self, request: Request) -> Opened:
        from app.features.pictures.dialog import PictureDialog

        assert isinstance(request, PictureGame)
        return PictureDialog(self.app, *request)
