"""The line above the hand, where the table speaks to the person and asks its questions."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.logic.guinote.board import Board
from game.logic.guinote.moves import Move, Sing
from game.scenes.guinote import wording
from game.scenes.kit.overlay import Option
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_SIZE = 17
_LEAST_SIZE = 15  # As it is seen, with large text too.
_SLACK_BELOW = 4  # Between the room and a lifted card.


class Prompt(NamedTuple):
    text: str
    options: Sequence[Option] = ()
    urgent: bool = False
    steady: bool = False


def kind_of(move: Move) -> str:
    return type(move).__name__.lower()


def offer_in_words(stage: Stage, board: Board, move: Move) -> str:
    """ "sing the forty", "exchange the seven for the king of coins" and so on."""
    if isinstance(move, Sing):
        return stage.text("offer.sing", cante=wording.cante_name(stage, move.suit, board.trump))
    return stage.text(f"offer.{kind_of(move)}", card=wording.the_card(stage, board.turned_up))


def band(stage: Stage, room: FRect, prompt: Prompt, over_cards: bool) -> Iterator[Widget]:
    """As large as its words and buttons need. Words shrink a little before they hide a card."""
    canvas = stage.canvas
    texts = [stage.text(option.key) for option in prompt.options]
    widths = [max(76, canvas.text_width(text, 16, Face.BOLD) + 24) for text in texts]
    buttons = sum(widths) + 6 * len(widths)
    wanted = canvas.text_width(prompt.text, _SIZE, Face.BOLD) + 30 + buttons
    # A teacher's button must not wander from one note to the next.
    box = box_at(room.center, room.width if prompt.steady else min(wanted, room.width), 0)
    for size in range(_SIZE, ceil(_LEAST_SIZE / canvas.text_scale) - 1, -1):
        needed = canvas.text_height(prompt.text, box.width - 20 - buttons, size, Face.BOLD)
        if needed <= room.height:
            break
    padding = max(2, min(12, room.height - needed))
    box.height = max(needed + padding, 46 * bool(buttons))
    box.height = max(box.height, room.height * prompt.steady)
    box.bottom = room.bottom + min(_SLACK_BELOW, max(0, box.height - room.height))
    above = over_cards or box.height > room.height + 2
    finish = theme.ATTENTION if prompt.urgent or buttons else theme.GLASS
    yield Panel(box, (theme.COUNTER if above else finish)._replace(radius=14), above=above)
    words = FRect(box.x + 10, box.y, box.width - 20 - buttons, box.height)
    yield Label(words, prompt.text, size, face=Face.BOLD, above=above)
    x = box.right - buttons
    for option, text, width in zip(prompt.options, texts, widths, strict=True):
        cell = FRect(x, box.bottom - 42, width, 37)
        yield Button(
            cell, text, option.finish, size=16, key=option.key, above=above, action=option.action
        )
        x += width + 6
