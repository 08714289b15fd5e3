"""What lies beside the deck: the crowned card and a notepad, or the banks; and the slate."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.logic.draw.round import Round
from game.scenes.draw_table.wording import family_name, picture_of, suit_sign
from game.scenes.kit.stage import Stage
from game.storage.streaks import Streak
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.card_drawing import aspect_of
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

FLAME = (255, 170, 70)
_MOST_FLAMES = 7
_ROOMY = 215
_ON_SLATE, _ON_PAPER = (theme.CREAM, theme.GOLD), (theme.INK, theme.RED)


def figure(
    box: FRect,
    words: str,
    value: object,
    size: float = 15,
    colours: tuple[theme.Colour, theme.Colour] = _ON_SLATE,
) -> Iterator[Widget]:
    """Words on the left, and their number on the right."""
    width = 4 + len(str(value)) * (size + 4) * 0.7
    words_box = FRect(box.x, box.y, box.width - width, box.height)
    yield Label(words_box, words, size, colours[0], align="left")
    number = FRect(box.right - width, box.y, width, box.height)
    yield Label(number, str(value), size + 4, colours[1], Face.BOLD, "right")


def drawn_so_far(
    stage: Stage, box: FRect, state: Round, reveal: Callable[[int], None]
) -> Iterator[Widget]:
    text, crown, pack = stage.text, state.crown, state.kind.pack
    pad = FRect(box.x, box.bottom, box.width, 0)
    pad.height = 3 * _row_height(stage, box) + 4
    pad.bottom = box.bottom
    yield from _notepad(stage, pad, state)

    yield Label(FRect(box.x, box.y, box.width, 26), text("draw.highest"), 17, face=Face.BOLD)
    height = pad.top - box.y - 84
    slot = box_at((box.centerx, box.y + 54 + height / 2), height * aspect_of(pack), height)
    if crown is None:
        yield Panel(slot, theme.SLOT._replace(radius=5))
    else:
        picture = picture_of(state.order[crown], pack)
        yield CardPicture(
            slot, picture, key="crown", tip=text("draw.find"), action=lambda: reveal(crown)
        )
        number = FRect(box.x, slot.bottom + 4, box.width, 24)
        yield Label(number, text("draw.number", number=crown + 1), 16, face=Face.BOLD)
    yield Icon(box_at((box.centerx, slot.top - 11), 40, 36), "icons/crown")


def banks(stage: Stage, box: FRect, state: Round) -> Iterator[Widget]:
    """Each player's bank, in the order of their turns (D29)."""
    yield Panel(box, theme.PAPER)
    heading = FRect(box.x + 8, box.y + 4, box.width - 16, 32)
    yield Label(heading, stage.text("turns.banks"), 18, theme.RED, Face.TITLE)
    count = len(state.players)
    lines = FRect(box.x + 6, heading.bottom, box.width - 12, min(box.height - 42, 60 * count))
    for player, line in enumerate(rows(lines, count, 0)):
        yield Panel(FRect(line.x, line.y, line.width, 0.8), theme.PENCIL)
        if player == state.turn and not state.finished:
            yield Panel(line.inflate(0, -4), theme.flat((*theme.GOLD, 255), 4))
            yield Icon(box_at((line.x + 9, line.centery), 12, 12), "icons/play", theme.RED)
        name = FRect(line.x + 19, line.y + 2, line.width - 55, line.height - 4)
        yield Label(name, state.players[player], 17, theme.INK, Face.BOLD, "left", fills=True)
        bank = FRect(line.right - 36, line.y, 32, line.height)
        yield Label(bank, str(state.banks[player]), 22, theme.INK, Face.BOLD, "right")


def streak(
    stage: Stage, box: FRect, state: Round, record: Streak | None, bank: Callable[[], None] | None
) -> Iterator[Widget]:
    text, inside = stage.text, box.inflate(-30, -24)
    yield Panel(box, theme.SHEET)
    yield Label(FRect(*inside.topleft, inside.width, 26), text("draw.streak"), 17, face=Face.BOLD)
    number = FRect(inside.x, inside.y + 24, inside.width, 68)
    yield Label(
        number, str(state.streak), 52, theme.GOLD if state.streak else theme.MUTED, Face.TITLE
    )
    yield from _flames(box.centerx, number.bottom + 20, state.streak)
    button = FRect(inside.x, number.bottom + 23, inside.width, 44)
    if bank:
        yield Button(button, text("draw.bank"), theme.PRIMARY, size=19, key="bank", action=bank)

    length, height = record.length if record else 0, _row_height(stage, box)
    holder = text("draw.record.signed", initials=record.initials) if record else ""
    marks = (
        (text("draw.best"), state.best),
        (holder if record and record.initials else text("draw.record"), length),
    )
    lines = FRect(inside.x, inside.bottom - 2 * height, inside.width, 2 * height)
    for line, (words, value) in zip(rows(lines, 2, 0), marks, strict=True):
        yield Panel(FRect(line.x, line.y, line.width, 0.8), theme.RULE)
        yield from figure(line, words, value)
    note = FRect(inside.x - 3, button.bottom, inside.width + 6, lines.top - button.bottom)
    if state.flaw:
        yield Label(note, text(f"draw.{state.flaw}"), 13, theme.BAD)
    elif not (state.streak or state.finished):
        hint = FRect(inside.x, number.bottom, inside.width, lines.top - number.bottom)
        yield Label(hint, text("turns.how" if state.players else "draw.how"), 15, theme.MUTED)
    elif length and not state.finished:
        chase = "draw.beaten" if state.streak > length else "draw.to_beat"
        yield Label(note, text(chase, hits=length + 1 - state.streak), 15, theme.GOLD, Face.BOLD)


def warning(stage: Stage, deck: FRect, state: Round) -> Iterator[Widget]:
    """A slip of paper on the deck, where the player is looking (D27)."""
    slip = box_at(deck.center, deck.width - 14, 150)
    words = stage.text("draw.ending" if state.remaining > 1 else "draw.ends", count=state.remaining)
    yield Panel(slip, theme.PAPER, above=True)
    yield Label(slip.inflate(-10, -8), words, 18, theme.RED, Face.BOLD, above=True)


def _row_height(stage: Stage, box: FRect) -> float:
    """Two lines, wherever the words may need them."""
    return 38 * stage.canvas.text_scale if box.width < _ROOMY * stage.canvas.text_scale else 36


def _notepad(stage: Stage, pad: FRect, state: Round) -> Iterator[Widget]:
    text, pack, (red, black) = stage.text, state.kind.pack, state.colours
    court = next((place + 1 for place, card in enumerate(state.drawn) if card.court), "–")
    notes = (
        (family_name(text, "red", pack), red, suit_sign("h", pack)),
        (family_name(text, "black", pack), black, suit_sign("s", pack)),
        (text("draw.first_court"), court, "icons/star"),
    )
    yield Panel(pad, theme.PAPER)
    for line, (words, value, sign) in zip(rows(pad.inflate(-14, -4), 3, 0), notes, strict=True):
        if line.top > pad.top + 4:
            yield Panel(FRect(line.x, line.y, line.width, 0.8), theme.PENCIL)
        tint = theme.BRASS if sign == "icons/star" else None
        yield Icon(box_at((line.x + 10, line.centery), 20, 20), sign, tint)
        rest = FRect(line.x + 25, line.y, line.width - 25, line.height)
        yield from figure(rest, words, value, colours=_ON_PAPER)


def _flames(x: float, floor: float, streak: int) -> Iterator[Widget]:
    """One for each hit, and taller toward the middle as the fire grows."""
    count = min(streak, _MOST_FLAMES)
    for flame in range(count):
        offset = flame - (count - 1) / 2
        side = round(min(26, 17 + streak - 2 * abs(offset)))
        yield Icon(box_at((x + offset * 20, floor - side / 2), side, side), "icons/flame", FLAME)
