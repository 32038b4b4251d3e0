"""A board that steps through a game, move by move."""

from app.browser import page
from app.clock import Routine, Runner
from app.drawing.view import View
from app.markup import Child, Markup, h, join
from app.play.history import stepped
from app.play.lineup import Lineup, lineup_of
from app.play.session import Session
from app.play.sides import viewer
from app.saves.notes import follow_notes
from app.saves.participation import Origin
from app.saves.save import Save, read_save
from app.saves.versions import Relation, relation
from app.text import t
from app.ui.component import App
from app.ui.controls import button, icon_button, tool
from app.ui.note_subject import Subject
from app.ui.requests import WriteNotes
from app.views.board.note_strip import NoteStrip, next_noted, seconds_to_read
from app.views.board.screen import BoardScreen
from app.views.sharing.exports import fragment_or_nothing
from app.views.telling import story
from pygame_core import Match, State
from pygame_core.link import replay_fragment, write_fragment

_SECONDS_TO_READ = 0.6


class SteppingScreen(BoardScreen):
    route = "replay"
    """How the address of one of my games begins."""

    def __init__(
        self, app: App, match: Match, session: Session | None = None, first: int = 0
    ) -> None:
        """`session` is given if the game is one of mine. Nothing before `first` is shown."""
        super().__init__(app, match)
        self.session = session
        self.last = len(match.steps)
        self.first = min(first, self.last)
        self._dealt = next((n for n, step in enumerate(match.steps) if step.before.turn), self.last)
        # A finished or annotated game is a story to follow; any other is shared for its position.
        is_played = session is not None and session.participation.origin is not Origin.NOTES
        is_story = match.over or (not is_played and bool(first or match.notes))
        self.position = self._start if is_story else self.last
        self._strip = NoteStrip(
            self.on_next_note, None if app.preferences.embedded else self.on_note
        )
        self.own_seat = viewer(match.header, session.participation if session else None)
        self.allow_turning(match, self.own_seat)
        self._player = Runner(app.clock)
        self._playing = False

    @property
    def lineup(self) -> Lineup:
        return self.session.lineup if self.session else lineup_of(self.match.header)

    @property
    def slot(self) -> str | None:
        return self.session.slot if self.session else None

    @property
    def _start(self) -> int:
        """The deal is skipped, unless the author has something to say of it."""
        return self.first or min([self._dealt, *self.match.notes])

    def address(self) -> str:
        if self.session is None:
            return self.portable_address()
        # With nowhere to save them, the notes survive a reload in the address.
        unsaved = self.session.key in self.app.store.unsaved and self.portable_address()
        return unsaved or f"{self.route}-{self.session.slot}"

    def portable_address(self) -> str:
        return fragment_or_nothing(self.match) and replay_fragment(self.match, self.first)

    def open(self) -> None:
        super().open()
        # Written once, as rewriting a slider would end a drag.
        page.element("panel").insertAdjacentHTML("beforebegin", self._transport())
        self._play_button = page.Region(page.element("autoplay"))
        self._marks = page.Region(page.element("note-marks"))
        self._update_transport()

    def draw_parts(self) -> None:
        super().draw_parts()
        self._strip.draw(self.match.notes, self.position)

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        save = self.session and key == self.session.key and read_save(self.session.slot, new or "")
        if isinstance(save, Save) and (stored := save.open_if_whole()):
            if relation(self.match, stored) is Relation.NEWER:
                for event in stored.events[self.last :]:
                    self.match.play(event)
                self.last = page.element("position").max = len(self.match.steps)
            follow_notes(self.match, stored)
            self.draw_parts()
            self._update_transport()

    def close(self) -> None:
        self._player.stop()
        super().close()

    def view(self) -> View[State]:
        return self.view_at(self.position, self.lineup)

    def bar(self, *own_tools: Child) -> Markup:
        can_take_over = not self.match.copy(self.position).over
        return join(
            tool("menu", t("bar.menu"), self.on_menu),
            h("span.caption", self.title()),
            self.session is not None and tool("back", t("replay.to_game"), self.on_to_game),
            own_tools,
            tool("analyse", t("analysis.open"), self.on_analyse),
            tool("flag", t("replay.take_over"), self.on_take_over, can_take_over),
            tool("share", t("bar.share"), self.on_share),
        )

    def status(self, view: View[State], detail: str = "") -> Markup:
        if view.over:
            headline = story.outcome_headline(self.match, self.lineup)
            verdict = (
                f"{story.verdict(self.match, view.names)} {story.dice_check(self.match)}".strip()
            )
            return h("div.ended", story.status(None, headline, "", verdict), data_result=True)
        headline = t("replay.position", position=self.position, total=self.last)
        return story.status(view.colours[view.state.mover], headline, detail, self._last_event())

    def _last_event(self) -> str:
        position = 0 if self.position == self._dealt < self.last else self.position
        return story.last_event(self.match, position, self.lineup.names)

    def _transport(self) -> Markup:
        slider = h(
            "input",
            type="range",
            id="position",
            name="position",
            min=self.first,
            max=self.last,
            aria_label=t("replay.slider"),
        )
        return h(
            "div",
            icon_button("first", t("replay.first"), self.on_start),
            icon_button("previous", t("replay.previous"), self.on_step, -1),
            h("span", id="autoplay"),
            icon_button("next", t("replay.next"), self.on_step, 1),
            icon_button("last", t("replay.last"), self.on_step, self.last),
            h("div.track", h("span", id="note-marks"), slider),
            id="transport",
        )

    def _update_transport(self) -> None:
        page.element("position").value = self.position
        mode = "pause" if self._playing else "play"
        self._play_button.show(icon_button(mode, t(f"replay.{mode}"), self.on_autoplay))
        span = max(self.last - self.first, 1)
        places = (f"{(noted - self.first) / span:.1%}" for noted in self.match.notes)
        marks = (h("circle", cx=place, cy=4, r=3) for place in places)
        self._marks.show(h("svg", marks, aria_hidden=True))

    def go_to(self, position: int, playing: bool = False) -> None:
        if not playing:
            self._player.stop()
        self.position = min(max(position, self.first), self.last)
        self._playing = playing and self.position < self.last
        self.selection, self.note = (), ""
        self.draw()
        self._update_transport()
        page.announce(f"{self._last_event()} {self.match.notes.get(self.position, '')}".strip())

    def _play_on(self) -> Routine[None]:
        while self._playing:
            pause = _SECONDS_TO_READ / (self.app.preferences.pace or 4)
            reading = seconds_to_read(self.match.notes.get(self.position, ""))
            yield self.animation_seconds + pause + reading
            self.go_to(stepped(self.match, self.position, 1), playing=True)

    def press(self, key: str) -> bool:
        steps = {
            "ArrowLeft": -1,
            "ArrowRight": 1,
            "Home": self._start - self.position,
            "End": self.last,
        }
        if key in steps and not self.view().can_act:
            self.on_step(steps[key])
        elif key == "p":
            self.on_autoplay()
        else:
            return self._strip.press(key) or super().press(key)
        return True

    def shortcuts(self) -> list[tuple[str, str]]:
        keys = {"←": "previous", "→": "next", "Home": "first", "End": "last", "P": "play"}
        own = [(key, t(f"replay.{name}")) for key, name in keys.items()]
        return own + self._strip.shortcuts() + super().shortcuts()

    def on_step(self, count: int) -> None:
        self.go_to(stepped(self.match, self.position, count))

    def on_start(self) -> None:
        self.go_to(self._start)

    def on_field(self, name: str, value: str) -> None:
        if name == "position":
            self.go_to(int(value))

    def on_autoplay(self) -> None:
        if self._playing:
            self.go_to(self.position)
        else:
            again = self.position == self.last
            self.go_to(
                self._start if again else stepped(self.match, self.position, 1), playing=True
            )
            self._player.start(self._play_on())

    def on_next_note(self) -> None:
        self.go_to(next_noted(self.match.notes, self.position))

    def on_note(self) -> None:
        self._write_notes(from_review=False)

    def on_draft_notes(self) -> None:
        self._write_notes(from_review=True)

    def _write_notes(self, from_review: bool) -> None:
        self.go_to(self.position)
        subject = Subject(
            self.match,
            self.position,
            self.lineup.names,
            self.slot,
            "saved" if self.slot else "address",
            self._keep_notes,
            self.go_to,
            self.on_draft_notes,
            self.first,
        )
        self.app.navigator.ask(WriteNotes(subject, from_review), self.app.notices.toast)

    def draft_button(self) -> Child:
        may_write = bool(self.match.steps) and not self.app.preferences.embedded
        return may_write and button(t("notes.draft.button"), self.on_draft_notes)

    def _menu_buttons(self) -> Child:
        return self.draft_button(), super()._menu_buttons()

    def _keep_notes(self, before: Match, after: Match) -> None:
        from app.play.note_saving import keep_notes

        if not keep_notes(self.app.library, self.slot, self.match, before, after):
            self.session = None
        page.set_fragment(self.address())
        self.draw_parts()
        self._update_transport()

    def on_to_game(self) -> None:
        if self.session:
            self.app.navigator.go(f"game-{self.session.slot}")

    def on_analyse(self) -> None:
        subject = self.session.slot if self.session else write_fragment(self.match)
        self.app.navigator.go(f"analyse-at-{self.position}-{subject}")

    def on_menu(self) -> None:
        self.open_menu(None)

    def on_take_over(self) -> None:
        from app.views.board.take_over import TakeOverDialog

        self.go_to(self.position)
        names = self.lineup.names
        self.app.open_dialog(TakeOverDialog(self.app, self.match, self.position, names))

    def on_share(self) -> None:
        from app.views.sharing.dialog import ShareDialog

        self.go_to(self.position)
        self.app.open_dialog(
            ShareDialog(self.app, self.match, self.position, self.first, self.viewer)
        )
