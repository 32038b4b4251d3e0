"""Which relays a site may use. They are fixed when it is built."""

import argparse
import re

from wartable.errors import CommandError

PUBLIC_RELAYS = (
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://nostr.data.haus",
)
# Nothing else, because the address goes into the Content-Security-Policy as it is.
_ADDRESS = re.compile(
    r"(?:wss://[a-z0-9-]+(?:\.[a-z0-9-]+)*|ws://(?:127\.0\.0\.1|localhost))"
    r"(?::(?P<port>[0-9]{1,5}))?(?P<path>(?:/[\w.~-]+)*)/?",
    re.ASCII | re.IGNORECASE,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="a Nostr relay for online games, once or more, in place of "
        + ", ".join(PUBLIC_RELAYS),
    )
    group.add_argument(
        "--no-relay", action="store_true", help="leave online play out: the site contacts nobody"
    )


def chosen(args: argparse.Namespace) -> tuple[str, ...]:
    if args.no_relay:
        return ()
    return tuple(dict.fromkeys(map(_checked, args.relay))) if args.relay else PUBLIC_RELAYS


def _checked(text: str) -> str:
    found = _ADDRESS.fullmatch(text.strip())
    if not found or not 0 < int(found["port"] or 1) < 1 << 16:
        raise CommandError(
            f"{text!r} cannot be a relay's address. Give --relay one like wss://relay.example.org, "
            "or ws://127.0.0.1:7777 on this computer."
        )
    return found[0][: found.start("path")].lower() + found["path"]
