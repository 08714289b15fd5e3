"""A row that sets one of a match's terms, on any sheet where they are agreed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.logic.bots.levels import Level
from game.scenes.kit.stage import Stage
from game.storage.settings import HOUSE_RULES, VILLAGE_RULES
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.controls import choices
from game.ui.text import Face
from game.ui.widgets import Button, Label, Widget

_HEADINGS = 128


class Choice(NamedTuple):
    key: str
    words: str
    tip: str
    chosen: bool
    changes: dict[str, Any]  # To the settings.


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
    """`name` is a setting's. By default the row shows and sets that setting."""
    text = stage.text
    heading, box = headed(stage, row, name)
    yield heading
    options: Mapping[Any, str]
    if name == "two_players":
        options = {False: text("sit.pairs"), True: text("house.two_players")}
    else:
        options = {level.value: text(f"level.{level}") for level in Level}
    chosen = getattr(stage.settings, name) if chosen is None else chosen
    yield from choices(box, name, options, chosen, choose or stage.setter(name))


def choice_row(stage: Stage, row: FRect, name: str, options: Sequence[Choice]) -> Iterator[Widget]:
    """Each button has what its words need, and an equal share of the rest."""
    heading, box = headed(stage, row, name)
    yield heading
    needs = [stage.canvas.text_width(each.words, 16, Face.BOLD) for each in options]
    share, left = (box.width + 6 - sum(needs)) / len(needs), box.x
    for option, need in zip(options, needs, strict=True):
        yield choice_button(stage, FRect(left, box.y, need + share - 6, box.height), option)
        left += need + share


def choice_button(stage: Stage, box: FRect, option: Choice) -> Button:
    looks = (theme.PAPER, "check") if option.chosen else (theme.BUTTON, "")
    choose = partial(stage.store.settings.change, **option.changes)
    return Button(
        box, option.words, *looks, 16, key=option.key, tip=option.tip, once=True, action=choose
    )


def house_row(stage: Stage, row: FRect, with_bar: bool = False) -> Iterator[Widget]:
    """`with_bar` is for a sheet that has no other place for «Como en el bar»."""
    heading, box = headed(stage, row, "house")
    yield heading
    cells = (cell for line in rows(box, 2, 6) for cell in columns(line, 3, 6))
    for cell, rule in zip(cells, VILLAGE_RULES if with_bar else HOUSE_RULES, strict=False):
        key, chosen = "sit.bar" if rule == "bar" else f"house.{rule}", getattr(stage.settings, rule)
        changes = {rule: not chosen}
        if rule == "call" and stage.settings.bar:  # It is part of the bar's way.
            chosen, changes = True, {"bar": False, "call": False}
        words, tip = stage.text(key), stage.text(f"{key}.note")
        yield choice_button(stage, cell, Choice(rule, words, tip, chosen, changes))


def length_row(stage: Stage, row: FRect) -> Iterator[Widget]:
    text, settings = stage.text, stage.settings
    one, tip = settings.one_partida, text("meaning.partida")
    found = [Choice("one_partida", text("sit.one_partida"), tip, one, {"one_partida": True})]
    for cotos in (1, 2, 3, 0):
        words = text(f"sit.cotos.{cotos}" if cotos else "sit.endless")
        tip = text("sit.cotos.tip" if cotos else "sit.endless.tip", length=settings.coto_length)
        chosen = not one and cotos == settings.cotos_to_win
        changes = {"one_partida": False, "cotos_to_win": cotos}
        found.append(Choice(f"cotos_to_win:{cotos}", words, tip, chosen, changes))
    return choice_row(stage, row, "length", found)
