"""The settings page. Every change takes effect, and is stored, as it is made."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from pygame import FRect

from game.basics.options import LANGUAGES
from game.controllers.prizes.unlocked_looks import locked
from game.play.names import NAME_LENGTH, plain_name
from game.scenes.kit.overlay import confirm
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.storage import totals
from game.storage.settings import CHOICES, RANGES
from game.ui import theme
from game.ui.canvas import columns
from game.ui.controls import SWITCH_WIDTH, Slider, Switch, TextField, choices, notches, stepped
from game.ui.music import ORDINARY_LEVEL
from game.ui.swatches import BackSwatch, ClothSwatch
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_ROWS = {
    "general": ("language", "fullscreen", "large", "reduced_motion"),
    "sound": ("volume", "music_volume", "music_everywhere", "muted"),
    "game": ("pace", "coto_length", "confirm_card", "talk"),
    "table": ("cloth", "back", "sort_hand", "show_score"),
    "pairs": ("our_name", "their_name", "counts"),
}
_SPEEDS = "speed", "trick_pause", "process_speed"
_PACES = {
    "slow": (1, 220, 70),
    "normal": (1, 120, 100),
    "brisk": (1, 70, 150),
    "fast": (2, 40, 200),
}
_STEPS = {
    "volume": 10,
    "music_volume": 10,
    "coto_length": 1,
    "trick_pause": 10,
    "process_speed": 10,
}
_OWN_NAMES = dict(zip(LANGUAGES, ("Valencià", "Español", "English"), strict=True))
_SWATCHES = {"cloth": ClothSwatch, "back": BackSwatch}
_SWATCH_PITCH = 82
_CONTROL_WIDTH = 390
_NOTE = 15


class SettingsPage(Page):
    name = "settings"
    tabs = tuple(_ROWS)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        # A name is stored without its outer spaces, but one must be typed to reach a second word.
        self._drafts = {name: getattr(stage.settings, name) for name in ("our_name", "their_name")}

    def open_tab(self, tab: str) -> None:
        super().open_tab(tab)
        self.music_level = 0

    def content(self, box: FRect) -> Iterable[Widget]:
        pitch, top = min(80, box.height / 6), box.y
        for name in _ROWS.get(self.tab, _SPEEDS):
            height = pitch * (1.75 if name in _SWATCHES else 2.2 if name == "pace" else 1)
            row = FRect(box.x, top, box.width, height - 4)
            if top > box.y:
                yield Panel(FRect(box.x + 12, top - 2, box.width - 24, 1), theme.RULE)
            inside = row.inflate(-24, -4)
            yield from self._pace(inside) if name == "pace" else self._row(name, inside)
            top += height

    def _pace(self, box: FRect) -> Iterator[Widget]:
        """It sets the three speeds together, and stands at the pace nearest to theirs."""
        stage, text, paces = self.stage, self.stage.text, list(_PACES.values())
        now = tuple(getattr(stage.settings, name) for name in _SPEEDS)
        nearest = min(paces, key=lambda pace: math.dist(pace, now))
        title = FRect(box.x, box.y, box.width - 220, 32)
        yield Label(title, text("setting.pace"), 18, face=Face.BOLD, align="left")
        note = text("setting.pace.note" if now == nearest else "setting.pace.own")
        yield Label(title.move(0, 28), note, _NOTE, theme.MUTED, align="left")
        details = FRect(box.right - 210, box.y + 8, 210, 40)
        show = partial(stage.stack.push, SpeedsPage(stage))
        yield Button(details, text("setting.pace.details"), size=16, key="speeds", action=show)
        yield from notches(
            FRect(box.x + 40, box.y + 68, box.width - 80, 70),
            "pace",
            [text(f"pace.{name}") for name in _PACES],
            paces.index(nearest),
            lambda place: stage.store.settings.change(
                **dict(zip(_SPEEDS, paces[place], strict=True))
            ),
            exact=now == nearest,
        )

    def _row(self, name: str, row: FRect) -> Iterator[Widget]:
        stage, canvas, note = self.stage, self.stage.canvas, self._note(name)
        value = getattr(stage.settings, name, None)
        width = SWITCH_WIDTH + 8 if isinstance(value, bool) else _CONTROL_WIDTH
        if name in _SWATCHES:
            width = _SWATCH_PITCH * len(CHOICES[name])
        control = FRect(row.right - width, row.centery - 20, width, 40)
        title = FRect(row.x, row.y, row.width - width - 12, 24 * canvas.text_scale)
        under = FRect(0, 0, title.width, canvas.text_height(note, title.width, _NOTE))
        if title.height + under.height <= row.height:
            title.y = row.centery - (title.height + under.height) / 2
        else:  # A note too long to sit beside the control goes under it as well.
            control.top, title.height = row.top, control.height
            under.size = row.width, row.height - title.height
        under.topleft = title.bottomleft
        yield Label(title, stage.text(f"setting.{name}"), 18, face=Face.BOLD, align="left")
        yield Label(under, note, _NOTE, theme.MUTED, align="left")

        if isinstance(value, bool):
            yield Switch(row, value, key=name, action=stage.toggler(name))
        elif name in _SWATCHES:
            yield from self._swatches(name, FRect(control.x, row.y, width, row.height))
        elif name in _STEPS:
            yield from self._slider(name, control)
        elif name in self._drafts:
            yield from self._name_field(name, control)
        elif name == "counts":
            box = FRect(control.right - 200, control.y, 200, 40)
            ask = partial(confirm, stage, "clear", self._clear_counts)
            yield Button(box, stage.text("clear.yes"), key="clear", action=ask)
        else:
            chosen = stage.text.language if name == "language" else value
            yield from choices(control, name, self._options(name), chosen, stage.setter(name))

    def _note(self, name: str) -> str:
        values = self._counts._asdict() if name == "counts" else {}
        return self.stage.text(f"setting.{name}.note", **values)

    def _options(self, name: str) -> Mapping[Any, str]:
        if name == "language":
            return _OWN_NAMES
        return {speed: f"× {speed}" for speed in RANGES[name]}

    def _swatches(self, name: str, box: FRect) -> Iterator[Widget]:
        stage, to_win = self.stage, locked(self.stage.store)
        for cell, value in zip(columns(box, len(CHOICES[name]), 4), CHOICES[name], strict=True):
            how = to_win.get((name, value))
            yield _SWATCHES[name](
                cell,
                value,
                chosen=value == getattr(stage.settings, name),
                locked=bool(how),
                key=f"{name}:{value}",
                tip=stage.text(how or f"colour.{value}"),
                action=None if how else partial(stage.setter(name), value),
            )

    def _slider(self, name: str, box: FRect) -> Iterator[Widget]:
        value = getattr(self.stage.settings, name)
        if name == "trick_pause":
            shown = self.stage.text("seconds", whole=value // 100, hundredths=f"{value % 100:02}")
        else:
            shown = str(value) if name == "coto_length" else f"{value} %"
        yield Label(FRect(box.x, box.y, 74, box.h), shown, 19, theme.GOLD, Face.BOLD, "right")
        track = FRect(box.x + 86, box.y, box.width - 86, box.height)
        low, high = RANGES[name]
        slider = Slider(track, value, low, high, partial(self._slide, name), key=name)
        yield from stepped(slider, _STEPS[name])

    def _slide(self, name: str, value: int) -> None:
        self.stage.setter(name)(value)
        if name == "volume":
            self.stage.sounds.play("click")
        elif name == "music_volume":
            self.music_level = ORDINARY_LEVEL  # So that there is something to set it by.

    def _name_field(self, name: str, box: FRect) -> Iterator[Widget]:
        stage, switch = self.stage, f"use_{name}"
        field = FRect(box.x, box.y, box.width - SWITCH_WIDTH - 20, box.height)
        default = stage.text("pair.us" if name == "our_name" else "pair.them")
        rename = partial(self._rename, name)
        yield TextField(field, self._drafts[name], default, rename, key=name, limit=NAME_LENGTH)
        toggle = FRect(field.right + 12, box.y, SWITCH_WIDTH + 8, box.height)
        yield Switch(
            toggle, getattr(stage.settings, switch), key=switch, action=stage.toggler(switch)
        )

    def _rename(self, name: str, typed: str) -> None:
        """Typing a first name switches it on, as that is surely what was meant."""
        first = {} if self._drafts[name] or not typed.strip() else {f"use_{name}": True}
        self._drafts[name] = plain_name(typed.lstrip())
        self.stage.store.settings.change(**{name: self._drafts[name]}, **first)

    @cached_property
    def _counts(self) -> totals.Counts:
        try:
            return totals.overall(self.stage.store.database)
        except OSError:  # Then there is nothing that could be cleared either.
            return totals.Counts()

    def _clear_counts(self) -> None:
        self.stage.store.results.clear_counts()
        del self._counts
        self.refresh()


class SpeedsPage(SettingsPage):
    """The three speeds that the pace is made of."""

    name = "setting.pace"
    tabs = ()
