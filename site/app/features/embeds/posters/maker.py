"""Makes the dialog's posters: fetches what one needs, and remembers the last."""

from collections.abc import Callable
from functools import partial

from app import text
from app.browser import boot
from app.features.embeds.browser import fetch_strings
from app.features.embeds.posters.art import Art, file_name
from app.features.embeds.posters.draft import OF_A_MATCH, Draft


class PosterMaker:
    def __init__(self, arrived: Callable[[], None]) -> None:
        self._arrived = arrived
        self._art: Art | None = None
        self._strings = {boot.language(): boot.strings()}
        self._due: set[str] = set()
        self._asked: set[str] = set()
        self._last: tuple[Draft, str] | None = None

    def is_ready(self, draft: Draft) -> bool:
        """If not, what is missing is on its way. What cannot be had is done without."""
        if draft.content not in OF_A_MATCH:
            return True
        name, language = file_name(draft.game), draft.language
        if self._is_new(name):
            boot.fetch_data(name, partial(self._take_art, name))
        if language != "auto" and language not in self._strings and self._is_new(language):
            fetch_strings(language, partial(self._take_strings, language))
        return not self._due

    def code(self, draft: Draft) -> str:
        """In the embed's language, or else the author's."""
        subject = draft._replace(remark="", caption="", theme="", bot="")
        if self._last is None or self._last[0] != subject:
            language = draft.language if draft.language in self._strings else boot.language()
            text.use(self._strings[language])
            try:
                poster = draft.poster()
                self._last = subject, poster.code(self._art or Art(), language) if poster else ""
            finally:
                text.use(boot.strings())
        return self._last[1]

    def _is_new(self, name: str) -> bool:
        if name in self._asked:
            return False
        self._asked.add(name)
        self._due.add(name)
        return True

    def _take_art(self, name: str, packed: bytes | None) -> None:
        self._art = Art(packed)
        self._due.remove(name)
        self._arrived()

    def _take_strings(self, language: str, strings: dict[str, str] | None) -> None:
        if strings:
            self._strings[language] = strings
        self._due.remove(language)
        self._arrived()
