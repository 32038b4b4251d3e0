"""The saved analyses, in My games."""

from app.browser.device import written_date
from app.features.analysis.stored import (
    ANALYSES,
    ANALYSIS_PREFIX,
    StoredAnalysis,
    read_analysis,
    stored_analyses,
)
from app.markup import Child, h
from app.saves.trash import Deleted
from app.text import t
from app.ui.component import App
from app.ui.controls import icon_button
from app.ui.deletions import Deletions
from app.ui.glyphs import glyph
from pygame_core import GAMES


def _describe(deleted: Deleted) -> str:
    analysis = read_analysis(deleted.text)
    return t("analyses.one", name=analysis.name) if analysis else t("deleted.unreadable")


class AnalysisList:
    def __init__(self, app: App) -> None:
        self._app = app
        self._deletions = Deletions(app, ANALYSIS_PREFIX, _describe, self._put_back)

    def section(self) -> Child:
        rows = [self._row(*item) for item in stored_analyses(self._app.store).items()]
        return rows and [h("h2", t("analyses.title")), h("ul.games", rows)]

    def deleted_rows(self) -> list[Child]:
        return self._deletions.rows()

    def _row(self, name: str, analysis: StoredAnalysis) -> Child:
        details = h("small", GAMES[analysis.game].title, " · ", written_date(analysis.updated))
        about = h("span.about", h("bdi", analysis.name), details)
        label = t("analyses.delete", name=analysis.name)
        link = h("a", glyph("analyse"), about, href=f"#analyse-kept-{name}")
        return h("li", link, icon_button("bin", label, self.on_delete, name))

    def on_delete(self, name: str) -> None:
        self._deletions.delete(name)
        self._app.redraw()

    def _put_back(self, deleted: Deleted) -> None:
        store, key = self._app.store, ANALYSIS_PREFIX + deleted.name
        store.set(key, ANALYSES.merge(store.get(key), deleted.text) or deleted.text)
        self._app.redraw()
