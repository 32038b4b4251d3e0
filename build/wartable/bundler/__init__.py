"""Turns site/ and pygame_core/ into the static site. `assemble.build_site` is the way in."""
