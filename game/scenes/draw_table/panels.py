"""What lies beside the deck: the crowned card and a notepad, or the banks; and the slate."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.logic.draw.round import Round
from game.scenes.draw_table.group.board import name_label
from game.scenes.draw_table.wording import family_name, name_shown, picture_of, suit_sign
from game.scenes.kit.stage import Stage
from game.storage.streaks import Streak
from game.ui import theme
from game.ui.canvas import Canvas, box_at, rows
from game.ui.card_drawing import aspect_of
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

FLAME = (255, 170, 70)
_MOST_FLAMES = 7
_USUAL_CARD = 120
_ON_SLATE, _ON_PAPER = (theme.CREAM, theme.GOLD), (theme.INK, theme.RED)


def figure(
    box: FRect,
    words: str,
    value: object,
    size: float = 15,
    colours: tuple[theme.Colour, theme.Colour] = _ON_SLATE,
) -> Iterator[Widget]:
    """Words on the left, and their number on the right."""
    width = _figure_width(value, size)
    words_box = FRect(box.x, box.y, box.width - width, box.height)
    yield Label(words_box, words, size, colours[0], align="left")
    number = FRect(box.right - width, box.y, width, box.height)
    yield Label(number, str(value), size + 4, colours[1], Face.BOLD, "right")


def drawn_so_far(
    stage: Stage, box: FRect, state: Round, reveal: Callable[[int], None]
) -> Iterator[Widget]:
    text, crown, pack = stage.text, state.crown, state.kind.pack
    red, black = state.colours
    court = next((place + 1 for place, card in enumerate(state.drawn) if card.court), "–")
    notes = {
        family_name(text, "red", pack): (red, suit_sign("h", pack), None),
        family_name(text, "black", pack): (black, suit_sign("s", pack), None),
        text("draw.first_court"): (court, "icons/star", theme.BRASS),
    }
    margin = _margin(stage, box)
    words_box = FRect(box.x + 30 + margin / 2, box.y, box.width - 36 - margin, box.height - 2)
    lines = _ruled(stage.canvas, words_box, list(notes))
    pad = FRect(box.x, lines[0].y - 2, box.width, box.bottom - lines[0].y + 2)
    yield Panel(pad, theme.PAPER)
    for line, (words, (value, sign, tint)) in zip(lines, notes.items(), strict=True):
        if line is not lines[0]:
            yield Panel(FRect(pad.x + 6, line.y, pad.width - 12, 0.8), theme.PENCIL)
        yield Icon(box_at((line.x - 14, line.centery), 20, 20), sign, tint)
        yield from figure(line, words, value, colours=_ON_PAPER)

    yield Label(FRect(box.x, box.y, box.width, 26), text("draw.highest"), 17, face=Face.BOLD)
    height = pad.top - box.y - 80
    if not stage.canvas.large:
        height = min(height, _USUAL_CARD)
    slot = box_at((box.centerx, box.y + 52 + height / 2), height * aspect_of(pack), height)
    if crown is None:
        yield Panel(slot, theme.SLOT._replace(radius=5))
    else:
        picture = picture_of(state.order[crown], pack)
        yield CardPicture(
            slot, picture, key="crown", tip=text("draw.find"), action=lambda: reveal(crown)
        )
        number = FRect(box.x, slot.bottom + 3, box.width, 24)
        yield Label(number, text("draw.number", number=crown + 1), 16, face=Face.BOLD)
    yield Icon(box_at((box.centerx, slot.top - 11), 40, 36), "icons/crown")


def banks(stage: Stage, box: FRect, state: Round) -> Iterator[Widget]:
    """Each player's bank, in the order of their turns (D29)."""
    heading = FRect(box.x + 8, box.y + 4, box.width - 16, 32)
    count = len(state.players)
    lines = FRect(box.x + 6, heading.bottom, box.width - 12, min(box.height - 42, 60 * count))
    yield Panel(FRect(box.x, box.y, box.width, lines.bottom + 6 - box.y), theme.PAPER)
    yield Label(heading, stage.text("turns.banks"), 18, theme.RED, Face.TITLE)
    for player, line in enumerate(rows(lines, count, 0)):
        yield Panel(FRect(line.x, line.y, line.width, 0.8), theme.PENCIL)
        if player == state.turn and not state.finished:
            yield Panel(line.inflate(0, -4), theme.flat((*theme.GOLD, 255), 4))
            yield Icon(box_at((line.x + 9, line.centery), 12, 12), "icons/play", theme.RED)
        name = FRect(line.x + 19, line.y + 2, line.width - 55, line.height - 4)
        yield name_label(
            stage.canvas, name, name_shown(stage.text, state.players[player]), 19, theme.INK
        )
        bank = FRect(line.right - 36, line.y, 32, line.height)
        yield Label(bank, str(state.banks[player]), 22, theme.INK, Face.BOLD, "right")


def streak(
    stage: Stage, box: FRect, state: Round, record: Streak | None, bank: Callable[[], None] | None
) -> Iterator[Widget]:
    text, inside = stage.text, box.inflate(-30 - _margin(stage, box), -24)
    yield Panel(box, theme.SHEET)
    yield Label(FRect(*inside.topleft, inside.width, 26), text("draw.streak"), 17, face=Face.BOLD)
    number = FRect(inside.x, inside.y + 23, inside.width, 70)
    yield Label(
        number, str(state.streak), 52, theme.GOLD if state.streak else theme.MUTED, Face.TITLE
    )
    yield from _flames(box.centerx, number.bottom + 20, state.streak)
    button = FRect(inside.x, number.bottom + 23, inside.width, 44)
    length, initials = (record.length, record.initials) if record else (0, "")
    if bank:
        beaten = state.pure and state.streak > max(length, 1)
        finish = theme.PRIMARY if beaten or state.streak_at_risk else theme.BUTTON
        yield Button(button, text("draw.bank"), finish, size=19, key="bank", action=bank)

    holder = text("draw.record.signed" if initials else "draw.record", initials=initials)
    marks = {text("draw.best"): state.best, holder: length}
    lines = _ruled(stage.canvas, inside, list(marks))
    for line, (words, value) in zip(lines, marks.items(), strict=True):
        yield Panel(FRect(line.x, line.y, line.width, 0.8), theme.RULE)
        yield from figure(line, words, value)
    note = FRect(inside.x - 3, button.bottom, inside.width + 6, lines[0].top - button.bottom)
    if state.flaw:
        yield Label(note, text(f"draw.{state.flaw}"), 13, theme.BAD)
    elif not (state.streak or state.finished):
        hint = FRect(inside.x, number.bottom, inside.width, lines[0].top - number.bottom)
        how = text("turns.how" if state.players else "draw.how")
        ace = text("draw.ace_high" if state.ace_high else "draw.ace_low")
        yield Label(hint, f"{how} {ace}", 15, theme.MUTED)
    elif length and not state.finished and length - state.streak < state.remaining - 1:
        chase = "draw.beaten" if state.streak > length else "draw.to_beat"
        yield Label(note, text(chase, hits=length + 1 - state.streak), 15, theme.GOLD, Face.BOLD)
    elif not (state.finished or state.players):
        yield Label(note, text("draw.only_banked"), 14, theme.MUTED)


def warning(stage: Stage, deck: FRect, state: Round) -> Iterator[Widget]:
    """A slip of paper on the deck, where the player is looking (D27)."""
    slip = box_at(deck.center, deck.width - 14, 150)
    words = stage.text("draw.ending" if state.remaining > 1 else "draw.ends", count=state.remaining)
    yield Panel(slip, theme.PAPER, above=True)
    yield Label(slip.inflate(-10, -8), words, 18, theme.RED, Face.BOLD, above=True)


def _ruled(canvas: Canvas, box: FRect, lines: Sequence[str]) -> list[FRect]:
    """Lines at the foot of the box, each as high as its words need beside a figure."""
    boxes, bottom = [], box.bottom
    for words in reversed(lines):
        height = max(32, canvas.text_height(words, box.width - _figure_width("00", 15), 15) + 1)
        bottom -= height
        boxes.append(FRect(box.x, bottom, box.width, height))
    return boxes[::-1]


def _margin(stage: Stage, box: FRect) -> float:
    """What a panel can spare around its words."""
    return max(0, min(14, box.width - 180 * stage.canvas.text_scale))


def _figure_width(value: object, size: float) -> float:
    return 4 + len(str(value)) * (size + 4) * 0.7


def _flames(x: float, floor: float, streak: int) -> Iterator[Widget]:
    """One for each hit, and taller toward the middle as the fire grows."""
    count = min(streak, _MOST_FLAMES)
    for flame in range(count):
        offset = flame - (count - 1) / 2
        side = round(min(26, 17 + streak - 2 * abs(offset)))
        yield Icon(box_at((x + offset * 20, floor - side / 2), side, side), "icons/flame", FLAME)
