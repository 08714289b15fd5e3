import json
import re
from pathlib import Path
from string import Formatter

import pytest

import game
from game.basics.assets import ASSETS
from game.basics.options import LANGUAGES
from game.logic.coach.contrast import Drawback
from game.logic.coach.reasons import Reason
from game.logic.guinote.moves import Refusal
from game.ui.catalogue import Catalogue, preferred_language, texts_of
from game.ui.text import Face, font

CATALOGUES = {language: texts_of(language) for language in LANGUAGES}
SOURCE = "\n".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))


def placeholders(catalogue):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        for key, text in catalogue.items()
    }


@pytest.mark.parametrize("language", ["ca", "en"])
def test_keys_and_placeholders_match(language):
    assert placeholders(CATALOGUES[language]) == placeholders(CATALOGUES["es"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_in_two_parts(language):
    parts = (ASSETS / "text" / language).rglob("*.json")
    assert sum(len(json.loads(part.read_bytes())) for part in parts) == len(CATALOGUES[language])


def test_an_article_contracts_with_the_word_before_it_but_a_name_never_does():
    text = Catalogue("ca")
    tres, sota = (text("card.o", number=text(f"the_number.{number}")) for number in (3, 10))
    assert text("offer.swap", card=tres) == "canviar el set pel tres d’oros"
    assert text("offer.swap", card=sota) == "canviar el set per la sota d’oros"
    assert text("offer.swap", card="el Mas") == "canviar el set per el Mas"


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
    needed |= {f"drawback.{drawback}" for drawback in Drawback}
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
