"""The army editor, in which owners of To War! enter their own cards."""

from app.browser import page
from app.games.to_war.armies.draft import (
    BLANK,
    FLAGS,
    NUMBERS,
    ArmyDraft,
    Row,
    draft_of,
    read_draft,
    row_of,
)
from app.games.to_war.own_armies import ARMY_PREFIX, add_army, own_armies, read_army, replace_army
from app.markup import Child, Markup, h
from app.saves.store import PREFIX
from app.saves.trash import Trash
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, button, checkbox, icon_button, labelled, text_field
from app.ui.problems import FormCheck, Problem
from pygame_core.to_war.armies import ARMY_NAMES, ARMY_SIZE, EDITIONS, LATEST_EDITION
from pygame_core.to_war.notation import LONGEST_LABEL

_DRAFT_KEY = PREFIX + "draft.army"


def _total_text(draft: ArmyDraft) -> str:
    return t("armies.total", count=draft.total, size=ARMY_SIZE)


class ArmiesScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._draft = read_draft(app.drafts.get(_DRAFT_KEY))
        self._check = FormCheck(self._problem)
        self._trash = Trash(app.store, app.drafts, ARMY_PREFIX)

    def title(self) -> str:
        return t("armies.title")

    def address(self) -> str:
        return "armies"

    def back(self) -> str:
        return "setup-to-war"

    def body(self) -> Child:
        return self._editor(self._draft) if self._draft else self._list()

    def draw(self) -> None:
        super().draw()
        self._check.update(self.region.node)

    def _list(self) -> Child:
        rows = [
            h(
                "li.army",
                h("bdi", name),
                button(t("armies.edit"), self.on_edit, name, style="small"),
                icon_button("bin", t("armies.delete", name=name), self.on_delete, name),
            )
            for name in own_armies(self.app.store)
        ]
        return [
            h("p", t("armies.introduction")),
            rows and h("ul.games", rows),
            h("h2", t("armies.new")),
            actions(
                [button(t(f"army.{name}"), self.on_copy_army, name) for name in ARMY_NAMES],
                button(t("armies.blank"), self.on_copy_army, ""),
            ),
            self._deleted(),
        ]

    def _deleted(self) -> Child:
        label = t("deleted.put_back")
        rows = [
            h("li.army", h("bdi", name), button(label, self.on_put_back, number, style="small"))
            for number, name, _ in self._trash.contents()
        ]
        heading = h("h2", t("deleted.title")), h("p.quiet", t("deleted.explanation"))
        return rows and [heading, h("ul.games", rows)]

    def _editor(self, draft: ArmyDraft) -> Child:
        rows = draft.rows
        return [
            labelled(t("armies.name"), text_field("army", draft.name, maxlength=LONGEST_LABEL)),
            [self._kind(index, row) for index, row in enumerate(rows)],
            len(rows) < ARMY_SIZE and actions(button(t("armies.add"), self.on_add, style="small")),
            h(
                "footer",
                self._check.place(),
                actions(
                    h("strong", _total_text(draft), id="total", role="status"),
                    button(t("common.cancel"), self.on_cancel),
                    button(t("common.save"), self.on_save, style="primary"),
                ),
            ),
        ]

    def _kind(self, index: int, row: Row) -> Markup:
        name = text_field(f"{index}-name", row["name"], maxlength=LONGEST_LABEL)
        numbers = (
            labelled(
                t(f"armies.{key}"), text_field(f"{index}-{key}", row[key], inputmode="numeric")
            )
            for key in NUMBERS
        )
        flags = (checkbox(f"{index}-{key}", row[key] == "on", t(f"armies.{key}")) for key in FLAGS)
        return h(
            "fieldset.kind.card",
            h("legend.unseen", t("armies.kind", number=index + 1)),
            labelled(t("armies.unit"), name),
            numbers,
            h("div.flags", flags),
            icon_button("bin", t("armies.remove", number=index + 1), self.on_remove, index),
        )

    def _problem(self) -> Problem | None:
        return self._draft.problem(own_armies(self.app.store)) if self._draft else None

    def _keep(self, draft: ArmyDraft | None) -> None:
        self._draft = draft
        if draft:
            self.app.drafts.set(_DRAFT_KEY, draft.text())
        else:
            self.app.drafts.remove(_DRAFT_KEY)

    def _edit(self, draft: ArmyDraft | None) -> None:
        self._keep(draft)
        self.draw()

    def on_copy_army(self, name: str) -> None:
        self._edit(draft_of("", EDITIONS[LATEST_EDITION][name].units if name else [BLANK]))

    def on_edit(self, name: str) -> None:
        if army := own_armies(self.app.store).get(name):
            self._edit(draft_of(name, army.army().units))

    def on_field(self, name: str, value: str) -> None:
        if not (draft := self._draft):
            return
        if name == "army":
            draft = draft._replace(name=value)
        else:
            index, key = name.split("-")
            draft.rows[int(index)][key] = value
            page.element("total").textContent = _total_text(draft)
        self._keep(draft)
        self._check.update(self.region.node)

    def on_add(self) -> None:
        if self._draft:
            self._draft.rows.append(row_of(BLANK))
            self._edit(self._draft)

    def on_remove(self, index: int) -> None:
        if self._draft:
            del self._draft.rows[index]
            self._edit(self._draft)

    def on_cancel(self) -> None:
        self._edit(None)

    def on_save(self) -> None:
        if self._draft and self._check.passes(self.region.node):
            army = self._draft.army()
            replace_army(self.app.store, self._draft.saved_name, army)
            self._edit(None)
            self.app.notices.toast(t("armies.saved", name=army.name))

    def on_delete(self, name: str) -> None:
        self._trash.delete(name)
        self.draw()
        if deleted := self._trash.contents():
            undo = button(t("bar.undo"), self.on_put_back, deleted[0].number, style="small")
            self.app.notices.toast(t("deleted.notice", name=deleted[0].name), undo)

    def on_put_back(self, number: str) -> None:
        deleted = self._trash.take(number)
        if army := read_army(deleted.text if deleted else None):
            add_army(self.app.store, army)
        self.app.notices.hide_toast()
        self.draw()
