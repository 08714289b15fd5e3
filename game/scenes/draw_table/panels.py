"""The two panels beside the deck: what has come out, and the streak."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.logic.draw.cards import JOKER, Card
from game.logic.draw.round import Round
from game.scenes.draw_table.strip import picture_of
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import FRENCH_ASPECT
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget


def card_name(stage: Stage, card: Card) -> str:
    if card.rank == JOKER:
        return stage.text(f"french.joker.{card.suit}")
    rank = card.rank if card.rank.isdigit() else stage.text(f"french.{card.rank}")
    return stage.text("french.card", rank=rank, suit=stage.text(f"french.{card.suit}"))


def figure(box: FRect, words: str, value: object, size: float = 15) -> Iterator[Widget]:
    """Words on the left, and their number on the right."""
    yield Label(FRect(box.x, box.y, box.width - 44, box.height), words, size, align="left")
    number = FRect(box.right - 44, box.y, 44, box.height)
    yield Label(number, str(value), size + 4, theme.GOLD, Face.BOLD, "right")


def drawn_so_far(
    stage: Stage, box: FRect, state: Round, reveal: Callable[[int], None]
) -> Iterator[Widget]:
    text, crown = stage.text, state.crown
    yield Panel(box, theme.GLASS)
    yield Label(
        FRect(box.x + 8, box.y + 8, box.width - 16, 26), text("draw.highest"), 17, face=Face.BOLD
    )
    slot = box_at((box.centerx, box.y + 126), 120 * FRENCH_ASPECT, 120)
    if crown is None:
        yield Panel(slot, theme.SLOT._replace(radius=5))
    else:
        picture = picture_of(state.order[crown])
        yield CardPicture(
            slot, picture, key="crown", tip=text("draw.find"), action=lambda: reveal(crown)
        )
        yield Label(
            box_at((box.centerx, box.y + 202), box.width - 16, 22),
            text("draw.number", number=crown + 1),
            16,
            theme.GOLD,
            Face.BOLD,
        )
    yield Icon(box_at((box.centerx, box.y + 54), 44, 40), "icons/crown")

    red, black = state.colours
    court = next((place + 1 for place, card in enumerate(state.drawn) if card.court), "–")
    line = FRect(box.x + 12, box.y + 226, box.width - 24, 36)
    for row, (key, value, icon) in enumerate(
        (("draw.red", red, "h"), ("draw.black", black, "s"), ("draw.first_court", court, ""))
    ):
        here = line.move(0, row * 38)
        mark = box_at((here.x + 10, here.centery), 20, 20)
        yield Panel(FRect(here.x, here.y - 1, here.width, 0.8), theme.RULE)
        if icon:
            yield Panel(mark, theme.flat((*theme.CREAM, 255), 10))
            yield Icon(mark.inflate(-7, -7), f"cards/french/suit-{icon}")
        else:
            yield Icon(mark.inflate(-3, -3), "icons/star", theme.GOLD)
        yield from figure(
            FRect(here.x + 27, here.y, here.width - 27, here.height), text(key), value
        )


def streak(
    stage: Stage, box: FRect, state: Round, record: int, bank: Callable[[], None] | None
) -> Iterator[Widget]:
    text = stage.text
    yield Panel(box, theme.GLASS)
    yield Label(
        FRect(box.x + 8, box.y + 8, box.width - 16, 26), text("draw.streak"), 17, face=Face.BOLD
    )
    number = box_at((box.centerx, box.y + 82), 92, 84)
    yield Label(
        number, str(state.streak), 64, theme.GOLD if state.streak else theme.MUTED, Face.TITLE
    )
    flames = min(state.streak, 7)
    for flame in range(flames):
        at = box.centerx + (flame - (flames - 1) / 2) * 21, box.y + 138
        yield Icon(box_at(at, 22, 22), "icons/flame", (255, 170, 70))
    if bank:
        button = box_at((box.centerx, box.y + 186), box.width - 28, 46)
        yield Button(button, text("draw.bank"), theme.PRIMARY, "save", 19, key="bank", action=bank)
    if not state.pure:
        yield Label(
            box_at((box.centerx, box.y + 237), box.width - 16, 44),
            text("draw.impure"),
            13,
            theme.MUTED,
        )
    line = FRect(box.x + 12, box.y + 264, box.width - 24, 36)
    for row, (key, value) in enumerate((("draw.best", state.best), ("draw.record", record))):
        here = line.move(0, row * 38)
        yield Panel(FRect(here.x, here.y - 1, here.width, 0.8), theme.RULE)
        yield from figure(here, text(key), value)
