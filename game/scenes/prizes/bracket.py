"""A draw sheet in ink on paper: a column for each round, and the prize at its end."""

from collections.abc import Iterator

from pygame import FRect

from game.logic.prizes.bracket import Bracket
from game.logic.prizes.circuit import Duo
from game.logic.talk.faces import Mood, portrait
from game.scenes.kit.stage import Stage
from game.scenes.prizes.context import name_of
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_SIDE = 56  # The height of one pair's half of a tie.
_FACE = 42
_BETWEEN = 22
_RULED = theme.outline((*theme.SEPIA, 200), 1.2, 4)
_NEXT = theme.outline((*theme.RED, 255), 3, 5)
_OURS = theme.flat((*theme.GOLD, 110), 3)
_INKED = theme.flat((*theme.SEPIA, 255), 0)


def round_name(stage: Stage, sheet: Bracket, tie: int) -> str:
    return stage.text(f"round.{sheet.rounds_after(tie)}")


def pair_name(stage: Stage, pair: Duo) -> str:
    first, second = pair if pair[0] else pair[::-1]
    second_name = name_of(stage, second) if second else stage.text("sheet.you")
    return stage.text("sheet.pair", first=name_of(stage, first), second=second_name)


def bracket(stage: Stage, box: FRect, sheet: Bracket) -> Iterator[Widget]:
    rounds = sheet.ties[-1].round + 1
    strips = columns(box, 3, _BETWEEN)
    places = []
    for tie, (number, _) in enumerate(sheet.ties):
        strip = strips[number]
        alike = [each for each, other in enumerate(sheet.ties) if other.round == number]
        share = (alike.index(tie) + 0.5) / len(alike)
        places.append(
            box_at((strip.centerx, box.y + 32 + share * (box.h - 32)), strip.w, 2 * _SIDE)
        )
        if tie == alike[0]:
            heading = FRect(strip.x, box.y, strip.width, 30)
            yield Label(heading, round_name(stage, sheet, tie), 18, theme.RED, Face.TITLE)
    for tie, place in enumerate(places):
        for side, source in enumerate(sheet.ties[tie].sides):
            if source >= len(sheet.pairs):
                yield from _line(places[source - len(sheet.pairs)], _half(place, side))
        yield from _tie(stage, place, sheet, tie)
    final = places[-1]
    if rounds < len(strips):
        prize = box_at((strips[-1].centerx, final.centery), 190, 190)
        heading = FRect(strips[-1].x, box.y, strips[-1].width, 30)
        yield Label(heading, stage.text("sheet.prize"), 18, theme.RED, Face.TITLE)
    else:
        room = final.top - box.y - 34
        prize = box_at((final.centerx, final.top - room / 2 - 2), room, room)
    yield Icon(prize, f"prizes/{sheet.tournament.prize}")


def _half(tie: FRect, side: int) -> FRect:
    return FRect(tie.x, tie.y + side * _SIDE, tie.width, _SIDE)


def _line(start: FRect, end: FRect) -> Iterator[Widget]:
    middle = (start.right + end.left) / 2
    top, bottom = sorted((start.centery, end.centery))
    yield Panel(FRect(start.right, start.centery - 1, middle - start.right, 2), _INKED)
    yield Panel(FRect(middle - 1, top - 1, 2, bottom - top + 2), _INKED)
    yield Panel(FRect(middle, end.centery - 1, end.left - middle, 2), _INKED)


def _tie(stage: Stage, box: FRect, sheet: Bracket, tie: int) -> Iterator[Widget]:
    winner, score = sheet.winner(tie), sheet.scores[tie]
    for side, pair in enumerate(sheet.sides(tie)):
        half = _half(box, side)
        if pair == sheet.pairs[0]:
            yield Panel(half.inflate(-4, -4), _OURS)
        if pair:
            mood = Mood.CALM if not winner else Mood.PLEASED if winner == pair else Mood.DISMAYED
            mood = Mood.THINKING if tie == sheet.other_table else mood
            yield from _pair(stage, half, pair, mood)
        else:
            yield Label(half, "?", 22, theme.SEPIA)
        if any(score):
            won = pair is not None and winner == pair
            colour, face = (theme.RED, Face.BOLD) if won else (theme.SEPIA, Face.REGULAR)
            yield Label(
                FRect(half.right - 28, half.y, 24, half.h), str(score[side]), 24, colour, face
            )
    yield Panel(FRect(box.x, box.centery, box.width, 1), theme.PENCIL)
    yield Panel(box, _NEXT if tie == sheet.own_tie else _RULED)


def _pair(stage: Stage, box: FRect, pair: Duo, mood: Mood) -> Iterator[Widget]:
    colour = theme.SEPIA if mood is Mood.DISMAYED else theme.INK
    face = Face.REGULAR if mood is Mood.DISMAYED else Face.BOLD
    for place, name in enumerate(pair):
        picture = box_at((box.x + 26 + place * (_FACE - 2), box.centery), _FACE, _FACE)
        yield Icon(picture, portrait(name or stage.settings.player_face, mood))
        line = FRect(box.x + 2 * _FACE + 8, box.y + 4 + place * 24, box.width - 2 * _FACE - 36, 24)
        yield Label(line, name_of(stage, name), 16, colour, face, "left")
