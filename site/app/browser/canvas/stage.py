"""The table on the page: a canvas that follows its host's size, and the input on it."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from app.browser.callbacks import Report, callback
from app.browser.canvas.animator import Animator
from app.browser.canvas.buttons import ARROWS, Buttons
from app.browser.canvas.kept_picture import opens_like_this
from app.clock import Clock, Routine, Runner
from app.drawing.animation import still, tracks_between
from app.drawing.board import Board, motion_through, steps_since
from app.drawing.geometry import zoom_for
from app.drawing.next_views import next_views
from app.drawing.palette import DARK, LIGHT
from app.drawing.scene import Action, Scene
from app.drawing.view import Handlers, View
from app.play.session import Session
from app.saves.library import Library
from app.text import t
from pygame_core import State, Thinking

SHARPEST = 3
# Seconds that painting ahead leaves to a motion: at its start, and between two pictures.
_FIRST_FRAMES = 0.1
_FRAME = 1 / 60


def _look_at(size: tuple[int, int]) -> tuple[tuple[int, int], float, bool, str, str]:
    dark = js.document.documentElement.getAttribute("data-theme") == "dark"
    return size, min(js.devicePixelRatio, SHARPEST), dark, t("language.name"), t("board.label")


class Stage:
    def __init__(
        self, host: Any, board: Board[State], handlers: Handlers, clock: Clock, report: Report
    ) -> None:
        self._board = board
        self._clock = clock
        self._handlers = handlers
        self._root = js.document.createElement("div")
        self._root.className = "board-stage"
        self._root.tabIndex = -1
        self._root.setAttribute("role", "group")
        canvas = js.document.createElement("canvas")
        canvas.setAttribute("aria-hidden", "true")
        self._root.append(canvas)
        host.append(self._root)
        self._animator = Animator(canvas, report)
        self._buttons = Buttons(self._root)
        self._painting_ahead = Runner(clock)
        self._look: tuple[object, ...] = ()
        self._size = (0, 0)
        self._zoom = 1.0
        self._view: View[State] | None = None
        self._position: tuple[State, bool] | None = None
        self._scene = Scene()
        self._speed = 0.0
        self._sheet_open = False
        self._saved: tuple[Session, Library] | None = None

        self._on_click = callback(self._click, report)
        self._on_resize = callback(self._resized, report)
        self._on_touch = callback(lambda _: self._painting_ahead.stop(), report)
        self._on_quiet = create_proxy(self._slot_on_show)
        self._keeper = js.wartable.canvas.createPictureKeeper(canvas, self._on_quiet)
        self._root.addEventListener("click", self._on_click)
        self._root.addEventListener("pointerdown", self._on_touch)
        self._observer = js.ResizeObserver.new(self._on_resize)
        self._observer.observe(self._root)
        self._ratio_query: Any = None
        self._watch_ratio()

    def show(self, view: View[State], speed: float) -> float:
        """Draws a view, and returns the seconds that the motion from the previous one takes."""
        previous = self._view
        if previous is None or view.hint or view.only != previous.only:
            self._sheet_open = False
        self._view, self._speed = view, speed
        if not all(self._size):
            self._size = self._root.clientWidth, self._root.clientHeight
        return self._draw(previous)

    def keep_pictures(self, session: Session, library: Library) -> None:
        """Of this game, to be shown on the next visit while Python starts."""
        self._saved = session, library

    def press(self, key: str) -> bool:
        """Acts on a key, as named by `KeyboardEvent.key`. False if it means nothing now."""
        if key in ARROWS:
            return self._buttons.move_focus(key)
        button = self._buttons.with_key(key.lower() if len(key) == 1 else key)
        if button is not None:
            self._act(button.action)
        return button is not None

    def focus(self) -> None:
        """Focuses the first choice, or waits on the stage for one."""
        if not self._buttons.focus():
            self._root.focus(preventScroll=True)

    def close(self) -> None:
        self._view = None
        self._painting_ahead.stop()
        self._keeper.close()
        self._observer.disconnect()
        self._ratio_query.removeEventListener("change", self._on_resize)
        self._root.removeEventListener("click", self._on_click)
        self._root.removeEventListener("pointerdown", self._on_touch)
        self._root.remove()
        self._animator.close()
        for proxy in (self._on_click, self._on_resize, self._on_touch, self._on_quiet):
            proxy.destroy()

    def _draw(self, previous: View[State] | None) -> float:
        view, (width, height) = self._view, self._size
        if view is None or not width or not height:
            return 0.0
        position = view.state, view.can_act
        is_new_position, self._position = position != self._position, position
        if self._adopt_look():
            previous = None
        board, before, zoom = self._board, self._scene, self._zoom
        scene = self._scene = board.scene(view, width / zoom, height / zoom, self._sheet_open)
        self._buttons.show(scene.buttons, zoom, is_new_position)
        steps = steps_since(view, previous.state) if previous and not self._sheet_open else []
        motion = motion_through(board, steps, before, scene)
        if previous is None or not self._speed:
            tracks = [still(shown) for shown in scene.items]
            seconds = self._animator.play(tracks, 0, motion.sounds[-1:])
        else:
            tracks = tracks_between(before, scene, motion)
            seconds = self._animator.play(tracks, self._speed, motion.sounds)
        self._keeper.drawn(seconds)
        self._painting_ahead.stop()
        if view.can_act:
            self._painting_ahead.start(
                self._paint_ahead(view, width / zoom, height / zoom, seconds)
            )
        return seconds

    def _paint_ahead(
        self, view: View[State], width: float, height: float, motion: float
    ) -> Routine[None]:
        """While the player thinks, paints what each choice would show."""
        still_at = self._clock.now() + motion
        yield min(motion, _FIRST_FRAMES)
        for _ in self._preparing(view, width, height):
            yield _FRAME if self._clock.now() < still_at else None

    def _preparing(self, view: View[State], width: float, height: float) -> Thinking[None]:
        for ahead in next_views(view, self._scene):
            scene = self._board.scene(ahead, width, height, False)
            self._buttons.expect(scene.buttons, self._zoom)
            yield
            for shown in scene.items:
                yield from self._animator.sprites.expect(shown.picture)

    def _slot_on_show(self) -> str | None:
        """Brings the board to rest, if it shows a save just as that would open."""
        size = self._root.clientWidth, self._root.clientHeight
        if not self._saved or not self._view or self._sheet_open or self._look != _look_at(size):
            return None
        session, library = self._saved
        if not opens_like_this(self._view, session, library):
            return None
        self._animator.finish()
        return session.slot

    def _adopt_look(self) -> bool:
        """Follows the size, pixel ratio, theme and language. True if any has changed."""
        look = _look_at(self._size)
        if look == self._look:
            return False
        self._look = look
        (width, height), ratio, dark, *_ = look
        self._zoom = zoom_for(width, height)
        pixels = round(width * ratio), round(height * ratio)
        self._animator.reset(*pixels, ratio * self._zoom, DARK if dark else LIGHT)
        self._root.setAttribute("aria-label", t("board.label"))
        return True

    def _watch_ratio(self) -> None:
        if self._ratio_query is not None:
            self._ratio_query.removeEventListener("change", self._on_resize)
        self._ratio_query = js.matchMedia(f"(resolution: {js.devicePixelRatio}dppx)")
        self._ratio_query.addEventListener("change", self._on_resize)

    def _resized(self, *_: object) -> None:
        self._watch_ratio()
        self._size = self._root.clientWidth, self._root.clientHeight
        if self._look[:2] != (self._size, min(js.devicePixelRatio, SHARPEST)):
            self._draw(None)

    def _click(self, event: Any) -> None:
        button = self._buttons.of(event.target)
        if self._view is None:
            return
        if button is not None:
            self._act(button.action)
            return
        corner, idle = self._root.getBoundingClientRect(), not self._view.can_act
        x, y = event.clientX - corner.left, event.clientY - corner.top
        action = self._scene.action_at(x / self._zoom, y / self._zoom) or Action()
        self._animator.finish()
        self._act(action)
        if idle and action.sheet is None:
            self._handlers.idle_tap()

    def _act(self, action: Action) -> None:
        view = self._view
        if action.sheet is not None:
            self._sheet_open = action.sheet
            self._draw(view)
        elif action.play:
            self._handlers.play(action.play)
        elif action.select is not None:
            self._handlers.select(action.select)
        if action.about and view is not None:
            self._handlers.explain(self._board.explain(view, action.about))
