"""How a game leaves this screen as a link, and how an open dialog's link is kept fresh."""

from app.play.history import is_deed
from app.play.session import Next, Session
from app.play.sides import viewer
from app.play.turn_loop import Steps, TurnLoop
from app.ui.component import App, Component, Dialog


class Sending(Component):
    def __init__(self, app: App, session: Session, loop: TurnLoop) -> None:
        super().__init__(app)
        self._session, self._loop = session, loop
        self._send_dialog: Dialog | None = None
        self._share_dialog: Dialog | None = None
        self.offers_by_itself = True
        self._has_moved = False
        """Whether someone here has moved since the link was last offered."""

    def note(self, steps: Steps) -> None:
        """Newly shown steps. A turn may be all forced moves, with nothing chosen."""
        match, mine = self._session.match, self._session.participation.here
        own = any(is_deed(match, step) and step.seat in mine for step in steps)
        self._has_moved |= own and not self._loop.follows_another_tab

    def offer(self) -> None:
        """Play has come to rest, perhaps at a friend's turn."""
        is_due = self._has_moved and self._session.next() is Next.FRIEND and self._session.owes_link
        if is_due and self.offers_by_itself and not self.app.dialog:
            self._has_moved = False
            self.on_send()

    def draw(self) -> None:
        """The game has changed. Nothing is left to send once the turn has come back."""
        dialog = self.app.dialog
        if dialog is None or dialog not in (self._send_dialog, self._share_dialog):
            return
        if dialog is self._send_dialog and self._session.next() not in (Next.FRIEND, Next.OVER):
            self.app.close_dialog()
        else:
            self._session.hand_on()
            dialog.draw()

    def on_send(self) -> None:
        from app.views.sharing.dialog import SendDialog

        self._session.hand_on()
        self._send_dialog = SendDialog(self.app, self._session.match)
        self.app.open_dialog(self._send_dialog)

    def on_share(self) -> None:
        from app.views.sharing.dialog import ShareDialog

        # A friend needs every move; anyone else is shown what the board shows.
        self._session.hand_on()
        match = self._session.match
        shared = match if match.header.by_link else match.copy(self._loop.shown)
        side = viewer(match.header, self._session.participation)
        self._share_dialog = ShareDialog(self.app, shared, side=side)
        # Online, friends get their moves without a link.
        self._share_dialog.wishes["replay"] = self._session.participation.online is not None
        self.app.open_dialog(self._share_dialog)
