"""The way to a game's review."""

from app.ui.feature import Feature
from app.ui.requests import Request, ReviewGame
from app.views.coaching.costs import before_advice


class Review(Feature):
    name = "review"
    requests = (ReviewGame,)

    def answer(self, request: Request) -> None:
        from app.features.review.screen import ReviewScreen

        assert isinstance(request, ReviewGame)
        match, session = request
        before_advice(self.app, match, session.slot if session else None)
        self.app.let_back_return()
        self.app.show(ReviewScreen(self.app, match, session))
