"""The table during and after its game: who is there, a few words, and a link for onlookers."""

from app.features.online.device.game import OnlineGame
from app.features.online.protocol.phrases import PHRASES
from app.features.online.screens.chairs import chairs_in_play
from app.features.online.screens.context import Online
from app.features.online.screens.invitation_card import InvitationCard
from app.features.online.screens.phrases import is_muted, phrase_buttons
from app.features.online.screens.terms import terms_in_words
from app.markup import Child, h
from app.play.session import Session
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, checkbox


class TableDialog(Dialog):
    def __init__(self, online: Online, game: OnlineGame, session: Session) -> None:
        super().__init__(online.app)
        self._online, self._game, self._session = online, game, session

    def title(self) -> str:
        return t("online.table")

    def clubs_changed(self) -> None:
        self.draw()

    def body(self) -> Child:
        game, muted = self._game, is_muted(self.app)
        return [
            chairs_in_play(game, self._session, self._online.transport.time(), muted),
            self._stand_in(),
            game.my_seat is not None and phrase_buttons(PHRASES, self.on_say),
            checkbox("phrases", not muted, t("online.show_phrases")),
            h("p.quiet", terms_in_words(game)),
            actions(button(t("online.link_for_onlookers"), self.on_onlookers)),
        ]

    def _stand_in(self) -> Child:
        game, names = self._game, self._session.lineup.names
        if game.awaited is None:
            return None
        absent, keen = names[game.awaited], ", ".join(names[seat] for seat in game.proposers)
        return [
            keen and h("p.tip", t("online.proposed", names=keen, name=absent)),
            game.may_propose_stand_in
            and actions(button(t("online.propose", name=absent), self.on_propose)),
        ]

    def on_field(self, name: str, value: str) -> None:
        self.app.settings[name] = value
        self.app.redraw()

    def on_say(self, phrase: str) -> None:
        self.app.close_dialog()
        self._game.say(phrase)

    def on_propose(self) -> None:
        self.app.close_dialog()
        self._game.propose_stand_in(self._proposed)

    def _proposed(self, has_worked: bool) -> None:
        if has_worked:
            self.app.notices.toast(t("online.voted"))
        elif self._game.may_propose_stand_in and self._game.is_cut_off:
            self.app.notices.toast(t("online.claim_needs_relay"))

    def on_onlookers(self) -> None:
        dialog = OnlookersDialog(self.app, self._game)
        dialog.previous = self
        self.app.open_dialog(dialog)


class OnlookersDialog(Dialog):
    def __init__(self, app: App, game: OnlineGame) -> None:
        super().__init__(app)
        self._card = InvitationCard(app, game.watch_link().fragment(), self.draw, t("online.link"))

    def title(self) -> str:
        return t("online.link_for_onlookers")

    def body(self) -> Child:
        return [h("p", t("online.for_onlookers")), self._card.markup()]

    def close(self) -> None:
        self._card.close()
        super().close()
