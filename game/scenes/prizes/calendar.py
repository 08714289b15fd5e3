"""The daily challenge's calendar, with each day's score, and the way to a friend's challenge."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.controllers.prizes.challenge import finished_days
from game.logic.prizes.challenge import Challenge, for_friends, longest_run, of_day, run_to
from game.scenes.kit.pane import Pane
from game.scenes.prizes.challenge_page import open_challenge
from game.scenes.prizes.code_entry import CodeEntry
from game.scenes.prizes.context import PrizesContext, signed
from game.scenes.prizes.duel import INKS, sign
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_FIRST_MONTH = date(2026, 1, 1)
_TODAY = theme.outline((*theme.CHALK_BLUE, 255), 3, 10)


class Calendar(Pane):
    """The date is read afresh each time, as midnight may pass while it is open."""

    def __init__(self, context: PrizesContext) -> None:
        self._context, self._stage = context, context.stage
        self._turned_to: date | None = None  # None follows today's month.

    @property
    def _month(self) -> date:
        return self._turned_to or date.today().replace(day=1)

    def widgets(self, box: FRect) -> Iterator[Widget]:
        prizes, today = self._stage.store.prizes, date.today()
        done = finished_days(prizes)
        begun = {each.day for each in prizes.challenges.begun if each.day} | done.keys()
        month = FRect(box.x, box.y, box.width * 0.6, box.height)
        yield from self._heading(
            FRect(month.x, month.y, month.w, 40), {today, _FIRST_MONTH, *begun}
        )
        yield from self._days(
            FRect(month.x, month.y + 44, month.w, month.h - 46), today, begun, done
        )
        side = FRect(month.right + 16, box.y, box.right - month.right - 16, box.height)
        yield from self._side(side, today, today in begun, done)

    def _heading(self, box: FRect, reach: set[date]) -> Iterator[Widget]:
        text, month = self._stage.text, self._month
        words = text("calendar.month", month=text(f"month.{month.month}"), year=month.year)
        yield Label(box.inflate(-110, 0), words, 21, face=Face.TITLE)
        before, after = (
            (month - timedelta(1)).replace(day=1),
            (month + timedelta(31)).replace(day=1),
        )
        for x, icon, target, possible in (
            (box.x, "left", before, month > min(reach)),
            (box.right - 48, "right", after, after <= max(reach)),
        ):
            turn = partial(self._turn_to, target) if possible else None
            yield Button(FRect(x, box.y, 48, box.height), icon=icon, key=icon, action=turn)

    def _days(
        self, box: FRect, today: date, begun: set[date], done: dict[date, int]
    ) -> Iterator[Widget]:
        """A day that has been begun stays open, even if the clock now says that it is to come."""
        names = self._stage.text("calendar.weekdays").split()
        for cell, name in zip(columns(FRect(box.x, box.y, box.w, 24), 7, 6), names, strict=True):
            yield Label(cell, name, 15, theme.MUTED)
        weeks = rows(FRect(box.x + 3, box.y + 30, box.width - 6, box.height - 32), 6, 6)
        monday = self._month - timedelta(self._month.weekday())
        for place, cell in enumerate(cell for week in weeks for cell in columns(week, 7, 6)):
            day = monday + timedelta(place)
            if day.month != self._month.month:
                continue
            if day == today:
                yield Panel(cell.inflate(8, 8), _TODAY)
            action = partial(self._open, of_day(day)) if day <= today or day in begun else None
            finish = theme.PAPER if day in done else theme.PRIMARY if day == today else theme.BUTTON
            words, key = "" if day in done else str(day.day), f"day:{day.day}"
            yield Button(cell, words, finish, key=key, action=action)
            if day in done:
                number, score = rows(cell.inflate(-2, -6), 2, 0)
                yield Label(number, str(day.day), 14, theme.SEPIA)
                yield Label(score, signed(done[day]), 16, INKS[sign(done[day])], Face.BOLD)
            elif day in begun:
                yield Icon(
                    box_at((cell.right - 10, cell.y + 10), 13, 13), "icons/pause", finish.text
                )

    def _side(
        self, box: FRect, today: date, begun: bool, done: dict[date, int]
    ) -> Iterator[Widget]:
        text = self._stage.text
        yield Label(FRect(box.x, box.y, box.width, 132), text("challenge.about"), 16, theme.MUTED)
        run = FRect(box.x, box.y + 138, box.width, box.height - 306)
        yield Panel(run, theme.WELL)
        yield Icon(box_at((run.x + 30, run.centery), 36, 36), "icons/flame", theme.GOLD)
        current = FRect(run.x + 54, run.centery - 34, run.width - 60, 38)
        words = text("challenge.run", count=run_to(today, done))
        yield Label(current, words, 21, theme.GOLD, Face.BOLD)
        best = text("challenge.longest", count=longest_run(done))
        yield Label(FRect(current.x, current.bottom, current.width, 26), best, 15, theme.MUTED)
        first, second, third = rows(FRect(box.x, run.bottom + 10, box.width, 158), 3)
        words = text(f"challenge.today.{'done' if today in done else 'begun' if begun else 'new'}")
        open_today = partial(self._open, of_day(today))
        yield Button(first, words, theme.PRIMARY, key="today", action=open_today)
        yield Button(second, text("challenge.friend"), key="friend", action=self._challenge_friend)
        yield Button(third, text("challenge.enter"), key="enter", action=self._ask_for_code)

    def _turn_to(self, month: date) -> None:
        self._turned_to = None if month == date.today().replace(day=1) else month

    def _open(self, challenge: Challenge) -> None:
        open_challenge(self._context, challenge)

    def _challenge_friend(self) -> None:
        self._open(for_friends(self._context.shuffler))

    def _ask_for_code(self) -> None:
        stage = self._stage
        recent = [each for each in stage.store.prizes.challenges.begun if not each.day]
        stage.stack.push(CodeEntry(stage, recent, self._open))
