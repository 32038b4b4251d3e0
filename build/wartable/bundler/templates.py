"""Fills the `{{kind:name}}` placeholders of the page, the manifest and the pictures."""

import html
import re
from collections.abc import Mapping
from pathlib import Path

from wartable.bundler.icons import Icons
from wartable.errors import CommandError

PLACEHOLDER = re.compile(r"\{\{(\w+):([^{}\s]+)\}\}")


class Templates:
    def __init__(self, site: Path, icons: Icons, strings: Mapping[str, str]) -> None:
        self.site = site
        self.icons = icons
        self.strings = strings

    def render(self, template: str, values: Mapping[str, str] | None = None) -> str:
        """The file site/`template`. `values` are markup for `{{value:NAME}}`."""

        def fill(placeholder: re.Match[str]) -> str:
            kind, name = placeholder.groups()
            match kind:
                case "include" if (self.site / name).is_file():
                    return self.render(name, values)
                case "t" if name in self.strings:
                    return html.escape(self.strings[name])
                case "value" if values and name in values:
                    return values[name]
                case "path":
                    return self.icons.path_data(name)
                case "icon":
                    return (
                        '<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">'
                        f'<path fill="currentColor" d="{self.icons.path_data(name)}"/></svg>'
                    )
            raise CommandError(f"site/{template}: there is nothing to put in {placeholder[0]}.")

        return PLACEHOLDER.sub(fill, (self.site / template).read_text(encoding="utf-8"))
