"""What makes and measures the Age of War bots: see docs/age-of-war-bots.md."""
