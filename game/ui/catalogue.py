"""The game's words, from one catalogue a language in assets/text/, each in several parts."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from string import Formatter

from game.basics import lines
from game.basics.assets import ASSETS
from game.basics.options import LANGUAGES

FALLBACK = "es"
# SDL raises on a null or on half a surrogate pair, which a record or a folder's name may hold.
_UNDRAWABLE = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")


def preferred_language(locales: Iterable[str]) -> str:
    """The first of the system's languages that we speak, else Spanish."""
    names = (re.split("[-_.@]", locale.lower())[0] for locale in locales)
    return next((name for name in names if name in LANGUAGES), FALLBACK)


def texts_of(language: str, parts: str = "**/*.json") -> dict[str, str]:
    texts: dict[str, str] = {}
    for part in (ASSETS / "text" / language).glob(parts):
        texts |= json.loads(part.read_bytes())
    return texts


class Phrase(str):
    """The catalogue's own words. Grammar may change them, as it never may a player's."""


class Catalogue:
    """A text holds `{name}` for a value, and `{name:carta|cartas}` for what agrees with it."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = texts_of(language, "*.json")  # Without the regulars' lines.
        self._plain: dict[str, Phrase] = {}  # A table asks for the same few many times a second.
        rules = filter(None, self._texts["grammar.contractions"].split(", "))
        self._contractions = dict(rule.split("=") for rule in rules)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def __call__(self, key: str, /, **values: object) -> str:
        """Values are only ever substituted, never read as templates, so any name is safe."""
        if not values and key in self._plain:
            return self._plain[key]
        spoken = key.startswith(lines.PREFIX)
        template = lines.line(self.language, key) if spoken else self._texts[key]
        phrase = Phrase(_UNDRAWABLE.sub("?", "".join(self._pieces(template, values))))
        if not values:
            self._plain[key] = phrase
        return phrase

    def _pieces(self, template: str, values: Mapping[str, object]) -> Iterator[str]:
        for words, name, forms, _ in Formatter().parse(template):
            value = values[name] if name else ""
            if forms:
                one, other = forms.split("|")
                yield words + (one if value == 1 else other)
            else:
                yield self._joined(words, value) if isinstance(value, Phrase) else f"{words}{value}"

    def _joined(self, words: str, phrase: Phrase) -> str:
        """«per» and «el tres» make «pel tres»."""
        before, space, last = words.removesuffix(" ").rpartition(" ")
        article, _, rest = phrase.partition(" ")
        contraction = self._contractions.get(f"{last} {article}")
        return f"{before}{space}{contraction} {rest}" if contraction else words + phrase
