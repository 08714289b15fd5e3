"""The line above the hand, where the table speaks to the person and asks its questions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.logic.guinote.board import Board
from game.logic.guinote.moves import Move, Sing
from game.scenes.guinote import wording
from game.scenes.guinote.table.geometry import SNUG_BAND
from game.scenes.kit.overlay import Option
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_SIZE = 17


class Prompt(NamedTuple):
    text: str
    options: Sequence[Option] = ()
    urgent: bool = False


def kind_of(move: Move) -> str:
    return type(move).__name__.lower()


def offer_in_words(stage: Stage, board: Board, move: Move) -> str:
    """ "sing the forty", "exchange the seven for the king of coins" and so on."""
    if isinstance(move, Sing):
        return stage.text("offer.sing", cante=wording.cante_name(stage, move.suit, board.trump))
    return stage.text(f"offer.{kind_of(move)}", card=wording.the_card(stage, board.turned_up))


def band(stage: Stage, room: FRect, prompt: Prompt) -> Iterator[Widget]:
    """As wide as its words and buttons need, and no wider."""
    canvas = stage.canvas
    texts = [stage.text(option.key) for option in prompt.options]
    widths = [min(150, max(76, canvas.text_width(text, 16, Face.BOLD) + 24)) for text in texts]
    buttons = sum(widths) + 6 * len(widths)
    wanted = canvas.text_width(prompt.text, _SIZE, Face.BOLD) + 30 + buttons
    snug = not buttons and wanted < room.width
    box = box_at(room.center, min(wanted, room.width), SNUG_BAND if snug else room.height)
    box.bottom = room.bottom
    finish = theme.ATTENTION if prompt.urgent or buttons else theme.GLASS
    yield Panel(box, finish._replace(radius=14))
    words = FRect(box.x + 12, box.y + 3, box.width - 24 - buttons, box.height - 6)
    yield Label(words, prompt.text, _SIZE, face=Face.BOLD)
    x = box.right - buttons
    for option, text, width in zip(prompt.options, texts, widths, strict=True):
        cell = FRect(x, box.y + 6, width, box.height - 12)
        yield Button(cell, text, option.finish, size=16, key=option.key, action=option.action)
        x += width + 6
