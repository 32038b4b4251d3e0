"""The fixed phrases: saying one, and showing for a moment what is said at the table."""

from collections.abc import Callable, Iterable

from app.browser import page
from app.clock import Routine
from app.features.online.device.game import OnlineGame, Said
from app.features.online.screens.unseen import said_before_my_turn
from app.markup import Child, Markup, h
from app.play.session import Session
from app.text import t
from app.ui.component import App, Component
from app.ui.controls import button

_SECONDS_SHOWN = 6
_LAST_WORDS = ("good_game", "thanks")


def is_muted(app: App) -> bool:
    return app.settings["phrases"] == "off"


def phrase_buttons(phrases: Iterable[str], say: Callable[[str], None]) -> Markup:
    buttons = (button(t(f"online.phrase_{each}"), say, each, style="small") for each in phrases)
    return h("div.phrases", buttons, role="group", aria_label=t("online.say"))


class Talk(Component):
    """Apart from the board's own remarks, which the turn that a phrase rides with would wipe."""

    def __init__(
        self, app: App, game: OnlineGame, session: Session, redraw: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._game, self._session, self._redraw = game, session, redraw
        self._heard, self._proposers = said_before_my_turn(game), set[int]()
        self._words = ""

    def listen(self) -> None:
        game, names = self._game, self._session.lineup.names
        words = [self._quoted(said) for said in self._audible() if said not in self._heard]
        if game.is_my_turn and game.proposers - self._proposers:
            keen = ", ".join(names[seat] for seat in sorted(game.proposers))
            words = [t("online.proposed_for_you", names=keen)]
        self._heard, self._proposers = set(game.phrases()), game.proposers
        if words:
            self.runner.start(self._show(" · ".join(words[-2:])))

    def _audible(self) -> list[Said]:
        game = self._game
        return [s for s in game.phrases() if s.seat == game.my_seat or not is_muted(self.app)]

    def _quoted(self, said: Said) -> str:
        name = self._session.lineup.names[said.seat]
        return t("online.said", name=name, phrase=t(f"online.phrase_{said.phrase}"))

    def _show(self, words: str) -> Routine[None]:
        self._words = words
        page.announce(words)
        self._redraw()
        yield _SECONDS_SHOWN
        self._words = ""
        self._redraw()

    def note(self) -> Child:
        """For the status line, since a toast would cover the dice."""
        return self._words and h("p", self._words)

    def last_words(self) -> Child:
        """For the result."""
        game = self._game
        said = [each for each in self._audible() if each.time >= game.time]
        may_say = game.my_seat not in (None, *(each.seat for each in said))
        return h(
            "div.last-words",
            (h("p", self._quoted(each)) for each in said),
            may_say and not is_muted(self.app) and phrase_buttons(_LAST_WORDS, self.on_say),
        )

    def on_say(self, phrase: str) -> None:
        self._game.say(phrase)
