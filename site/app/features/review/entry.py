"""The way to a game's review."""

from app.play.help.fair_play import may_have_help
from app.text import t
from app.ui.feature import Feature
from app.ui.requests import Request, ReviewGame


class Review(Feature):
    name = "review"
    requests = (ReviewGame,)

    def answer(self, request: Request) -> None:
        from app.features.review.screen import ReviewScreen

        assert isinstance(request, ReviewGame)
        app, match, session = self.app, request.match, request.session
        if may_have_help(app.library, match):
            app.let_back_return()
            app.show(ReviewScreen(app, match, session))
            app.navigator.note_seen(match, session)
        else:
            app.notices.toast(t("friends.aids_off"))
