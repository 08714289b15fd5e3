"""The two questions that are answered with one number: how many people, and what teams."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import pygame
from pygame import FRect

from game.logic.draw.lots import FEWEST_PEOPLE, MOST_PEOPLE, even_sizes, most_teams, teams_of_size
from game.scenes.draw_table.group.board import centred_rows, unscaled
from game.scenes.draw_table.group.screen import Choice, GroupScreen
from game.scenes.draw_table.group.teams import patch, team_colour
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.controls import Slider, choices
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_STEP = 84
_STEP_KEYS = {pygame.K_MINUS: -1, pygame.K_PLUS: 1}


class NumberScreen(GroupScreen):
    """A large number, changed by its buttons, the wheel, or typing its figures."""

    def __init__(self, stage: Stage, number: int, most: int) -> None:
        super().__init__(stage)
        self.number, self._most = number, most
        self._typed = 0

    @property
    def home(self) -> str:
        return "next"

    def scroll(self, steps: int) -> None:
        self._set(self.number - steps)

    def take_key(self, key: int, shift: bool) -> None:
        if pygame.K_0 <= key <= pygame.K_9:
            figure = key - pygame.K_0
            both = self._typed * 10 + figure
            typed = both if both <= self._most else figure
            self._set(typed)
            self._typed = typed
            self.form.focused = self.home
        elif key in _STEP_KEYS:
            self._set(self.number + _STEP_KEYS[key])
        else:
            super().take_key(key, shift)

    def _set(self, number: int) -> None:
        self.number, self._typed = max(FEWEST_PEOPLE, min(self._most, number)), 0
        self.refresh()

    def _dial(self, box: FRect) -> Iterator[Widget]:
        size = unscaled(self.stage.canvas, box.height * 0.8)
        middle = box_at(box.center, 220, box.height)
        yield Label(middle, str(self.number), size, theme.GOLD, Face.TITLE, fills=True)
        for icon, step in (("minus", -1), ("plus", 1)):
            place, to = box_at(box.center, _STEP, _STEP).move(step * 170, 0), self.number + step
            action = partial(self._step, to) if FEWEST_PEOPLE <= to <= self._most else None
            yield Button(place, icon=icon, key=icon, action=action)

    def _step(self, number: int) -> None:
        self._set(number)
        if not self.form.keyboard:
            self.form.focused = self.home


class PeopleCountPage(NumberScreen):
    name = "people.count.ask"

    def __init__(self, stage: Stage, number: int, go_on: Callable[[int], None]) -> None:
        super().__init__(stage, number, MOST_PEOPLE)
        self._go_on = go_on

    def content(self, box: FRect) -> Iterable[Widget]:
        text, (hint, body, foot) = self.stage.text, self.parts(box)
        yield self.hint(hint, text("people.number.how", count=self.number))
        dial = FRect(body.x, body.y, body.width, 170)
        yield from self._dial(dial)
        bar = box_at((body.centerx, dial.bottom + 20), 560, 40)
        yield Slider(bar, self.number, FEWEST_PEOPLE, MOST_PEOPLE, self._set, key="number")
        crowd = FRect(body.x, bar.bottom + 10, body.width, body.bottom - bar.bottom - 20)
        yield from _figures(crowd, self.number)
        go_on = partial(self._go_on, self.number)
        yield from self.foot(foot, [Choice("next", text("next"), go_on, theme.PRIMARY)])


class TeamCountPage(NumberScreen):
    """The number is of teams, or of people in each. `go_on` is given the number of teams."""

    name = "purposes.teams"

    def __init__(self, stage: Stage, people: int, go_on: Callable[[int], None]) -> None:
        super().__init__(stage, min(3, most_teams(people)), most_teams(people))
        self._people, self._go_on = people, go_on
        self._by_size = False

    def content(self, box: FRect) -> Iterable[Widget]:
        text, (_, body, foot) = self.stage.text, self.parts(box)
        count = teams_of_size(self._people, self.number) if self._by_size else self.number
        sizes = even_sizes(self._people, count)
        ask = box_at((box.centerx, box.y + 22), 600, 44)
        options = {False: text("teams.by_count"), True: text("teams.by_size")}
        yield from choices(ask, "size", options, self._by_size, self._ask_size)
        dial = FRect(body.x, ask.bottom + 4, body.width, 124)
        yield from self._dial(dial)
        parts = [text("teams.of", count=n, size=size) for size, n in Counter(sizes).items()]
        words = text("teams.both", a=parts[0], b=parts[1]) if parts[1:] else parts[0]
        line = FRect(body.x, dial.bottom, body.width, 36)
        yield Label(line, words, 22, face=Face.BOLD)
        room = FRect(body.x, line.bottom + 8, body.width, body.bottom - line.bottom - 10)
        for team, cell in enumerate(_squares(room, count, 170)):
            yield Panel(cell.inflate(-6, -6), patch(team_colour(str(team + 1), "")))
            yield from _figures(cell.inflate(-16, -16), sizes[team])
        go_on = partial(self._go_on, count)
        yield from self.foot(foot, [Choice("next", text("next"), go_on, theme.PRIMARY)])

    def _ask_size(self, by_size: bool) -> None:
        self._by_size = by_size
        self._step(self.number)


def _figures(box: FRect, count: int) -> Iterator[Widget]:
    for cell in _squares(box, count, 56):
        yield Icon(cell, "icons/person", theme.CREAM)


def _squares(box: FRect, count: int, largest: float) -> list[FRect]:
    """As large as fit, in centred rows."""

    def side_in(down: int) -> float:
        return math.floor(min(largest, box.height / down, box.width / math.ceil(count / down)))

    down = max(range(1, count + 1), key=side_in)
    return centred_rows(box, count, math.ceil(count / down), side_in(down), side_in(down))
