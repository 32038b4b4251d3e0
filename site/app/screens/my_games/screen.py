"""My games: resume, replay, rename, delete, import and back up."""

from contextlib import suppress
from functools import partial

from app import text
from app.browser import boot, device
from app.browser.page import Element
from app.games import own_kinds
from app.markup import Child, Markup, h
from app.play.session import Session
from app.play.standings.results import keeps_friends_waiting
from app.play.today import first_attempt
from app.saves import backup
from app.saves.library import GAME_PREFIX, Listing
from app.saves.merging import put_back
from app.saves.save import RawSave, Save, read_save
from app.saves.trash import Deleted
from app.text import explain, plural, t
from app.ui.component import App, Page
from app.ui.controls import actions, button, icon_button, problem, segments
from app.ui.deletions import Deletions
from app.views.game_rows import draw_soon, due_first, game_name, game_row, waiting_rows
from app.views.sharing.exports import download_backup
from pygame_core import Refusal, read_game

_PAGE = 30


def _describe(deleted: Deleted) -> str:
    save = read_save(deleted.name, deleted.text)
    if not isinstance(save, Save):
        return t("deleted.unreadable")
    return f"{game_name(save)} ({'–'.join(map(str, save.scores))})"


class GamesScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._filter = "all"
        self._limit = _PAGE
        self._problems: list[str] = []
        self._listing = Listing(app.store)
        self._deletions = Deletions(app, GAME_PREFIX, _describe, self._put_back)
        self._more = [more for feature in app.features if (more := feature.saved_things())]

    def title(self) -> str:
        return t("front.games")

    def address(self) -> str:
        return "games"

    def reload(self) -> None:
        self._listing.reload()
        self.draw()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        self._listing.note(key, new)
        draw_soon(self)

    def body(self) -> Child:
        filters = {name: t(f"games.{name}") for name in ("all", "running", "finished")}
        wanted = {"all": (False, True), "running": (False,), "finished": (True,)}[self._filter]
        everything, unreadable = self._listing.saves(), self._listing.unreadable()
        saves = due_first(save for save in everything if save.over in wanted)
        tables = waiting_rows(self.app) if False in wanted else []
        chooser = h("input.unseen", type="file", id="import")
        hidden = len(saves) - self._limit
        return [
            actions(
                h("label.button.small", t("games.import"), chooser),
                button(t("front.paste"), self.app.navigator.open_address, "paste", style="small"),
                button(t("games.back_up"), self.on_back_up, style="small"),
            ),
            bool(boot.relays()) and h("p.quiet", t("games.keys")),
            map(problem, self._problems),
            bool(everything) and segments(t("games.show"), "filter", filters, self._filter),
            h("ul.games", tables, map(self._row, saves[: self._limit]))
            if saves or tables
            else h("p.empty", t("games.none")),
            hidden > 0 and actions(button(plural("games.more", hidden), self.on_more)),
            [more.section() for more in self._more],
            bool(unreadable) and h("h2", t("games.unreadable")),
            bool(unreadable) and h("ul.games", map(self._unreadable_row, unreadable)),
            self._deletions.section(*(row for more in self._more for row in more.deleted_rows())),
            h("p.quiet", t("games.storage")),
        ]

    def _row(self, save: Save) -> Markup:
        label = t("games.options", name=game_name(save))
        return game_row(self.app, save, icon_button("more", label, self.on_options, save.slot))

    def _unreadable_row(self, entry: RawSave) -> Markup:
        return h(
            "li.broken",
            h("p", t("games.newer" if entry.newer else "games.damaged")),
            button(t("notice.export"), self.on_export_raw, entry.slot, style="small"),
            icon_button("bin", t("games.delete"), self.on_delete, entry.slot),
        )

    def on_field(self, name: str, value: str) -> None:
        self._filter, self._limit = value, _PAGE
        self.draw()

    def on_more(self) -> None:
        self._limit += _PAGE
        self.draw()

    def on_options(self, slot: str) -> None:
        from app.screens.my_games.options_dialog import SavedGameDialog

        if isinstance(save := self.app.library.get(slot), Save):
            self.app.open_dialog(SavedGameDialog(self.app, save, self.reload, self.on_delete))

    def on_export_raw(self, slot: str) -> None:
        device.download(f"war-table-save-{slot}.json", self.app.library.text(slot) or "")

    def on_delete(self, slot: str) -> None:
        from app.screens.my_games.resign_first_dialog import ResignFirstDialog

        save = self.app.library.get(slot)
        if isinstance(save, Save) and keeps_friends_waiting(save):
            ways = partial(self._resign, slot), partial(self._delete, slot)
            self.app.open_dialog(ResignFirstDialog(self.app, *ways))
        else:
            self._delete(slot)

    def _resign(self, slot: str) -> None:
        """And on to the board, where the link is that tells the others."""
        save = self.app.library.get(slot)
        with suppress(Refusal):
            if isinstance(save, Save):
                session = Session.resume(self.app.library, save)
                for seat in sorted(session.may_resign):
                    session.resign(seat)
        self.app.navigator.go(f"game-{slot}")

    def _delete(self, slot: str) -> None:
        save = self.app.library.get(slot)
        if isinstance(save, Save) and save.daily:
            # The day must not look unseen.
            first_attempt(self.app.library, save.game, save.daily)
        self.app.close_dialog()
        self._deletions.delete(slot)
        self.reload()

    def _put_back(self, deleted: Deleted) -> None:
        put_back(self.app.library, deleted.name, deleted.text)
        self.reload()

    def on_back_up(self) -> None:
        download_backup(self.app.store)

    def on_files(self, field: Element) -> None:
        self.tasks.start(self._import_all(field))

    async def _import_all(self, field: Element) -> None:
        self._problems = []
        for name, data in await device.chosen_files(field, backup.LARGEST_BACKUP):
            try:
                await self._import(name, data)
            except Refusal as refusal:
                self._problems.append(f"{name}: {explain(refusal)}")
            except backup.BackupError as error:
                self._problems.append(f"{name}: {t(f'backup.{error.code}')}")
        if self.app.screen is self:
            self.reload()

    async def _import(self, name: str, data: bytes) -> None:
        if not backup.looks_like_backup(data):
            self.app.navigator.import_game(read_game(data))
            return
        features = self.app.features
        kinds = [*own_kinds(), *(kind for feature in features for kind in feature.stored_kinds())]
        counts = backup.restore(self.app.library, data, kinds)
        for feature in features:
            feature.look_at_storage()
        told = ["added", *(kind for kind, count in counts.items() if count and kind != "added")]
        report = " ".join(t(f"restored.{kind}", count=counts[kind]) for kind in told)
        if counts["no_room"] or counts["refused"]:
            self._problems.append(f"{name}: {report}")
        else:
            self.app.notices.toast(report)
        if counts["settings"]:
            await self._apply_settings()

    async def _apply_settings(self) -> None:
        app = self.app
        app.settings.reload()
        app.preferences.theme = app.settings["theme"]
        app.preferences.apply_theme()
        if app.settings["language"] in boot.languages():
            # Without a connection, the language changes at the next start.
            with suppress(boot.Unavailable):
                await boot.set_language(app.settings["language"])
                text.use(boot.strings())
        app.redraw()
