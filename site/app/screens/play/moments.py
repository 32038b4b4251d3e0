"""Gives a game's great moments a picture, a sound and a vibration.

They lie over the board and beside the turn loop, so that play never waits for one.
"""

from app.browser import device, page
from app.browser.canvas import sound
from app.clock import Routine
from app.drawing.moments import Moment
from app.games import board_for
from app.markup import Child, h
from app.play.session import Session
from app.play.turn_loop import Steps
from app.ui.component import App, Component
from app.views.telling.moments import banner, gold_leaves

# In seconds. site/styles/app/moments.css has the same lengths.
_BANNER, _LEAVES = 1.7, 3.6
_BEFORE_THE_MOTION_ENDS = {"steal": 0.45, "clan": 0.45, "duel": 0.45, "breakthrough": 0.8}
_AFTER_THE_FIRST_FRAME = 0.05
# Milliseconds on and off.
_VIBRATIONS = {
    "steal": (30, 50, 60),
    "clan": (30, 40, 30, 40, 90),
    "duel": (60, 60, 60),
    "breakthrough": (140,),
    "win": (40, 50, 40, 50, 140),
    "end": (90,),
}


class Moments(Component):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session
        self._shown: list[page.Element] = []

    def follow(self, new_steps: Steps, motion: float) -> None:
        """Steps have begun a motion of so many seconds. Without any, some were taken back."""
        moment_of = board_for(self._session.match.game.name).moment
        played = (step for step in reversed(new_steps) if not step.is_aside)
        if moment := next(filter(None, map(moment_of, played)), None):
            self.runner.start(self._celebrate(moment, motion))
        elif not new_steps:
            self.close()

    def _celebrate(self, moment: Moment, motion: float) -> Routine[None]:
        before_the_end = _BEFORE_THE_MOTION_ENDS[moment.kind] / (self.app.preferences.pace or 1)
        yield max(motion - before_the_end, _AFTER_THE_FIRST_FRAME)
        session = self._session
        bots = [session.bot_in(seat) for seat in range(session.match.state.players)]
        sound.play(moment.kind)
        self.clear()
        pictures = (
            banner(moment, session.lineup.colours, bots),
            moment.kind == "clan" and gold_leaves(),
        )
        yield from self._show(moment.kind, pictures, _BANNER)

    def end(self) -> None:
        """The result has just been revealed."""
        session = self._session
        winners, you = session.winners, session.participation.you
        is_won = you in winners if you is not None else not all(map(session.bot_in, winners))
        is_draw = len(winners) == session.match.state.players
        leaves = is_won and not is_draw and gold_leaves()
        self.runner.start(self._show("win" if leaves else "end", leaves, _LEAVES))

    def _show(self, kind: str, pictures: Child, seconds: float) -> Routine[None]:
        if self.app.settings["sound"] == "on":
            device.vibrate(_VIBRATIONS[kind])
        overlay = page.element("overlay")
        overlay.insertAdjacentHTML("afterend", h(f"div.moment.{kind}", pictures, aria_hidden=True))
        self._shown.append(overlay.nextElementSibling)
        yield seconds
        self.clear()

    def clear(self) -> None:
        """Takes away what is on show. A moment that is yet to come still does."""
        while self._shown:
            self._shown.pop().remove()

    def close(self) -> None:
        super().close()
        self.clear()
