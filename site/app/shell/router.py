"""The navigator: follows addresses and requests, and says why one leads nowhere."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from app.browser import page
from app.play.session import Session
from app.shell.boards import BoardRoutes
from app.shell.routes import Pages
from app.text import explain, t
from app.ui.component import App, Dialog
from app.ui.feature import Feature, Opened
from app.ui.loader import SCREENS
from app.ui.navigator import DeadEnd
from app.ui.requests import Request
from app.views.coaching.costs import CostDialog, Costly
from pygame_core import Match, Refusal
from pygame_core.link import clean_fragment


class Router(BoardRoutes):
    def __init__(
        self, app: App, features: Sequence[Feature], on_play: Callable[[Session], None]
    ) -> None:
        super().__init__(app, on_play)
        self._features, self._pages = features, Pages(app)
        self._routes = {**self._pages.routes(), **self.board_routes()}
        self._owners = {word: feature for feature in features for word in feature.routes()}

    def go(self, fragment: str) -> None:
        page.go(fragment)

    def share(self, match: Match) -> None:
        from app.views.sharing.dialog import ShareDialog

        self._app.open_dialog(ShareDialog(self._app, match))

    def open_typed(self, raw: str) -> None:
        """An address as it stands in the browser. If it leads nowhere, what was open stays."""
        with self._refusing():
            self.open_address(clean_fragment(f"#{raw}"))

    def import_game(self, match: Match) -> None:
        self._with_code(partial(self._import_game, match))

    def open_address(self, fragment: str) -> None:
        word, _, rest = fragment.partition("-")
        if self._app.screen and fragment == self._app.screen.address():
            return
        if route := self._routes.get(word):
            self._with_code(lambda: self._show(route(rest)), rest if word == "new" else SCREENS)
        elif feature := self._owners.get(word):
            self._with(feature, lambda: self._show(feature.routes()[word](rest)), self._refuse)
        else:
            self._with_code(partial(self._open_link, fragment))

    def offers(self, wish: str | type[Request]) -> bool:
        feature = self._owners.get(wish) if isinstance(wish, str) else self._answering(wish)
        return feature is not None and not feature.obstacle()

    def ask(self, request: Request, failed: Callable[[str], None] | None = None) -> None:
        failed = failed or self._refuse
        if feature := self._answering(type(request)):
            self._with(feature, partial(self._answer, feature, request, self._app.dialog), failed)
        else:
            failed(t("notice.not_in_this_site"))

    def _answering(self, kind: type[Request]) -> Feature | None:
        return next((feature for feature in self._features if kind in feature.requests), None)

    def _answer(self, feature: Feature, request: Request, asking: Dialog | None) -> None:
        opened = feature.answer(request)
        if isinstance(opened, Dialog) and opened.leads_back:
            opened.previous = asking
        self._show(opened)

    def _with(
        self, feature: Feature, action: Callable[[], None], failed: Callable[[str], None]
    ) -> None:
        act = partial(self._attempt, action)
        if obstacle := feature.obstacle():
            failed(obstacle)
        else:
            self._app.loader.with_feature(
                feature.name, act, lambda: failed(feature.download_failure())
            )

    def _with_code(self, action: Callable[[], None], enough: str = SCREENS) -> None:
        loader = self._app.loader
        if loader.has(SCREENS) or loader.has(enough):
            self._asking(action)
        else:
            failed = partial(self._refuse, t("notice.not_loaded"))
            loader.wait_for(loader.screens(), lambda _: self._attempt(action), failed)

    def _show(self, opened: Opened) -> None:
        if isinstance(opened, Dialog):
            self._stay()
            self._app.open_dialog(opened)
        elif opened:
            self._app.show(opened)

    def _attempt(self, action: Callable[[], None]) -> None:
        with self._refusing():
            self._asking(action)

    def _asking(self, action: Callable[[], None]) -> None:
        """If the action has a cost, it is done again once the player has agreed."""
        try:
            action()
        except Costly as costly:
            self._show(CostDialog(self._app, costly.cost, partial(self._attempt, action)))

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (Refusal, DeadEnd) as error:
            self._refuse(explain(error) if isinstance(error, Refusal) else str(error))

    def _refuse(self, cause: str) -> None:
        from app.ui.message_dialog import MessageDialog

        self._show(MessageDialog(self._app, t("arrive.refused"), cause))

    def _stay(self) -> None:
        """On the screen that is open, or else on the front page."""
        if self._app.screen:
            page.set_fragment(self._app.screen.address())
        else:
            self._app.show(self._pages.front(""))
