"""The game's words, from one catalogue a language in assets/text/."""

import json
from collections.abc import Iterable

from game.assets import ASSETS
from game.options import LANGUAGES

FALLBACK = "es"


def preferred_language(locales: Iterable[str]) -> str:
    """The first of the system's languages that we speak, else Spanish."""
    return next((name for locale in locales if (name := locale[:2].lower()) in LANGUAGES), FALLBACK)


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language
        path = ASSETS / "text" / f"{language}.json"
        self._texts: dict[str, str] = json.loads(path.read_text("utf-8"))

    def __call__(self, key: str, /, **values: object) -> str:
        """Values are only ever substituted, never read as templates, so any name is safe."""
        return self._texts[key].format_map(values)
