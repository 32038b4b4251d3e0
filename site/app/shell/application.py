"""The running program: the open screen and dialog, and what they share."""

from collections.abc import Sequence

from app import text
from app.browser import boot, history, page
from app.browser.disk import ask_to_persist, open_disk
from app.browser.review_cache import ReviewCache
from app.browser.tasks import PageClock, Tasks
from app.clock import Clock
from app.play.help.reviews import Reviews
from app.play.minds import Minds
from app.saves.drafts import DraftDisk
from app.saves.library import GAME_PREFIX, Library
from app.saves.progress_logs import PROGRESS_PREFIX, merge_unsaved
from app.saves.save import Save
from app.saves.settings import SETTINGS_KEY, Settings
from app.saves.store import PREFIX, Store
from app.shell.router import Router
from app.shell.routes import FEATURES
from app.text import t
from app.ui.component import Dialog, Screen
from app.ui.controls import button
from app.ui.hooks import Hooks
from app.ui.loader import Loader
from app.ui.navigator import Navigator
from app.ui.notices import Notices
from app.ui.preferences import Preferences
from app.ui.storage_notices import StorageNotices
from pygame_core import Match
from pygame_core.review import Review


class Application:
    def __init__(self) -> None:
        text.use(boot.strings())
        self._tasks = Tasks(self.report)
        self.clock: Clock = PageClock(self.report)
        self.notices = Notices(self.clock)
        self._storage_notices = StorageNotices(self, self.on_export_unsaved)
        self.store = Store(open_disk("localStorage"), self._storage_notices.update)
        self.drafts = Store(DraftDisk(open_disk("sessionStorage"), open_disk("localStorage")))
        self.library = Library(self.store)
        self.settings = Settings(self.store)
        self.preferences = Preferences(self.settings)
        self.minds = Minds(self.clock, boot.fetch_data)
        cache = None if self.preferences.embedded else ReviewCache(self.report)
        self.reviews = Reviews(self.minds, self.library, self._game_reviewed, cache)
        self.loader = Loader(self.report)
        self.screen: Screen | None = None
        self.dialog: Dialog | None = None
        present = [feature(self) for feature in FEATURES]
        self.features: Sequence[Hooks] = present
        self.router = Router(self, present, self._storage_notices.watch)
        self.navigator: Navigator = self.router
        self._asked_to_persist = False
        self._title_mark = ""

    def show(self, screen: Screen) -> None:
        is_first = self.screen is None
        self.close_dialog()
        if self.screen:
            self.screen.close()
        self.screen = screen
        self.notices.hide_toast()
        self.notices.remove("link")
        page.mark("layout", screen.layout)
        page.element("screen").innerHTML = page.element("announcer").innerHTML = ""
        page.set_fragment(screen.address())
        screen.open()
        self._name_page()
        self.offer_update()
        self._storage_notices.update()
        self.loader.stop_waiting()
        for feature in self.features:
            feature.screen_changed()
        if not is_first:
            page.scroll_to_top()
            page.focus(page.find("#front h1" if screen.layout == "front" else "#screen h1"))

    def let_back_return(self) -> None:
        # A frame shares its history with the page around it.
        if self.screen and page.fragment() == self.screen.address() and not page.is_framed():
            history.push(self.screen.address())

    def let_back_close(self) -> None:
        if self.screen and not page.is_framed():
            history.have_layers(bool(self.dialog) + self.screen.has_layer)

    def open_dialog(self, dialog: Dialog) -> None:
        replaced = self.dialog
        self.dialog = dialog
        if replaced:
            replaced.close()
        self.let_back_close()
        dialog.open()
        if replaced:
            page.focus(dialog.node.querySelector("[autofocus]") or dialog.node.querySelector("h2"))

    def close_dialog(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog:
            node = page.element("dialog")
            node.close()
            node.innerHTML = ""
            dialog.close()

    def redraw(self) -> None:
        for component in (self.screen, self.dialog):
            if component:
                component.draw()
        self._name_page()

    def _name_page(self) -> None:
        title = self.screen.title() if self.screen else ""
        page.set_title(" · ".join(filter(None, (self._title_mark, title, "War Table"))))

    def mark_title(self, mark: str) -> None:
        if mark != self._title_mark:
            self._title_mark = mark
            self._name_page()

    def stored_elsewhere(self, key: str | None, old: str | None, new: str | None) -> None:
        """Another tab has changed the storage. Without a key, it has cleared it."""
        if key in (None, SETTINGS_KEY):
            self.settings.reload()
        if key and new and key.startswith(GAME_PREFIX) and key in self.store.unsaved:
            self._merge_unsaved(key)
        if key and key.startswith(PROGRESS_PREFIX) and key in self.store.unsaved:
            merge_unsaved(self.store, key)
        elif key and new and key in self.store.unsaved:
            for kind in (kind for each in self.features for kind in each.stored_kinds()):
                if key.startswith(kind.prefix) and (
                    both := kind.merge(self.store.unsaved[key], new)
                ):
                    self.store.set(key, both)
        if self.screen and (key is None or key.startswith(PREFIX)):
            self.screen.stored_elsewhere(key or PREFIX, old, new)
        for feature in self.features:
            feature.stored_elsewhere(key or PREFIX, is_new=old is None)
        if new is None:
            self.store.retry()
        self._storage_notices.update(elsewhere=True)

    def _merge_unsaved(self, key: str) -> None:
        """What this tab could not store must not later overwrite what another tab could."""
        from app.saves.merging import put_back

        waiting, playing = self.store.unsaved.pop(key), self._storage_notices.playing
        if not (playing and playing.key == key):
            put_back(self.library, key.removeprefix(GAME_PREFIX), waiting)

    def _game_reviewed(self, save: Save, match: Match, review: Review) -> None:
        for feature in self.features:
            feature.game_reviewed(save, match, review)

    def keep_storage(self) -> None:
        if not self._asked_to_persist and not page.is_framed():
            self._asked_to_persist = True
            self._tasks.start(ask_to_persist())

    def on_export_unsaved(self) -> None:
        from app.saves.backup import needs_backup
        from app.views.sharing.exports import download_backup

        kinds = [kind for feature in self.features for kind in feature.stored_kinds()]
        if self.screen and self.screen.match and not needs_backup(self.store.unsaved, kinds):
            self.navigator.share(self.screen.match)
        else:
            download_backup(self.store)

    def offer_update(self) -> None:
        """Never over a board: there it waits in the menu."""
        if boot.update_is_ready() and self.screen and self.screen.layout != "board":
            action = button(t("notice.update_now"), boot.apply_update, style="small")
            self.notices.banner("update", t("notice.update"), action)
        else:
            self.notices.remove("update")

    def report(self, error: BaseException) -> None:
        from app.screens.crash import CrashDialog

        if not isinstance(self.dialog, CrashDialog):
            self.open_dialog(CrashDialog(self, error))
