"""Deleting from a list: Undo at once, and a list from which anything deleted is put back."""

from collections.abc import Callable

from app.markup import Child, h
from app.saves.trash import Deleted, Trash
from app.text import t
from app.ui.component import App
from app.ui.controls import button


class Deletions:
    def __init__(
        self,
        app: App,
        prefix: str,
        describe: Callable[[Deleted], str],
        put_back: Callable[[Deleted], None],
    ) -> None:
        """`put_back` stores the thing again, minding that its name may be taken, and redraws."""
        self._notices, self._describe, self._put_back = app.notices, describe, put_back
        self._prefix, self._trash = prefix, Trash(app.store, app.drafts, prefix)

    def delete(self, name: str) -> None:
        """`name` is the key without its prefix."""
        self._trash.delete(name)
        self._offer_undo()

    def _offer_undo(self) -> None:
        for latest in self._trash.contents()[:1]:
            undo = button(
                t("bar.undo"), self.on_put_back, self._prefix, latest.number, style="small"
            )
            self._notices.toast(t("deleted.notice", name=self._describe(latest)), undo)

    def rows(self) -> list[Child]:
        return [self._row(deleted) for deleted in self._trash.contents()]

    def section(self, *more_rows: Child) -> Child:
        rows = [*self.rows(), *more_rows]
        return rows and [
            h("h2", t("deleted.title")),
            h("p.quiet", t("deleted.explanation")),
            h("ul.games", rows),
        ]

    def _row(self, deleted: Deleted) -> Child:
        put_back = button(
            t("deleted.put_back"), self.on_put_back, self._prefix, deleted.number, style="small"
        )
        return h("li.broken", h("p", h("bdi", self._describe(deleted))), put_back)

    def on_put_back(self, prefix: str, number: str) -> None:
        """The prefix tells its buttons from those of another list on the page."""
        self._notices.hide_toast()
        if deleted := self._trash.take(number):
            self._put_back(deleted)
