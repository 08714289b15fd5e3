"""The one small screen between «Jugar» and the deal. It remembers, so one more click deals."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from pygame import FRect

from game.controllers.match_terms import CHAIRS, terms_for
from game.logic.bots.regulars import REGULARS
from game.play.terms import Terms
from game.scenes.guinote.sitting_down.faces import ChooseOwnFace, ChooseRegular, face_button
from game.scenes.guinote.terms_rows import rows_for, terms_row, toggle
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Widget

_CHAIRS_AT = {"level": ("right_rival", "left_rival"), "partner_level": ("partner",)}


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
        for row, name in zip(rows_for(lines, names, 6), names, strict=True):
            if name == "two_players":
                yield toggle(
                    stage, FRect(row.right - 180, row.y, 180, row.h), "coached", "sit.coached"
                )
                row.width -= 200
            if name in _CHAIRS_AT and not (name == "partner_level" and stage.settings.two_players):
                chosen, choose = self._level(name, terms), partial(self._set_level, name)
                yield from terms_row(stage, row, name, chosen, choose)
            elif name not in _CHAIRS_AT:
                yield from terms_row(stage, row, name)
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

    def _level(self, setting: str, terms: Terms) -> str:
        """That of whoever is in those chairs; empty if the two rivals differ."""
        levels = {
            REGULARS[occupant.face].level.value
            for chair, occupant in zip(CHAIRS, terms.occupants[1:], strict=False)
            if chair in _CHAIRS_AT[setting]
        }
        return levels.pop() if len(levels) == 1 else ""

    def _set_level(self, setting: str, level: object) -> None:
        """To choose a level is to take whoever comes at it."""
        self.stage.store.settings.change(
            **{setting: level}, **dict.fromkeys(_CHAIRS_AT[setting], "")
        )

    def _choose(self, chair: str) -> None:
        stage = self.stage
        stage.stack.push(ChooseOwnFace(stage) if chair == "you" else ChooseRegular(stage, chair))
