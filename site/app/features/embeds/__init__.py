"""Games in other people's pages: the snippet, its poster and the live frame."""
