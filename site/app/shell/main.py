"""Where the boot script hands over to Python."""

import gc

from app.browser import page
from app.shell.application import Application
from app.shell.events import Events


def start() -> None:
    app = Application()
    Events(app)

    def open_address() -> None:
        app.router.open_typed(page.fragment())

    try:
        if not any(feature.open_first_address(open_address) for feature in app.features):
            open_address()
    except Exception as error:
        # One address that fails must not lock the player out of the rest.
        app.router.open_typed("")
        app.report(error)
    # Nearly all that exists by now is there for good, and the collector's pauses grow with it.
    gc.freeze()
    gc.enable()
    app.loader.when_nothing_is_awaited(lambda: page.mark("state", "ready"))
    app.clock.call_later(0, app.loader.fetch_screens)
    # This may read all of the storage, which need not delay the first frame.
    for feature in app.features:
        app.clock.call_later(0, feature.look_at_storage)
