"""What devices tell each other, and the rules that make them agree. Nothing here has state.

docs/reference/protocol.md has the design.
"""
