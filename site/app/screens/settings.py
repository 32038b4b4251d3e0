"""Language, theme, speed, throws, sound and the opponents of quick games."""

from app import text
from app.browser import boot
from app.browser.tasks import Tasks
from app.markup import Child, h
from app.play.standings.ladder import levels_of
from app.saves.settings import CHOICES
from app.text import t
from app.ui.component import Dialog
from app.ui.controls import checkbox, labelled, problem, segments, select
from pygame_core import GAMES

_SPEEDS = ("slow", "normal", "fast", "instant")


class SettingsDialog(Dialog):
    _problem = ""

    def title(self) -> str:
        return t("front.settings")

    def body(self) -> Child:
        settings = self.app.settings
        languages = boot.languages()
        themes = {name: t(f"settings.{name}") for name in CHOICES["theme"]}
        speeds = {name: t(f"settings.{name}") for name in _SPEEDS}
        throws = {name: t(f"settings.throws_{name}") for name in CHOICES["throws"]}
        return [
            labelled(t("settings.language"), select("language", languages, boot.language())),
            self._problem and problem(self._problem),
            segments(t("settings.theme"), "theme", themes, self.app.preferences.theme),
            segments(t("settings.speed"), "speed", speeds, settings["speed"]),
            segments(t("settings.throws"), "throws", throws, settings["throws"]),
            h(
                "fieldset",
                h("legend", t("settings.level")),
                h("div.inline", map(self._opponent, GAMES)),
            ),
            checkbox("sound", settings["sound"] == "on", t("settings.sound")),
            checkbox("keys", settings["keys"] == "on", t("settings.keys")),
        ]

    def _opponent(self, game: str) -> Child:
        levels = {name: t(f"level.{name}") for name in levels_of(game)}
        return labelled(
            GAMES[game].title, select(game, levels, self.app.preferences.level_in(game))
        )

    def on_field(self, name: str, value: str) -> None:
        if name == "language":
            # Not among this dialog's tasks: it must finish though the dialog is closed.
            Tasks(self.app.report).start(self._change_language(value))
            return
        if name in GAMES:
            self.app.preferences.choose_level(name, value)
        elif name == "theme":
            self.app.preferences.choose_theme(value)
        else:
            self.app.settings[name] = value
        self.app.preferences.apply_theme()
        self.app.redraw()

    async def _change_language(self, code: str) -> None:
        self._problem = ""
        try:
            await boot.set_language(code)
        except boot.Unavailable:
            self._problem = t("settings.language_failed")
        else:
            self.app.preferences.choose_language(code)
            text.use(boot.strings())
        self.app.redraw()
