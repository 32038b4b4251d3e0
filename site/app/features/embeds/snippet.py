"""The address and the snippet of an embed."""

from typing import NamedTuple

from app.markup import h

LONGEST_CAPTION = 120
CAPTION_HEIGHT = 56


class Embed(NamedTuple):
    game: str
    fragment: str
    theme: str = "auto"
    language: str = "auto"
    bot: str | None = None
    caption: str = ""
    poster: str = ""
    """It follows the fragment, which no server sees, and so none refuses for its length."""
    table_height: int = 640

    @property
    def height(self) -> int:
        return self.table_height + CAPTION_HEIGHT * bool(self.caption)

    def address(self, base: str, preview: bool = False) -> str:
        """A preview stores nothing."""
        wishes = {"embed": self.game, "theme": self.theme, "lang": self.language, "bot": self.bot}
        query = [f"{key}={wish}" for key, wish in wishes.items() if wish not in (None, "auto")]
        query += [f"caption={_quoted(self.caption)}"] * bool(self.caption) + ["preview=1"] * preview
        return f"{base}?{'&'.join(query)}#{self.fragment}{self.poster and '&poster='}{self.poster}"

    def link(self, base: str) -> str:
        return f"{base}#{self.fragment}"

    def snippet(self, base: str, title: str, link_text: str) -> str:
        """The plain link stands beside the frame, for blogs that strip frames."""
        frame = h(
            "iframe",
            src=self.address(base),
            title=title,
            width="100%",
            height=self.height,
            loading="lazy",
            allow="clipboard-write; web-share; fullscreen",
            style="border:0;max-width:900px",
        )
        return f"{frame}\n{h('p', h('a', link_text, href=self.link(base)))}"


def _quoted(text: str) -> str:
    """The browser's Python comes without urllib."""
    data = text.encode(errors="replace")
    return "".join([chr(b) if bytes([b]).isalnum() else f"%{b:02X}" for b in data]).replace(
        "%20", "+"
    )
