"""The game's words, from one catalogue a language in assets/text/."""

import json
import re
from collections.abc import Iterable

from game.assets import ASSETS
from game.options import LANGUAGES

FALLBACK = "es"
# SDL raises on a null or on half a surrogate pair, which a record or a folder's name may hold.
_UNDRAWABLE = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")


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
        return _UNDRAWABLE.sub("?", self._texts[key].format_map(values))
