"""Text fields, and text that the fonts cannot draw."""

import pygame
import pytest
from pygame import FRect

from game.scenes.kit.scene import Scene
from game.ui.controls import TextField
from game.ui.text import Face, drawable, font

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
LEFT, RIGHT, HOME, END = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END
BACKSPACE, DELETE = pygame.K_BACKSPACE, pygame.K_DELETE


class Fields(Scene):
    home = "name"
    name = digits = submitted = ""

    def build(self):
        yield TextField(
            FRect(100, 100, 200, 40), self.name, "", lambda text: setattr(self, "name", text),
            key="name", limit=40, submit=lambda: setattr(self, "submitted", self.name),
        )  # fmt: skip
        yield TextField(FRect(100, 200, 200, 40), self.digits, "", self.keep_digits, key="digits")

    def keep_digits(self, text):
        self.digits = "".join(filter(str.isdigit, text))

    def take_key(self, key, shift):
        assert key != pygame.K_h, "a typed letter was also taken as a shortcut"
        super().take_key(key, shift)


@pytest.fixture
def fields(game):
    game.stage.stack.push(Fields(game.stage))
    return game.top


def enter(game, *steps):
    """Each is text, a key, or a key and its modifiers."""
    for step in steps:
        if isinstance(step, str):
            game.send(pygame.TEXTINPUT, text=step)
        else:
            game.key(*(step if isinstance(step, tuple) else (step,)), settle=False)
        game.app.items()


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        (("Pea", LEFT, "n", pygame.K_h), "Pena"),
        (("Peña", DELETE, HOME, DELETE, BACKSPACE, END, BACKSPACE), "eñ"),
        (("Peña", (LEFT, SHIFT), (LEFT, SHIFT), "pe"), "Pepe"),
        (("Peña", (HOME, SHIFT), RIGHT, "s"), "Peñas"),
        (("Peña", (pygame.K_a, CTRL), "x", (pygame.K_z, CTRL), LEFT, "La "), "La Peña"),
        (("Los de Onda", (BACKSPACE, CTRL), (LEFT, CTRL), (DELETE, CTRL), "dos"), "Los dos "),
        (("ab", (LEFT, SHIFT), (pygame.K_x, CTRL), HOME, (pygame.K_v, CTRL)), "ba"),
        (("ab", (HOME, SHIFT), (pygame.K_INSERT, CTRL), END, (pygame.K_INSERT, SHIFT)), "abab"),
        (("ab", pygame.K_KP7, pygame.K_KP_PERIOD, (pygame.K_KP1, pygame.KMOD_NUM), "1"), "1b"),
        (("x" * 39, HOME, "abc"), "a" + "x" * 39),
        (("a\r\nb\0 Pen\u0303a",), "a b Peña"),
        (("Peña", pygame.K_TAB, (pygame.K_TAB, SHIFT), "x"), "x"),
    ],
)
def test_keys_edit_as_in_any_text_field(game, fields, steps, name):
    enter(game, *steps)
    assert fields.name == name


def test_enter_submits_and_a_click_does_not(game, fields):
    enter(game, "Ana")
    game.click("name")
    assert not fields.submitted
    enter(game, pygame.K_KP_ENTER)
    assert fields.submitted == "Ana"


def test_the_caret_stays_put_when_what_was_typed_is_refused(game, fields):
    game.click("digits")
    enter(game, "13", LEFT, "x", "2")
    assert fields.digits == "123"


def test_the_pointer_places_the_caret_and_selects(game, fields):
    def after(text):
        return 110 + game.stage.canvas.text_width(text, 18, Face.REGULAR), 120

    enter(game, "Los de Onda")
    game.click(after("Los"))
    enter(game, " dos")
    game.drag(after("Los dos d"), after("Los dos de Ond"))
    assert fields.form.editor.line.selected == "e Ond"
    game.click(after("Los d"), settle=False)
    game.click(after("Los d"))
    enter(game, "tres")
    assert fields.name == "Los tres de Onda"


def test_a_long_text_scrolls_to_keep_the_caret_in_sight(game, fields):
    enter(game, "W" * 39 + "!")
    game.click((289, 120))
    assert fields.form.editor.line.caret == 40
    enter(game, HOME)
    game.click((289, 120))
    assert 10 < fields.form.editor.line.caret < 15
    under, _ = fields.form.layers(game.stage.canvas)
    assert all(100 <= x <= 300 - picture.width for picture, x, _ in under)


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Col·la d’Añón, Жора, Ștefan… ∞", "Col·la d’Añón, Жора, Ștefan… ∞"),
        ("Pepe 👍🏽", "Pepe •"),
        ("Los 👨\u200d👩\u200d👧 🇪🇸", "Los • •"),
        ("𝓟𝓮𝓹𝓮 Ａ", "Pepe A"),
        ("a\u200d\ufe0f\0b\tc", "ab c"),
        ("李明 \ud83d", "?? ?"),
    ],
)
def test_what_a_font_lacks_is_never_a_box(game, face, text, shown):
    assert game.stage.canvas.fitted(text, FRect(0, 0, 700, 40), 18, face).lines == (shown,)


@pytest.mark.parametrize("face", Face)
def test_every_face_has_the_latin_letters_that_are_taken_on_trust(game, face):
    latin = drawable("".join(map(chr, range(32, 256))), face, 200)
    assert font(face, 200).metrics("\uffff")[0] not in font(face, 200).metrics(latin)
