"""Carries messages between devices through Nostr relays. It knows nothing of games."""
