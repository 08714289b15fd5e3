"""Choosing a regular for a chair, and one's own name and face."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.match_terms import CHAIRS
from game.logic.bots.levels import Level
from game.logic.bots.regulars import REGULARS
from game.logic.talk.faces import GUESTS, portrait
from game.play.names import NAME_LENGTH, plain_name
from game.scenes.guinote.record_words import known_regulars, record_in_words
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at, columns, rows
from game.ui.controls import TextField
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Widget

_NAME = 28


def face_button(
    box: FRect,
    drawing: str,
    name: str,
    key: str,
    action: Callable[[], object],
    tip: str = "",
    chosen: bool = False,
) -> Iterator[Widget]:
    finish = theme.PAPER if chosen else theme.BUTTON
    yield Button(box, finish=finish, key=key, tip=tip, action=action)
    picture = FRect(box.x, box.y + 5, box.width, box.height - 12 - _NAME * bool(name))
    side = min(picture.height, picture.width - 10)
    yield Icon(box_at(picture.center, side, side), drawing)
    if name:
        words = FRect(box.x + 4, picture.bottom, box.width - 8, _NAME)
        yield Label(words, name, 17, finish.text, Face.BOLD)
    if chosen:
        yield Icon(FRect(box.x + 4, box.y + 4, 16, 16), "icons/check", finish.text)


def seat_regular(stage: Stage, chair: str, name: str) -> None:
    """Nobody sits in two chairs."""
    settings = stage.store.settings
    left = {each: "" for each in CHAIRS if getattr(settings.values, each) == name}
    settings.change(**left | {chair: name})


class ChooseRegular(Overlay):
    opaque = True

    def __init__(self, stage: Stage, chair: str) -> None:
        super().__init__(stage)
        self._chair, self._known = chair, known_regulars(stage)

    @property
    def home(self) -> str:
        name = getattr(self.stage.settings, self._chair)
        return f"regular:{name}" if name in REGULARS else "sit.anybody"

    def move(self, point: Point | None) -> None:
        hovered = self.form.hovered
        super().move(point)
        if self.form.hovered != hovered:
            self.refresh()

    def build(self) -> Iterable[Widget]:
        stage, text = self.stage, self.stage.text
        sheet = stage.canvas.middle(860, 600).inflate(-26, -26)
        title = "sit.choose_partner" if self._chair == "partner" else "sit.choose_rival"
        yield from self.sheet(sheet, text(title))
        grid = FRect(sheet.x + 24, sheet.y + 68, sheet.width - 48, sheet.height - 202)
        for row, level in zip(rows(grid, len(Level)), Level, strict=True):
            heading = FRect(row.topleft, (104, row.height))
            yield Label(heading, text(f"level.{level}"), 18, theme.GOLD, Face.BOLD, "left")
            names = [name for name, regular in REGULARS.items() if regular.level is level]
            cells = columns(FRect(row.x + 108, row.y, row.width - 108, row.height), len(names))
            for cell, name in zip(cells, names, strict=True):
                yield from face_button(
                    cell,
                    portrait(name),
                    text(f"cast.{name}.name"),
                    f"regular:{name}",
                    partial(
                        self.choose, Option("", partial(seat_regular, stage, self._chair, name))
                    ),
                    chosen=name == getattr(stage.settings, self._chair),
                )
        pointed = self._form.pointed.partition(":")
        about = text(f"cast.{pointed[2]}.about" if pointed[0] == "regular" else "sit.fiction")
        if pointed[0] == "regular":
            about += "\n" + " ".join(record_in_words(stage, self._known, pointed[2]))
        yield Label(FRect(grid.x, grid.bottom + 4, grid.width, 60), about.strip(), 17)
        anybody = Option("sit.anybody", partial(seat_regular, stage, self._chair, ""))
        yield from self.footer(sheet, [Option("cancel"), anybody])


class ChooseOwnFace(Overlay):
    opaque = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        # A name is stored without its outer spaces, but one must be typed to reach a second word.
        self._draft = stage.settings.player_name

    @property
    def home(self) -> str:
        return "player_name"

    def build(self) -> Iterable[Widget]:
        stage, text = self.stage, self.stage.text
        sheet = stage.canvas.middle(760, 340)
        yield from self.sheet(sheet, text("sit.yourself"))
        yield TextField(
            box_at((sheet.centerx, sheet.y + 104), 380, 46),
            self._draft,
            text("sit.your_name"),
            self._rename,
            key="player_name",
            limit=NAME_LENGTH,
            submit=self.back,
        )
        faces = "", *GUESTS
        row = FRect(sheet.x + 24, sheet.y + 146, sheet.width - 48, 104)
        for cell, face in zip(columns(row, len(faces), 6), faces, strict=True):
            choose, chosen = partial(stage.setter("player_face"), face), stage.settings.player_face
            yield from face_button(
                cell, portrait(face), "", f"face:{face}", choose, chosen=face == chosen
            )
        yield from self.footer(sheet, [Option("ok", finish=theme.PRIMARY)])

    def _rename(self, typed: str) -> None:
        self._draft = plain_name(typed.lstrip())
        self.stage.setter("player_name")(self._draft)
