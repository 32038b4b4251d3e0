"""Where the boot script hands over to Python."""

import gc

import js

from app import routes
from app.application import Application
from app.browser import page
from app.events import Events


def start() -> None:
    app = Application()
    Events(app)
    try:
        routes.open_fragment(app, page.fragment())
    except Exception as error:
        # One address that fails must not lock the player out of the rest.
        routes.open_fragment(app, "")
        app.report(error)
    # Nearly all that exists by now is there for good, and the collector's pauses grow with it.
    gc.freeze()
    js.document.body.dataset.state = "ready"
