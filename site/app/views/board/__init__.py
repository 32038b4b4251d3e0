"""What the screens with a board have in common."""
