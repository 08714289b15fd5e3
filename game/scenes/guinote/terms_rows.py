"""A row that sets one of a match's terms, on any sheet where they are agreed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pygame import FRect

from game.logic.bots.levels import Level
from game.scenes.kit.stage import Stage
from game.storage.settings import HOUSE_RULES
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.controls import choices
from game.ui.text import Face
from game.ui.widgets import Button, Label, Widget

_HEADINGS = 128


def rows_for(box: FRect, names: Sequence[str], gap: float) -> list[FRect]:
    """A row for each name. The house rules, which come last, take two lines."""
    *single, first, second = rows(box, len(names) + 1, gap)
    return [*single, first.union(second)]


def headed(stage: Stage, row: FRect, name: str) -> tuple[Label, FRect]:
    """A row's heading, and the room beside it."""
    heading = FRect(row.topleft, (_HEADINGS - 6, row.height))
    label = Label(heading, stage.text(f"sit.{name}"), 17, face=Face.BOLD, align="left")
    return label, FRect(row.x + _HEADINGS, row.y, row.width - _HEADINGS, row.height)


def terms_row(
    stage: Stage,
    row: FRect,
    name: str,
    chosen: object = None,
    choose: Callable[[object], None] | None = None,
) -> Iterator[Widget]:
    """`name` is a setting's, or "house". By default the row shows and sets that setting."""
    text = stage.text
    heading, box = headed(stage, row, name)
    yield heading
    if name == "house":
        cells = (cell for line in rows(box, 2, 6) for cell in columns(line, 3, 6))
        for cell, rule in zip(cells, HOUSE_RULES, strict=False):
            yield toggle(stage, cell, rule, f"house.{rule}")
        return
    options: Mapping[Any, str]
    if name == "two_players":
        options = {False: text("sit.pairs"), True: text("house.two_players")}
    elif name == "cotos_to_win":
        tip = text("sit.cotos.tip", length=stage.settings.coto_length)
        yield Widget(heading.box, key="about:coto", tip=tip, focusable=False)
        options = {1: "1", 2: "2", 3: "3", 0: text("sit.endless")}
    else:
        options = {level.value: text(f"level.{level}") for level in Level}
    chosen = getattr(stage.settings, name) if chosen is None else chosen
    yield from choices(box, name, options, chosen, choose or stage.setter(name))


def toggle(stage: Stage, box: FRect, setting: str, key: str) -> Button:
    looks = (theme.PAPER, "check") if getattr(stage.settings, setting) else (theme.BUTTON, "")
    words, tip, turn = stage.text(key), stage.text(f"{key}.note"), stage.toggler(setting)
    return Button(box, words, *looks, 16, key=setting, tip=tip, once=True, action=turn)
