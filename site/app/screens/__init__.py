"""One module or folder for each screen. They never import each other."""
