"""«Mi nivel»: an open exercise book, with whom you play like on the left, and a habit."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from statistics import fmean

from pygame import FRect

from game.controllers.background_bots import BackgroundBots
from game.controllers.background_judge import BackgroundJudge
from game.controllers.level import JudgedPlay
from game.logic.level.ladder import RUNGS, deals_missing, level_from
from game.logic.talk.faces import portrait
from game.scenes.kit.pane import Pane
from game.scenes.kit.stage import Stage
from game.scenes.level import squared_paper
from game.scenes.level.exercise import set_exercises
from game.scenes.level.habit_page import HabitPage
from game.scenes.prizes.context import name_of
from game.storage.stored_play import next_exercise
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget


class LevelTab(Pane):
    def __init__(self, stage: Stage, bots: BackgroundBots, judge: BackgroundJudge) -> None:
        self._stage, self._bots, self._judge = stage, bots, judge
        judge.look_again()
        self._read()

    @property
    def home(self) -> str:
        return "exercises" if self._exercises else ""

    @property
    def busy(self) -> bool:
        return self._read_at != self._changes

    def update(self) -> None:
        if self.busy and not self._stage.store.folder.busy:  # Reading would wait for the disk.
            self._read()
            self._stage.stack.top.refresh()

    def widgets(self, box: FRect) -> Iterator[Widget]:
        left, right = squared_paper.writing_room(box)
        yield from squared_paper.open_book(box)
        yield from self._level(FRect(left.topleft, (left.width, left.height - 54)))
        yield self._homework(FRect(left.x, left.bottom - 50, left.width, 48))
        yield from self._habit.widgets(right)

    @property
    def _changes(self) -> object:
        return self._stage.store.database.archive_changes, self._judge.catching_up, date.today()

    def _read(self) -> None:
        self._play = JudgedPlay(self._stage.store)
        self._exercises = self._play.todays_exercises()
        self._habit = HabitPage(self._stage, self._play)
        self._read_at = self._changes

    def _level(self, box: FRect) -> Iterator[Widget]:
        stage, text, deals = self._stage, self._stage.text, self._play.cards
        if level := level_from(deals):
            key = "my_level.behind" if level.behind_all else "my_level.like"
            title = text(key, name=name_of(stage, level.like))
            tenths = round(10 * level.given_away)
            key = "my_level.given" if tenths > 0 else "my_level.given.nothing"
            note = text(key, whole=tenths // 10, tenth=tenths % 10, count=level.deals)
        else:
            title = text("my_level.early")
            note = text("my_level.early.note", count=deals_missing(deals))
            if self._play.unreadable or self._judge.catching_up:
                note = text("results.unreadable" if self._play.unreadable else "my_level.judging")
        scale = stage.canvas.text_scale
        heading = FRect(box.topleft, (box.width, 32 * scale))
        yield Label(heading, title, 21, theme.RED, Face.TITLE, "left")
        words = FRect(box.x, heading.bottom, box.width, 63 * scale)
        yield Label(words, note, 16, theme.INK, align="left")
        ladder = FRect(box.x, words.bottom + 2, box.width, box.bottom - words.bottom - 4)
        for row, rung in zip(rows(ladder, len(RUNGS), 0), RUNGS, strict=True):
            yield from self._rung(row, rung, level.like if level else "")

    def _rung(self, row: FRect, rung: dict[str, float], like: str) -> Iterator[Widget]:
        stage, scale = self._stage, self._stage.canvas.text_scale
        figure = FRect(row.x, row.y, 52 * scale, row.height)
        faces = 1 + max(map(len, RUNGS))  # The player's too.
        side = min(row.height - 3, 50, (row.width - figure.width - 20 - 34 * scale) / faces)
        if like in rung:
            yield Panel(row, squared_paper.HIGHLIGHT)
            face = box_at((row.right - 4 - side / 2, row.centery), side, side)
            yield Icon(face, portrait(stage.settings.player_face))
            you = FRect(face.x - 3 - 36 * scale, row.y, 36 * scale, row.height)
            yield Label(you, stage.text("seat.bottom"), 18, theme.RED, Face.TITLE, "right")
        yield Panel(FRect(row.x, row.bottom - 1, row.width, 1.5), theme.PENCIL)
        or_more = "+" * (rung is RUNGS[-1])
        yield Label(
            figure, f"{fmean(rung.values()):.0f}{or_more} %", 16, theme.SEPIA, Face.BOLD, "right"
        )
        for place, name in enumerate(rung):
            face = box_at((figure.right + 8 + (place + 0.5) * side, row.centery), side, side)
            yield Icon(face, portrait(name))
            if name == like:
                yield Panel(face.inflate(2, 2), squared_paper.RING)
            yield Widget(face, key=f"regular:{name}", tip=name_of(stage, name), focusable=False)

    def _homework(self, box: FRect) -> Widget:
        text = self._stage.text
        if self._exercises:
            begin = partial(set_exercises, self._stage, self._bots, self._play, self._exercises)
            words = text("my_level.exercises", count=len(self._exercises))
            return Button(box, words, theme.PRIMARY, "play", key="exercises", action=begin)
        day = next_exercise(self._stage.store.database)
        days = (day - date.today()).days if day else 0
        key = "none" if not day else "tomorrow" if days <= 1 else "later"
        words = text(f"my_level.exercises.{key}", count=days)
        return Label(box.inflate(0, 6), words, 16, squared_paper.BLUE_INK, Face.BOLD, "left")
