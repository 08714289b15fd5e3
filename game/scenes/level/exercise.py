"""An exercise: the usual table, stopped before a past mistake, and the verdict on the card."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.controllers.background_bots import BackgroundBots
from game.controllers.exercise import Exercise
from game.controllers.level import JudgedPlay, PastMistake
from game.logic.coach.opinion import Opinion
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.scenes.guinote import wording
from game.scenes.guinote.reasons import instead_in_words, sentence, why
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.table import Table
from game.scenes.kit.dates import date
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.scenes.level.squared_paper import BLUE_INK
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Label, Panel, Widget

_TO_LAND = 0.4  # Seconds for the card to reach the table, which is too few for the trick to go.
_PAD = 22


def review_at(stage: Stage, mistake: PastMistake) -> None:
    seat, single = mistake.judgement.seat, mistake.judgement.challenge
    stage.routes.review([mistake.deal], 0, seat, mistake.occupants, single, mistake.played)


def set_exercises(
    stage: Stage,
    bots: BackgroundBots,
    play: JudgedPlay,
    mistakes: Sequence[PastMistake],
    number: int = 1,
) -> None:
    exercise = Exercise(mistakes[number - 1], play, bots, stage.store.settings)
    landing, over = _TO_LAND, False

    def leave() -> None:
        stage.stack.close(table)

    def go_on() -> None:
        leave()
        if number < len(mistakes):
            set_exercises(stage, bots, play, mistakes, number + 1)

    def verdict(_table: TableHandle | None = None) -> Verdict:
        return Verdict(stage, exercise, go_on, leave, last=number == len(mistakes))

    def question() -> str:
        day = date(exercise.mistake.judgement.time)
        return "" if over else stage.text("exercise.ask", date=day)

    def pass_time(seconds: float) -> None:
        nonlocal landing, over
        if exercise.answered:
            landing -= seconds
            table.dialogue.ignore_echo()  # So it neither rests nor takes a second card.
        if exercise.shown or landing <= 0:
            over = True
            stage.stack.push(verdict())

    mode = Mode(
        lambda: stage.text("exercise.caption", number=number, total=len(mistakes)),
        lambda _table: [Option("exercise.leave", leave, icon="back")],
        verdict,
        pass_time,
        exercise.leave,
        unsaved_deal=lambda: exercise.table.host.progress.deal,
        hints=False,
        tools=lambda _table: [("exercise.show", "bulb", exercise.show_answer)],
        every_trick_open=True,
        your_turn=question,
    )
    table = Table(stage, bots, exercise.table.link, mode)
    stage.stack.push(table)


class Verdict(Overlay):
    """It lies over the hand, and leaves in view the trick that it speaks of."""

    def __init__(
        self,
        stage: Stage,
        exercise: Exercise,
        go_on: Callable[[], None],
        leave: Callable[[], None],
        last: bool,
    ) -> None:
        super().__init__(stage, unasked=True)
        self.exercise, self._leave = exercise, leave
        self._way_on = Option("exercise.done" if last else "next", go_on, theme.PRIMARY)
        self._found: Opinion | None = None
        self.watch()

    @property
    def home(self) -> str:
        return self._way_on.key

    @property
    def working(self) -> bool:
        return self._found is None

    def back(self) -> None:
        self._leave()

    def watch(self) -> None:
        if self._found is None and (found := self.exercise.verdict()):
            self._found = found
            if not self.exercise.shown:
                self.stage.sounds.play("hit" if self.exercise.solved else "miss")
            self.refresh()

    def build(self) -> Iterable[Widget]:
        stage, canvas = self.stage, self.stage.canvas
        scale, area = canvas.text_scale, canvas.middle(920, 700).inflate(-20, -20)
        width = area.width - 2 * _PAD
        cards = FRect(area.x + _PAD, 0, width * 0.38, 0)
        words = FRect(cards.right + 14, 0, width - cards.width - 14, 0)
        reason = self._reason(self._found) if self._found else stage.text("review.thinking")
        words.height = max(84, canvas.text_height(reason, words.width, 18) + 6)
        buttons = box_at((area.centerx, area.bottom - 40), min(width, 500 * scale), 48)
        comes_back = FRect(words.x, buttons.y - 6 - 24 * scale, words.width, 24 * scale)
        words.bottom = comes_back.y
        title = FRect(words.x, words.y - 36 * scale, words.width, 36 * scale)
        box = FRect(area.x, title.y - 12, area.width, area.bottom - title.y + 12)
        yield Panel(box, theme.PAPER)
        yield Panel(box.inflate(-12, -12), theme.outline((*theme.RED, 150), 1.5, 2))
        yield Label(words, reason, 18, theme.INK, align="left")
        if self._found is None:
            return
        yield Label(title, stage.text(self._title_key), 26, theme.RED, Face.TITLE, "left")
        days = self.exercise.comes_back_in
        key = "retired" if days is None else "tomorrow" if days == 1 else "later"
        when = stage.text(f"exercise.{key}", count=days)
        yield Label(comes_back, when, 16, BLUE_INK, Face.BOLD, "left")
        cards.y, cards.height = title.y + 2, buttons.y - title.y - 10
        yield from self._cards(cards, self._found)
        review = Option("exercise.review", partial(review_at, stage, self.exercise.mistake))
        for cell, option in zip(columns(buttons, 2, 10), (review, self._way_on), strict=True):
            yield self.button(cell, option, option.action)

    @property
    def _title_key(self) -> str:
        exercise = self.exercise
        if exercise.shown:
            return "exercise.shown"
        if exercise.solved:
            return "exercise.solved"
        return "exercise.nearly" if exercise.nearly_solved else "exercise.failed"

    def _reason(self, found: Opinion) -> str:
        """As the hint would have put it."""
        stage = self.stage
        best = f"{sentence(wording.the_card(stage, _card_of(found)))}: {why(stage, found.best)}"
        return f"{best} {instead_in_words(stage, found.other)}" if found.other else best

    def _cards(self, box: FRect, found: Opinion) -> Iterator[Widget]:
        """That day's, today's, and the best if it is neither."""
        exercise, text = self.exercise, self.stage.text
        cards = {exercise.mistake.played: "then"}
        if exercise.tried:
            cards[exercise.tried] = "today"
        cards.setdefault(_card_of(found), "best")
        row = box_at(box.center, len(cards) * box.width / 3, box.height)
        caption = 24 * self.stage.canvas.text_scale
        height = min(box.height - caption - 6, (box.width / 3 - 10) / SPANISH_ASPECT)
        for cell, (card, key) in zip(columns(row, len(cards), 0), cards.items(), strict=True):
            spot = box_at(
                (cell.centerx, cell.centery + caption / 2), height * SPANISH_ASPECT, height
            )
            words = FRect(cell.x, spot.y - caption - 3, cell.width, caption)
            yield Label(words, text(f"exercise.card.{key}"), 16, theme.SEPIA, Face.BOLD)
            good = card == _card_of(found) or (card == exercise.tried and exercise.solved)
            yield CardPicture(spot, wording.picture_of(card), Look.GLOWING if good else Look.GREY)


def _card_of(found: Opinion) -> Card:
    assert isinstance(found.best.move, Play)
    return found.best.move.card
