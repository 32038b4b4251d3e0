"""What ../poster_scripts/ asks of a live embed, to repeat a reader's tap and to let it rest."""

import json
from collections.abc import Callable

from app.features.embeds.entry import browser as frames
from app.features.embeds.stored import EmbeddedGame, position_key
from app.ui.component import App
from app.views.board.screen import BoardScreen
from app.views.board.stepping import SteppingScreen


def open_embed(app: App, game: EmbeddedGame, open_address: Callable[[], None]) -> None:
    """If the embed has rested, it carries on where it was, also where nothing can be stored."""
    frames.answer(lambda: _position(app), lambda: _place(app), lambda: _step(app))
    unsaved, drafts, step, selection = json.loads(frames.resting_place() or "[{},{},null,[]]")
    for store, entries in (app.store, unsaved), (app.drafts, drafts):
        store.unsaved |= entries
    if frames.was_poster_tapped():
        # The reader means the position on the poster, and not their game from an earlier visit.
        game.forget()
    open_address()
    screen = app.screen
    if isinstance(screen, SteppingScreen) and step is not None:
        screen.go_to(step)
    if isinstance(screen, BoardScreen) and selection:
        screen.selection = tuple(selection)
        screen.draw()


def _position(app: App) -> str:
    return position_key(app.screen.view().state) if isinstance(app.screen, BoardScreen) else ""


def _step(app: App) -> None:
    if isinstance(app.screen, SteppingScreen):
        app.screen.on_step(1)


def _place(app: App) -> str:
    """Empty where a reload would lose something: in a dialog, or on a page with a form."""
    screen = app.screen
    if app.dialog or not isinstance(screen, BoardScreen):
        return ""
    step = screen.position if isinstance(screen, SteppingScreen) else None
    return json.dumps([app.store.unsaved, app.drafts.unsaved, step, screen.selection])
