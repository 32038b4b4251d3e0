"""Start-up, the document's events, and which screen an address opens."""
