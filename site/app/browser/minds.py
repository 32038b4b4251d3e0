"""A game's bots and adviser, with any data that they need fetched first."""

import asyncio
import time

import js
from pyodide.ffi import JsException

from app.browser.tasks import think
from pygame_core import Match, State
from pygame_core.mind import Assessment, Mind

_RETRY_SECONDS = 30
_loading: dict[str, tuple[float, "asyncio.Future[None]"]] = {}


async def ready_mind(match: Match) -> Mind:
    """If the data cannot be had, the mind estimates instead, and says so."""
    mind = match.game.mind()
    name = mind.missing_data(match.start)
    if name is not None:
        started, task = _loading.get(name, (0.0, None))
        if task is None or (task.done() and time.monotonic() - started > _RETRY_SECONDS):
            task = asyncio.ensure_future(_load(mind, name))
            _loading[name] = time.monotonic(), task
        await asyncio.shield(task)
    return mind


async def _load(mind: Mind, name: str) -> None:
    try:
        data = await js.wartable.fetchData(name)
        await think(mind.load(name, data.to_bytes()))
    except (JsException, ValueError) as error:
        js.console.warn(f"{name} is not available: {error}")


async def assess(match: Match, state: State, quick: bool = False) -> Assessment:
    mind = await ready_mind(match)
    return await think(mind.assess(state, quick))
