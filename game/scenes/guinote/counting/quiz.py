"""A question on the tricks so far, and then the tricks that give its answer (C3)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import ceil, sqrt

from pygame import FRect

from game.logic.counting.questions import Exhibit, Question, Subject
from game.logic.guinote.cards import TRES, Card
from game.scenes.guinote import wording
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.props import Beans
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

_CAPTION = 28
_TALLEST_CARD = 170


class Quiz(Overlay):
    """Escape takes `way_out` before the answer, and goes on after it.

    A question that nobody asked for has an `excuse`: the key of some words on why it has come.
    """

    opaque = True  # Or the table's slate would give the tantos away.

    def __init__(
        self,
        stage: Stage,
        question: Question,
        way_out: Option,
        answered: Callable[[bool], None] = lambda right: None,
        excuse: str = "",
    ) -> None:
        super().__init__(stage, unasked=True)
        self.question, self._way_out, self._answered = question, way_out, answered
        self._excuse = excuse
        self._given: int | None = None

    @property
    def home(self) -> str:
        return f"choice:{self.question.choices[0]}" if self._given is None else "count.next"

    def back(self) -> None:
        self.choose(self._way_out if self._given is None else Option(""))

    def build(self) -> Iterable[Widget]:
        question = self.question
        sheet = self.stage.canvas.middle(940, 660).inflate(-26, -26)
        body = FRect(sheet.x + 24, sheet.y + 68, sheet.width - 48, sheet.height - 146)
        card = wording.the_card(self.stage, Card(TRES, question.suit))
        text = partial(self.stage.text, suit=self.stage.text(f"suit.{question.suit}"), card=card)
        if self._given is None:
            yield from self.sheet(sheet, text(f"quiz.{question.subject}"))
            yield from self._asking(body, text(f"quiz.{question.subject}.note"))
            yield from self.footer(sheet, [self._way_out])
            return
        right = self._given == question.answer
        title = text("quiz.right") if right else text("quiz.wrong", said=self._named(self._given))
        yield from self.sheet(sheet, title)
        key = f"quiz.{question.subject}.{'some' if question.answer else 'none'}"
        words, colour = text(key, count=question.answer), theme.GOOD if right else theme.BAD
        yield Label(FRect(body.topleft, (body.width, 40)), words, 22, colour, Face.BOLD)
        yield from self._exhibits(
            FRect(body.x, body.y + 46, body.w, body.h - 46), question.exhibits
        )
        yield from self.footer(sheet, [Option("count.next", finish=theme.PRIMARY)])

    def _named(self, choice: int) -> str:
        yes_or_no = self.question.subject is Subject.TRES
        return self.stage.text(f"quiz.choice.{choice}") if yes_or_no else str(choice)

    def _asking(self, body: FRect, note: str) -> Iterator[Widget]:
        question = self.question
        yield Label(FRect(body.topleft, (body.width, 40)), note, 19, theme.MUTED)
        if self._excuse:
            line = FRect(body.x, body.bottom - 152, body.width, 36)
            yield Label(line, self.stage.text(self._excuse), 17, theme.MUTED)
        height = body.height - 190 - 24 * bool(self._excuse)
        picture = box_at((body.centerx, body.y + 56 + height / 2), height * SPANISH_ASPECT, height)
        if question.subject is Subject.TRES:
            yield CardPicture(picture, wording.picture_of(Card(TRES, question.suit)))
        elif question.subject is Subject.TRUMPS:
            yield Icon(box_at(picture.center, 170, 170), wording.emblem_of(question.suit))
        else:
            yield Beans(box_at(picture.center, 420, 84), 5, 5)
        row = box_at((body.centerx, body.bottom - 62), 160 * len(question.choices), 92)
        for box, choice in zip(
            columns(row, len(question.choices), 14), question.choices, strict=True
        ):
            answer = partial(self._answer, choice)
            yield Button(
                box,
                self._named(choice),
                theme.PAPER,
                size=34,
                key=f"choice:{choice}",
                action=answer,
            )

    def _exhibits(self, box: FRect, exhibits: Sequence[Exhibit]) -> Iterator[Widget]:
        across = max(1, ceil(sqrt(len(exhibits))))
        lines = [exhibits[first : first + across] for first in range(0, len(exhibits), across)]
        width = box.width / max(across, 1.5)
        for row, line in zip(rows(box, len(lines)) if lines else (), lines, strict=True):
            used = box_at(row.center, width * len(line), min(row.height, _TALLEST_CARD + 44))
            for cell, exhibit in zip(columns(used, len(line)), line, strict=True):
                yield from self._exhibit(cell, exhibit)

    def _exhibit(self, cell: FRect, exhibit: Exhibit) -> Iterator[Widget]:
        text, inside = self.stage.text, cell.inflate(-16, -8)
        yield Panel(cell, theme.WELL)
        name, figure = columns(FRect(inside.topleft, (inside.width, _CAPTION)), 2)
        words = text("tricks.number", number=exhibit.trick) if exhibit.trick else text("quiz.cante")
        yield Label(name, words, 16, theme.MUTED, align="left")
        if exhibit.adds and self.question.subject is not Subject.TRES:
            yield Label(figure, f"+{exhibit.adds}", 20, theme.GOLD, Face.BOLD, "right")
        room = FRect(inside.x, inside.y + _CAPTION + 2, inside.width, inside.height - _CAPTION - 8)
        height = min(room.height, (room.width / len(exhibit.cards) - 6) / SPANISH_ASPECT)
        row = box_at(room.center, (height * SPANISH_ASPECT + 6) * len(exhibit.cards) - 6, height)
        for spot, card in zip(columns(row, len(exhibit.cards), 6), exhibit.cards, strict=True):
            look = Look.GLOWING if card in exhibit.telling else Look.GREY
            yield CardPicture(spot, wording.picture_of(card), look)

    def _answer(self, choice: int) -> None:
        self._given, right = choice, choice == self.question.answer
        self.stage.sounds.play("hit" if right else "miss")
        self._answered(right)
        self.deafen()
        self.refresh()
