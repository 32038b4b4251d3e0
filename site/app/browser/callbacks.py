"""Python functions for the browser to call."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

Report = Callable[[BaseException], None]


def callback(handler: Callable[..., None], report: Report) -> Any:
    """A proxy whose exceptions reach the player, not just the console. `destroy` it after use."""

    def guarded(*arguments: object) -> None:
        try:
            handler(*arguments)
        except Exception as error:
            report(error)

    return create_proxy(guarded)
