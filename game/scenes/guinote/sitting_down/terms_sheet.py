"""The one small screen between «Jugar» and the deal. It remembers, so one more click deals."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from pygame import FRect

from game.controllers.seating import CHAIRS, terms_for
from game.logic.bots.levels import Level
from game.logic.bots.regulars import REGULARS
from game.play.terms import Terms
from game.scenes.guinote.sitting_down.faces import ChooseRegular, Yourself, face_button
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.controls import choices
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Widget

_HOUSE_RULES = "tute", "one_cante", "strict_seven"
_CHAIRS_AT = {"level": ("right_rival", "left_rival"), "partner_level": ("partner",)}
_HEADINGS = 128


class SittingDown(Overlay):
    opaque = True

    def __init__(self, stage: Stage, lots: Random) -> None:
        super().__init__(stage)
        self._who_comes = lots.getrandbits(64)  # So that faces stay put while terms are chosen.

    @property
    def home(self) -> str:
        return "sit.deal"

    @property
    def terms(self) -> Terms:
        return terms_for(self.stage.settings, Random(self._who_comes))

    def build(self) -> Iterable[Widget]:
        stage, terms = self.stage, self.terms
        sheet = stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, stage.text("sit"))
        inside = FRect(sheet.x + 24, sheet.y + 66, sheet.width - 48, sheet.height - 144)
        yield from self._faces(FRect(inside.topleft, (inside.width, 164)), terms)
        lines = FRect(inside.x, inside.y + 174, inside.width, inside.height - 174)
        names = "two_players", "level", "partner_level", "cotos_to_win", "house"
        for row, name in zip(rows(lines, len(names), 8), names, strict=True):
            if name != "partner_level" or not stage.settings.two_players:
                heading = FRect(row.topleft, (_HEADINGS - 6, row.height))
                yield Label(heading, stage.text(f"sit.{name}"), 17, face=Face.BOLD, align="left")
                box = FRect(row.x + _HEADINGS, row.y, row.width - _HEADINGS, row.height)
                yield from self._choices(box, name)
        deal = Option("sit.deal", partial(stage.routes.guinote, terms), theme.PRIMARY, "play")
        yield from self.footer(sheet, [Option("back", icon="back"), deal])

    def _faces(self, box: FRect, terms: Terms) -> Iterator[Widget]:
        stage, viewpoint = self.stage, Viewpoint(self.stage, 0, terms.occupants)
        order = (0, 2, 1, 3) if len(terms.occupants) == 4 else (0, 1)
        row = box.inflate((len(order) - 4) * box.width / 4, 0)
        for cell, seat in zip(columns(row, len(order), 14), order, strict=True):
            chair = CHAIRS[seat - 1] if seat else "you"
            role = "sit.you" if not seat else "sit.partner" if seat == 2 else "sit.rival"
            colour = theme.PAIRS[not viewpoint.ours(seat)]
            yield Label(FRect(cell.topleft, (cell.w, 24)), stage.text(role), 16, colour, Face.BOLD)
            face = terms.occupants[seat].face
            yield from face_button(
                FRect(cell.x, cell.y + 26, cell.width, cell.height - 26),
                viewpoint.portrait(seat),
                viewpoint.name(seat),
                f"chair:{chair}",
                partial(self._choose, chair),
                stage.text(f"cast.{face}.about" if face in REGULARS else "sit.you.tip"),
            )
            yield Icon(FRect(cell.right - 26, cell.centery - 6, 20, 20), "icons/right", theme.GOLD)

    def _choices(self, box: FRect, name: str) -> Iterator[Widget]:
        stage, text = self.stage, self.stage.text
        if name == "house":
            for cell, rule in zip(columns(box, 3, 6), _HOUSE_RULES, strict=True):
                yield self._toggle(cell, rule, f"house.{rule}")
            return
        options: Mapping[Any, str]
        if name == "two_players":
            *_, last = columns(box, 3, 6)
            yield self._toggle(last.inflate(-12, 0).move(6, 0), "coached", "sit.coached")
            box = FRect(box.topleft, (last.left - 6 - box.left, box.height))
            options = {False: text("sit.pairs"), True: text("house.two_players")}
        elif name == "cotos_to_win":
            options = {1: "1", 2: "2", 3: "3", 0: text("sit.endless")}
        else:
            options = {level.value: text(f"level.{level}") for level in Level}
        chosen = getattr(stage.settings, name)
        if any(getattr(stage.settings, chair) in REGULARS for chair in _CHAIRS_AT.get(name, ())):
            chosen = self._level_of_those_asked_for(name)
        yield from choices(box, name, options, chosen, partial(self._set, name))

    def _toggle(self, box: FRect, setting: str, key: str) -> Button:
        stage = self.stage
        looks = (theme.PAPER, "check") if getattr(stage.settings, setting) else (theme.BUTTON, "")
        words, tip, toggle = stage.text(key), stage.text(f"{key}.note"), stage.toggler(setting)
        return Button(box, words, *looks, 16, key=setting, tip=tip, once=True, action=toggle)

    def _level_of_those_asked_for(self, name: str) -> str:
        """Empty if the two rivals differ."""
        others = self.terms.occupants[1:]
        levels = {
            REGULARS[occupant.face].level.value
            for chair, occupant in zip(CHAIRS, others, strict=False)
            if chair in _CHAIRS_AT[name]
        }
        return levels.pop() if len(levels) == 1 else ""

    def _set(self, name: str, value: object) -> None:
        """To choose a level is to take whoever comes at it."""
        anybody = dict.fromkeys(_CHAIRS_AT.get(name, ()), "")
        self.stage.store.settings.change(**{name: value}, **anybody)

    def _choose(self, chair: str) -> None:
        stage = self.stage
        stage.stack.push(Yourself(stage) if chair == "you" else ChooseRegular(stage, chair))
