"""The one small screen between «Jugar» and the deal. It remembers, so one more click deals."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from pygame import FRect

from game.basics.worker import Job
from game.controllers.match_terms import CHAIRS, plays_as_village, terms_for
from game.logic.bots.levels import Level
from game.logic.bots.regulars import REGULARS
from game.logic.talk.acquaintance import Acquaintances, chief_rival
from game.logic.talk.faces import Mood, portrait
from game.logic.talk.occasions import Occasion
from game.logic.talk.table_talk import lines_of
from game.play.terms import Terms
from game.scenes.guinote.sitting_down.faces import (
    ChooseOwnFace,
    ChooseRegular,
    face_button,
    seat_regular,
)
from game.scenes.guinote.sitting_down.more_options import MoreOptions, set_level
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.storage.acquaintances import acquaintances_later
from game.storage.settings import HOUSE_RULES
from game.ui import theme
from game.ui.canvas import columns
from game.ui.controls import notches
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Widget

_MORE = Option("sit.more", icon="gear")


class SittingDown(Overlay):
    opaque = True

    def __init__(self, stage: Stage, lots: Random) -> None:
        super().__init__(stage)
        self._who_comes = lots.getrandbits(64)  # So that faces stay put while terms are chosen.
        self._remembering: Job[Acquaintances] | None = acquaintances_later(stage.store.database)
        self._chief_rival: str | None = None
        self.watch()

    @property
    def working(self) -> bool:
        return self._remembering is not None

    def watch(self) -> None:
        if (job := self._remembering) and job.done:
            self._remembering = None
            with suppress(OSError):
                self._chief_rival = chief_rival(job.result())
            self.refresh()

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

        def band(top: float, height: float) -> FRect:
            return FRect(sheet.x + 24, sheet.y + top, sheet.width - 48, height)

        yield from self._faces(band(68, 214), terms)
        if self._chief_rival and self._chief_rival not in terms.regulars[2:3]:
            yield from self._challenge(band(286, 42), self._chief_rival)
        yield from self._difficulty(band(330, 104).inflate(-160, 0), terms)
        yield Label(band(440, 58), self._in_words(), 16, theme.MUTED)
        back, more, deal = self.footer(sheet, [Option("back", icon="back"), _MORE, self._deal])
        more.action = lambda: stage.stack.push(MoreOptions(stage, lambda: self._deal))
        yield from (back, more, deal)

    @property
    def _deal(self) -> Option:
        deal = partial(self.stage.routes.guinote, self.terms)
        return Option("sit.deal", deal, theme.PRIMARY, "play")

    def _challenge(self, box: FRect, name: str) -> Iterator[Widget]:
        """Whoever has beaten the player most asks for another, unless they are to be partners."""
        text, takes = self.stage.text, lines_of(name, Occasion.AGAIN)
        line = text(takes[self._who_comes % len(takes)])
        words = text("regulars.asks", name=text(f"cast.{name}.name"), words=line)
        width = min(box.width - 50, self.stage.canvas.text_width(words, 17, Face.BOLD) + 4)
        face = FRect(box.centerx - (width + 50) / 2, box.y, box.height, box.height)
        yield Icon(face, portrait(name, Mood.PLEASED))
        yield Label(FRect(face.x + 50, box.y, width, box.height), words, 17, theme.GOLD, Face.BOLD)
        if name not in self.terms.regulars:
            accept = partial(seat_regular, self.stage, "right_rival", name)
            whole, tip = FRect(face.topleft, (width + 50, box.height)), text("regulars.accept")
            yield Widget(whole, key="rematch", tip=tip, focusable=False, action=accept)

    def _difficulty(self, box: FRect, terms: Terms) -> Iterator[Widget]:
        """It stands at the weaker rival's level."""
        text, levels = self.stage.text, list(Level)
        rivals = {levels.index(REGULARS[each.face].level) for each in terms.occupants[1::2]}
        yield Label(FRect(box.topleft, (box.width, 30)), text("sit.difficulty"), 17, face=Face.BOLD)
        yield from notches(
            FRect(box.x, box.y + 32, box.width, box.height - 32),
            "level",
            [text(f"level.{level}") for level in levels],
            min(rivals),
            lambda place: set_level(self.stage, "level", levels[place].value),
            exact=len(rivals) == 1,
        )

    def _in_words(self) -> str:
        """All that is behind «Más opciones», so that nothing there comes as a surprise."""
        text, settings = self.stage.text, self.stage.settings
        cotos = settings.cotos_to_win
        length = "one" if settings.one_partida else "cotos" if cotos else "endless"
        words = [text(f"sit.summary.{length}", count=cotos, length=settings.coto_length)]
        words += [text("sit.coached")] * (settings.coached and not settings.bar)
        if plays_as_village(settings):
            return " · ".join([*words, text("sit.village.as", name=settings.village)])
        words += [text("sit.bar")] * settings.bar
        words += [text(f"house.{rule}") for rule in HOUSE_RULES if getattr(settings, rule)]
        return " · ".join(words)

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
            yield Icon(FRect(cell.right - 24, cell.bottom - 31, 20, 20), "icons/right", theme.GOLD)

    def _choose(self, chair: str) -> None:
        stage = self.stage
        stage.stack.push(ChooseOwnFace(stage) if chair == "you" else ChooseRegular(stage, chair))
