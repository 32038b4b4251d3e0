"""Play between devices through relays, with no browser in it. docs/online.md has the design."""
