"""Play between devices through relays, with no browser in it. See docs/reference/protocol.md."""
