"""PyPI's `nostr-relay`, which shares no code with the relay that the other tests use."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

VALIDATORS = ("is_not_too_large", "is_signed", "is_recent")
PATIENCE = 120


@contextmanager
def second_relay(folder):
    """Yields its address. It has a new database, and its default limit of 4,096 bytes."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    storage = {
        "sqlalchemy.url": f"sqlite+aiosqlite:///{folder / 'relay.sqlite3'}",
        "validators": [f"nostr_relay.validators.{name}" for name in VALIDATORS],
    }
    settings = {"storage": storage, "gunicorn": {"host": "127.0.0.1", "port": port}}
    folder.mkdir()
    (folder / "relay.yaml").write_text(json.dumps(settings))
    command = [sys.executable, "-c", "from nostr_relay.cli import main; main()"]
    command += ["-c", "relay.yaml", "serve", "--use-uvicorn"]
    with subprocess.Popen(command, cwd=folder) as process:
        try:
            _wait_for(port, process)
            yield f"ws://127.0.0.1:{port}"
        finally:
            process.kill()


def _wait_for(port, process):
    end = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < end:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError("nostr-relay did not start")
