"""The frame that every screen with a board shares: bar, status line, stage, panel and side."""

from app.browser import device, page
from app.browser.canvas import sound
from app.browser.canvas.stage import Stage
from app.browser.page import Region
from app.drawing.view import Handlers, Selection, View, view_of
from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.lineup import Lineup
from app.play.session import Session
from app.saves.store import PREFIX, fingerprint
from app.text import t
from app.ui.component import App, Screen
from app.ui.controls import button
from app.ui.message_dialog import LiveDialog, MessageDialog
from app.views.sharing.exports import fragment_or_nothing
from app.views.telling.battle import battle_title
from pygame_core import Match, State

PARTS = ("bar", "status", "note", "top", "legend", "panel", "side", "overlay")
_TURNED_KEY = PREFIX + "turned"


class BoardScreen(Screen):
    layout = "board"
    style = ""
    match: Match

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.board = board_for(match.game.name)
        self.selection: Selection = ()
        self.note = ""
        """A passing remark, shown under whose turn it is, until something happens."""
        self.animation_seconds = 0.0
        self.viewer: int | None = None
        """Whose side is nearest, on a screen that lets the player turn the board round."""

    def allow_turning(self, game: Match, usual: int) -> None:
        """A game that this tab has turned round stays so, from one of its screens to the next."""
        self._turnable = fingerprint(f"{usual} {game.header.options} {game.events}")
        turned = self.app.drafts.get(_TURNED_KEY)
        seats = range(game.state.players)
        self.viewer = next((seat for seat in seats if turned == f"{self._turnable} {seat}"), usual)

    def title(self) -> str:
        usual = " · ".join(filter(None, (self.match.game.title, battle_title(self.match))))
        return self.match.header.title or usual

    def view(self) -> View[State]:
        raise NotImplementedError

    def parts(self, view: View[State]) -> dict[str, Child]:
        """The contents of those `PARTS` that this screen uses."""
        raise NotImplementedError

    def side_label(self) -> str:
        return t("log.title")

    def choose(self, event: str) -> None:
        """The player has made a choice on the board."""

    def idle_tap(self) -> None:
        """The board was tapped while there was nothing to choose."""

    def open(self) -> None:
        page.element("screen").innerHTML = self._frame()
        self._regions = {name: Region(page.element(name)) for name in PARTS}
        # The stage takes the room that is left, so the rest comes first.
        self.draw_parts()
        handlers = Handlers(self.choose, self._select, self.remark, self.idle_tap)
        self.stage = Stage(
            page.element("stage"), self.board, handlers, self.app.clock, self.app.report
        )
        self.draw()

    def close(self) -> None:
        super().close()
        if hasattr(self, "stage"):
            self.stage.close()

    def _frame(self) -> Markup:
        return h(
            f"div.board-screen.{self.style or 'plain'}",
            h("h1.unseen", self.title()),
            h("nav", id="bar", aria_label=t("table.tools")),
            h("div.news", h("div", id="note"), h("div", id="status")),
            h("div.top", h("div", id="top"), h("div", id="legend")),
            h("div.felt", h("div", id="stage"), h("div", id="overlay")),
            h("div", id="panel"),
            h("div", id="side", tabindex=0, role="region", aria_label=self.side_label()),
            data_board=self.match.game.name,
        )

    def draw(self) -> None:
        self.draw_stage()
        self.draw_parts()

    def motion_speed(self) -> float:
        return self.app.preferences.motion

    def draw_stage(self) -> None:
        sound.mute(self.app.settings["sound"] == "off")
        self.animation_seconds = self.stage.show(self.view(), self.motion_speed())

    def draw_parts(self) -> None:
        parts = {"note": self.note and h("p", self.note), **self.parts(self.view())}
        for name, region in self._regions.items():
            region.show(join(parts.get(name)))
        if isinstance(self.app.dialog, LiveDialog):
            self.app.dialog.draw()

    def view_at(self, position: int, lineup: Lineup) -> View[State]:
        view = view_of(self.match, lineup.names, lineup.colours, position)
        return view._replace(selection=self.selection, viewer=self.viewer or 0)

    def remark(self, text: str) -> None:
        self.note = text
        page.announce(text)
        self.draw_parts()

    def _select(self, selection: Selection) -> None:
        self.selection = selection
        self.note = ""
        self.draw()

    def press(self, key: str) -> bool:
        if key == "?":
            self.on_keys()
        elif key == "b":
            self.on_describe()
        elif key == "f" and self._can_turn:
            self.on_turn_round()
        else:
            return self.stage.press(key)
        return True

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            *self.board.shortcuts(self.view()),
            *[("F", t("analysis.turn_round"))] * self._can_turn,
            ("B", t("menu.describe")),
            ("?", t("menu.keys")),
        ]

    def open_menu(self, session: Session | None) -> None:
        from app.views.board.menu import MenuDialog

        own, address = self._menu_buttons, self.portable_address
        self.app.open_dialog(MenuDialog(self.app, self.match, session, own, address))

    def portable_address(self) -> str:
        """Opens the same where nothing is stored, as outside a frame."""
        return fragment_or_nothing(self.match)

    def _menu_buttons(self) -> Child:
        screen = t("menu.leave_full_screen" if device.fills_screen() else "menu.full_screen")
        return [
            self._can_turn and button(t("analysis.turn_round"), self.on_turn_round),
            device.can_fill_screen() and button(screen, self.on_full_screen),
            button(t("menu.rules"), self.on_rules),
            self.match.header.by_link and button(t("menu.link_help"), self.on_link_help),
            button(t("menu.describe"), self.on_describe),
            not device.is_touch_only() and button(t("menu.keys"), self.on_keys),
        ]

    @property
    def _can_turn(self) -> bool:
        return self.viewer is not None and self.board.has_sides

    def on_turn_round(self) -> None:
        self.app.close_dialog()
        self.viewer = ((self.viewer or 0) + 1) % self.match.state.players
        self.app.drafts.set(_TURNED_KEY, f"{self._turnable} {self.viewer}")
        self.draw()
        page.announce(t("analysis.turned", name=self.view().names[self.viewer]))

    def on_full_screen(self) -> None:
        self.app.close_dialog()
        device.toggle_full_screen()

    def on_link_help(self) -> None:
        texts = t("send.introduction"), t("send.honour"), t("paste.own_storage")
        paragraphs = (h("p", text) for text in texts)
        self.app.open_dialog(MessageDialog(self.app, t("menu.link_help"), paragraphs))

    def on_keys(self) -> None:
        rows = (h("div", h("dt", h("kbd", key)), h("dd", use)) for key, use in self.shortcuts())
        self.app.open_dialog(MessageDialog(self.app, t("menu.keys"), h("dl.keys", rows)))

    def on_describe(self) -> None:
        def lines() -> Markup:
            return h("ul.plain", (h("li", line) for line in self.board.describe(self.view())))

        self.app.open_dialog(LiveDialog(self.app, t("menu.describe"), lines))

    def on_rules(self) -> None:
        from app.views.board.rules_dialog import RulesDialog

        self.app.open_dialog(RulesDialog(self.app, self.match.game))
