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
from app.play.starting.new_games import new_id
from app.saves.store import PREFIX
from app.saves.trash import Deleted
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, button, checkbox, icon_button, labelled, text_field
from app.ui.deletions import Deletions
from app.ui.problems import FormCheck, Problem
from pygame_core.to_war.armies import ARMY_NAMES, ARMY_SIZE, EDITIONS, LATEST_EDITION
from pygame_core.to_war.notation import LONGEST_LABEL

_DRAFT_PREFIX = PREFIX + "draft.army"
_OPEN_DRAFT = PREFIX + "open-army"
"""Holds the key of the draft that this tab is editing. Each has its own, as tabs do."""


def _total_text(draft: ArmyDraft) -> str:
    return t("armies.total", count=draft.total, size=ARMY_SIZE)


class ArmiesScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._key = app.drafts.get(_OPEN_DRAFT) or _DRAFT_PREFIX
        self._draft = read_draft(app.drafts.get(self._key))
        self._discarded: ArmyDraft | None = None
        self._check = FormCheck(self._problem)
        self._deletions = Deletions(app, ARMY_PREFIX, lambda deleted: deleted.name, self._put_back)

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
            self._unfinished(),
            h("h2", t("armies.new")),
            actions(
                [button(t(f"army.{name}"), self.on_copy_army, name) for name in ARMY_NAMES],
                button(t("armies.blank"), self.on_copy_army, ""),
            ),
            self._deletions.section(),
        ]

    def _unfinished(self) -> Child:
        """Left in tabs that were closed, or that are still open."""
        drafts = {
            key: read_draft(text) for key, text in self.app.drafts.items(_DRAFT_PREFIX).items()
        }
        rows = [
            h(
                "li.army",
                h("bdi", draft.name or t("armies.new")),
                button(t("armies.edit"), self.on_go_on, key, style="small"),
            )
            for key, draft in drafts.items()
            if draft
        ]
        return rows and [h("h2", t("armies.unfinished")), h("ul.games", rows)]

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
            self.app.drafts.set(self._key, draft.text())
        else:
            self.app.drafts.remove(self._key)

    def _edit(self, draft: ArmyDraft | None) -> None:
        self._keep(draft)
        self.draw()

    def _begin(self, draft: ArmyDraft | None, key: str = "") -> None:
        self.app.notices.hide_toast()
        self._key = key or f"{_DRAFT_PREFIX}.{new_id()}"
        self.app.drafts.set(_OPEN_DRAFT, self._key)
        self._edit(draft)

    def _discard(self, left: ArmyDraft | None, said: str) -> None:
        self._discarded = self._draft
        self._edit(left)
        self.app.notices.toast(said, button(t("bar.undo"), self.on_undo, style="small"))

    def on_undo(self) -> None:
        self.app.notices.hide_toast()
        self._edit(self._discarded or self._draft)

    def on_go_on(self, key: str) -> None:
        self._begin(read_draft(self.app.drafts.get(key)), key)

    def on_copy_army(self, name: str) -> None:
        self._begin(draft_of("", EDITIONS[LATEST_EDITION][name].units if name else [BLANK]))

    def on_edit(self, name: str) -> None:
        if army := own_armies(self.app.store).get(name):
            self._begin(draft_of(name, army.army().units)._replace(saved_cards=army.cards))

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
            rows = self._draft.rows
            left = self._draft._replace(rows=rows[:index] + rows[index + 1 :])
            self._discard(left, t("armies.removed", number=index + 1))

    def on_cancel(self) -> None:
        self._discard(None, t("armies.discarded"))

    def on_save(self) -> None:
        if self._draft and self._check.passes(self.region.node):
            draft, army = self._draft, self._draft.army()
            name = replace_army(self.app.store, draft.saved_name, army, draft.saved_cards)
            self._edit(None)
            self.app.notices.toast(
                t("armies.saved" if name == army.name else "armies.beside", name=name)
            )

    def on_delete(self, name: str) -> None:
        self._deletions.delete(name)
        self.draw()

    def _put_back(self, deleted: Deleted) -> None:
        if army := read_army(deleted.text):
            add_army(self.app.store, army)
        self.draw()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        if not self._draft:
            self.draw()
