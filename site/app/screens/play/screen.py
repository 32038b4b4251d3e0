"""Shows a session's turn loop and coach, and hands them what the player does."""

from collections.abc import Callable
from functools import partial

from app.browser import boot, page
from app.browser.wake_lock import WakeLock
from app.clock import Routine, Runner
from app.drawing.view import View
from app.markup import Child, Markup, h, join
from app.play.help.coach import Coach
from app.play.help.tips import GOAL, Tips
from app.play.session import Session
from app.play.sides import viewer
from app.play.turn_loop import Steps, TurnLoop
from app.screens.play import parts
from app.screens.play.ending import Ending
from app.screens.play.moments import Moments
from app.screens.play.sending import Sending
from app.text import t
from app.ui.component import App
from app.ui.controls import button, tool
from app.ui.message_dialog import LiveDialog
from app.ui.requests import CompareMoves
from app.views.board.screen import BoardScreen
from app.views.coaching.advice import best_move_text, hint_note, overruled_note
from app.views.sharing.exports import fragment_or_nothing
from app.views.telling.log import Log
from app.views.telling.story import narrate
from pygame_core import State
from pygame_core.match import Chance
from pygame_core.mind import Assessment

_AFTER_THE_FIRST_FRAME = 0.03
_UNTIL_DICE_LAND = 0.6


class PlayScreen(BoardScreen):
    style = "playing"

    def __init__(self, app: App, session: Session, seen: int | None = None) -> None:
        super().__init__(app, session.match)
        self._session = session
        self._loop = TurnLoop(session, app.clock, app.minds, self.board.beats, self, seen)
        self._coach = Coach(
            session, self._loop, app.clock, app.minds, app.settings, self, self.board.has_odds
        )
        self._tips = Tips(session, app.library, app.settings, self.board.tips)
        self._real = self.match.chance is Chance.REAL
        self._missed_from = seen
        """Until the player moves: where the events begin that came with a link."""
        self._finishing: int | None = None
        """The bot or friend whose turn has ended, while its last motion lasts."""
        self._reviewing_ahead = Runner(app.clock)
        self._log = Log(self.match, narrate)
        self._sending = Sending(app, session, self._loop)
        self._ending = Ending(app, session, self.draw_parts, self._sending.on_send)
        self._moments, self._wake_lock = Moments(app, session), WakeLock(app.report)
        self._adopt_throws()
        self._ending.is_shown = bool(session.winners) and not self._loop.is_behind

    @property
    def pace(self) -> float:
        return self.app.preferences.pace

    @property
    def is_live(self) -> bool:
        """Whether play goes on while nobody touches this screen."""
        return self._real

    def motion_speed(self) -> float:
        return super().motion_speed() * self._loop.haste

    def _adopt_throws(self) -> None:
        """Only with a new position, since that is when the turn loop looks at what is due."""
        board, throws = self.board, self.app.settings["throws"]
        self._throws = "" if self._real else throws
        self._session.throws_by_hand = lambda state: board.throws_by_hand(state, throws)

    def address(self) -> str:
        # With nowhere to save it, the game lives in the address and survives a reload there.
        unsaved = self._session.key in self.app.store.unsaved
        return (unsaved and fragment_or_nothing(self.match)) or f"game-{self._session.slot}"

    def open(self) -> None:
        super().open()
        self.stage.keep_pictures(self._session, self.app.library)
        self._session.on_saved = self._saved
        self._loop.start()

    def close(self) -> None:
        self._session.on_saved = lambda split: None
        self._loop.stop()
        self._reviewing_ahead.stop()
        self._coach.reset()
        self._ending.close()
        self._sending.close()
        self._moments.close()
        self._wake_lock.hold(False)
        super().close()

    def view(self) -> View[State]:
        coach = self._coach
        view = self.view_at(self._loop.shown, self._session.lineup)
        return view._replace(
            viewer=viewer(self.match.header, self._session.participation),
            can_act=self._loop.awaits_choice and not coach.is_checking,
            real_dice=self._real,
            throws=self._throws if view.state.mover in self._session.here else "",
            show_odds=coach.is_on("odds"),
            hint=coach.hint.best if coach.hint else None,
        )

    def parts(self, view: View[State]) -> dict[str, Child]:
        session, loop, missed_from = self._session, self._loop, self._missed_from
        catching_up = missed_from is not None and loop.is_behind
        go_on = self._may_go_without and button(
            t("status.go_without"), self.on_go_without, style="small", id="go-without"
        )
        return {
            "bar": self._bar(),
            "status": parts.status(session, loop, view, catching_up, self._sending.on_send, go_on)
            if self._finishing is None or catching_up
            else parts.finishing(session, loop, view, self._finishing),
            "note": h("p", self.note) if self.note else self._advice_note(),
            "panel": parts.absent(view)
            if missed_from is None or catching_up
            else parts.since_last_turn(session, missed_from) or parts.absent(view),
            "side": self._log.beside_the_board(loop.shown, session.lineup),
            "overlay": self._ending.markup()
            if self._ending.is_shown
            else not self._real and bool(self.pace) and parts.hand_over(session, view),
        }

    def _bar(self) -> Markup:
        return join(
            tool("menu", t("bar.menu"), self.on_menu),
            h("span.caption", self.title()),
            tool("undo", t("bar.undo"), self.on_undo, self._session.undo_position() is not None),
            self._session.may_have_help and self._help_tool(),
            tool("log", t("bar.log"), self.on_log),
            tool("share", t("bar.share"), self._sending.on_share),
        )

    def _help_tool(self) -> Markup:
        """Once Hint has given its move, or while there is none to give, it leads to the aids."""
        coach = self._coach
        is_given = coach.is_on("hint") or coach.hint is not None
        state = "on" if any(map(coach.is_on, self._aids)) else "off"
        if is_given:
            return tool("hint", t("bar.more_help"), self.on_aids, data_help=state)
        action = self.on_hint if self._real or coach.has_decision else self.on_aids
        return tool("hint", t("bar.hint"), action, data_help=state)

    @property
    def _aids(self) -> list[str]:
        return [*["hint"] * self._real, *["odds"] * self.board.has_odds, "tutor"]

    def on_aids(self) -> None:
        from app.screens.play.aids_dialog import AidsDialog

        self.app.open_dialog(AidsDialog(self.app, self._coach, self._aids, self._switch))

    def _switch(self, aid: str) -> None:
        self._coach.toggle(aid)
        self.draw()

    @property
    def _may_go_without(self) -> bool:
        return self._loop.waits_for_data and self.app.minds.may_go_without(self._session.match)

    def on_go_without(self) -> None:
        self.app.minds.go_without(self._session.match)

    def _advice(self) -> str:
        coach = self._coach
        if self._may_go_without:
            return t("status.master_waits")
        if coach.waits_for_data or self._loop.waits_for_data:
            return t("status.waiting_for_data")
        if coach.hint:
            return best_move_text(self.match, self.match.state, coach.hint)
        return t("coach.thinking") if coach.is_thinking else ""

    def _advice_note(self) -> Child:
        coach, words = self._coach, self._advice()
        if coach.hint and not self._loop.waits_for_data:
            return hint_note(self.match, coach.hint, self.on_why)
        if coach.overruled and not words:
            return overruled_note(self.match, coach.overruled, self.on_why)
        return h("p.advice", words) if words else self._tip_note()

    def _tip_note(self) -> Child:
        if self._tips.shown == GOAL:
            return parts.goal(self.match.game.name)
        return (words := self._tips.words()) and h("p", words)

    def draw_parts(self) -> None:
        super().draw_parts()
        self._ending.draw()
        self._wake_lock.hold(self.is_live and not self._session.winners)

    def draw(self) -> None:
        """The words round the board do not hold up the start of a motion."""
        self.draw_stage()
        if self.selection:
            self._moments.clear()
        if self.animation_seconds:
            self.runner.start(self._draw_parts_soon())
        else:
            self._finishing = None
            self.draw_parts()

    def _draw_parts_soon(self, seconds: float = _AFTER_THE_FIRST_FRAME) -> Routine[None]:
        yield seconds
        self.draw_parts()
        if self._finishing is not None:
            yield self.animation_seconds - seconds
            self._finishing = None
            self.draw_parts()

    def choose(self, event: str) -> None:
        self._missed_from = None
        self._moments.clear()
        self._coach.choose(event)
        self.app.keep_storage()

    def idle_tap(self) -> None:
        self._loop.hurry()

    def refocused(self) -> None:
        if self._loop.follows_another_tab:
            self._loop.hurry()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        if key == self._session.key and new is not None:
            self._session.follow(old, new)
            self._sending.draw()

    def show_position(self, new_steps: Steps) -> float:
        self._reviewing_ahead.stop()
        self.selection, self.note, self._ending.is_shown = (), "", False
        self._sending.note(new_steps)
        self._finishing = parts.other_who_finished(self._session, new_steps)
        self._coach.reset()
        self._tips.position_changed(new_steps)
        self._adopt_throws()
        self.draw()
        if self.animation_seconds and parts.is_thrown_by_hand(self._session, new_steps):
            # Or the status line would give the throw away.
            self.runner.start(self._draw_parts_soon(_UNTIL_DICE_LAND / self.pace))
        self._moments.follow(new_steps, self.animation_seconds)
        if new_steps:
            page.announce(parts.told(self._session, new_steps))
        return self.animation_seconds

    def show_status(self) -> None:
        self.draw_parts()

    def choice_is_due(self) -> None:
        self._coach.attend()
        # An embed's reader has come for the article's position, and its storage may not last.
        if not self.app.preferences.embedded and self._tips.attend():
            page.announce(self._tips.words() or parts.goal_words(self.match.game.name))
            self.draw_parts()

    def _is_idle(self) -> bool:
        is_busy = self._coach.is_thinking or self._coach.is_checking or self.app.dialog
        return not is_busy and boot.is_left_alone()

    def settled(self) -> None:
        if not self.app.preferences.embedded:
            self._reviewing_ahead.start(self.app.reviews.prepare(self.match, self._is_idle))
        if not self._session.winners:
            self._sending.offer()
        elif not self._ending.is_shown:
            self._ending.reveal()
            self._moments.end()

    def advised(self) -> None:
        if self._coach.hint:
            page.announce(self._advice())
        self.draw()

    def warned(self, move: str, advice: Assessment) -> None:
        from app.screens.play.tutor_dialog import TutorDialog

        self.selection = ()
        self.draw()
        play = partial(self.choose, move)
        explain = partial(self._give_away, move, advice)
        self.app.open_dialog(TutorDialog(self.app, advice, move, play, explain))

    def _give_away(self, move: str, advice: Assessment) -> None:
        self._coach.ask()
        self._compare(self.match.state, advice, move)

    def _compare(self, state: State, advice: Assessment, move: str | None = None) -> None:
        view = self.view()._replace(state=state)
        self.app.navigator.ask(CompareMoves(self.match.game, view, advice, move))

    def on_why(self) -> None:
        if hint := self._coach.hint:
            self._compare(self.match.state, hint)
        elif last := self._coach.overruled:
            self._compare(self.match.state_at(last.position), last.advice, last.move)

    def _saved(self, split: bool) -> None:
        page.set_fragment(self.address())
        self._sending.draw()
        if split:
            self.app.notices.banner("link", t("notice.split"))

    def _keys(self) -> dict[str, tuple[str, Callable[[], None]]]:
        odds = {"o": (t("keys.odds"), self.on_odds)} if self.board.has_odds else {}
        return {
            "u": (t("keys.undo"), self.on_undo),
            "h": (t("keys.hint"), self.on_hint),
            **odds,
            "t": (t("keys.tutor"), self.on_tutor),
            "s": (t("keys.skip"), self._loop.skip),
            "l": (t("keys.log"), self.on_log),
            "m": (t("keys.menu"), self.on_menu),
        }

    def press(self, key: str) -> bool:
        own = self._keys().get("u" if key == "Undo" else key)
        if own is None:
            return super().press(key)
        own[1]()
        return True

    def shortcuts(self) -> list[tuple[str, str]]:
        return [(key.upper(), use) for key, (use, _) in self._keys().items()] + super().shortcuts()

    def on_undo(self) -> None:
        session = self._session
        position = session.undo_position()
        if position is None:
            self.remark(t(f"undo.{parts.why_no_undo(session)}"))
            return
        words = parts.taken_back(session, position)
        self._missed_from = None
        session.undo()
        if len(session.here) > 1:
            self.remark(words)
        else:
            page.announce(words)

    def _refuses_help(self) -> bool:
        if not self._session.may_have_help:
            self.app.notices.toast(t("friends.aids_off"))
        return not self._session.may_have_help

    def on_hint(self) -> None:
        if self._refuses_help():
            return
        if self._real:
            self._coach.toggle("hint")
        else:
            self._coach.ask()
        self.note = ""
        self.draw()

    def on_odds(self) -> None:
        self._toggle("odds")

    def on_tutor(self) -> None:
        self._toggle("tutor")

    def _toggle(self, aid: str) -> None:
        if self._refuses_help():
            return
        self._coach.toggle(aid)
        self.draw_stage()
        self.remark(t(f"coach.{aid}_{'on' if self._coach.is_on(aid) else 'off'}"))

    def _menu_buttons(self) -> Child:
        resign = bool(self._session.may_resign) and button(t("resign.button"), self.on_resign)
        aids = self._session.may_have_help and not self._session.winners
        return aids and button(t("aids.title"), self.on_aids), resign, super()._menu_buttons()

    def on_resign(self) -> None:
        from app.screens.play.resign_dialog import ResignDialog

        self._missed_from = None
        self.app.open_dialog(ResignDialog(self.app, self._session, self._session.resign))

    def on_menu(self) -> None:
        self.open_menu(self._session)

    def on_log(self) -> None:
        def log() -> Child:
            return self._log.whole(self._loop.shown, self._session.lineup)

        self.app.open_dialog(LiveDialog(self.app, t("log.title"), log))
