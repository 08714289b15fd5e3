import json
import re
from pathlib import Path
from string import Formatter

import pytest

import game
from game.assets import ASSETS
from game.logic.coach.hint import Reason
from game.logic.guinote.moves import Refusal
from game.options import LANGUAGES
from game.ui.catalogue import preferred_language
from game.ui.text import Face, font

CATALOGUES = {
    language: json.loads((ASSETS / "text" / f"{language}.json").read_text("utf-8"))
    for language in LANGUAGES
}
SOURCE = "\n".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))


def placeholders(catalogue):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        for key, text in catalogue.items()
    }


@pytest.mark.parametrize("language", ["ca", "en"])
def test_keys_and_placeholders_match(language):
    assert placeholders(CATALOGUES[language]) == placeholders(CATALOGUES["es"])


def test_every_key_that_the_code_spells_out_exists():
    used = set(re.findall(r'(?:\btext|\bOption)\(\s*"([\w.]+)"', SOURCE))
    assert len(used) > 100
    assert used - CATALOGUES["es"].keys() == set()


def test_every_refusal_hint_and_record_error_has_its_words():
    causes = re.findall(r'(?:Record|Text)Error\(\s*"(\w+)"', SOURCE)
    needed = {
        f"record.{cause}" for cause in causes if cause != "finished"
    }  # Only `advise` says it.
    needed |= {
        f"{use}.{reason.name.lower()}" for reason in Refusal for use in ("refusal", "illegal")
    }
    needed |= {f"hint.{reason.name.lower()}" for reason in Reason}
    assert needed - CATALOGUES["es"].keys() == set()


@pytest.mark.parametrize("face", Face)
def test_the_fonts_have_every_letter(window, face):
    letters = {char for texts in CATALOGUES.values() for text in texts.values() for char in text}
    assert [char for char in letters - {"\n"} if font(face, 20).metrics(char) == [None]] == []


@pytest.mark.parametrize(
    ("locales", "language"),
    [([], "es"), (["fr"], "es"), (["fr", "ca"], "ca"), (["EN", "es"], "en")],
)
def test_the_language_is_the_systems_else_spanish(locales, language):
    assert preferred_language(locales) == language
