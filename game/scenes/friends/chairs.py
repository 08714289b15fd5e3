"""A round table seen from above, with a face, a name and a button at each chair."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import CARDS_BY_NAME
from game.logic.guinote.moves import Seat
from game.net.lobby import Lobby, Place
from game.play.terms import Occupant
from game.scenes.guinote import wording
from game.scenes.guinote.viewpoint import Viewpoint, name_of
from game.scenes.kit.overlay import Option
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

CHAIR_WIDTH = 164
_BUTTON = 36
_SHORT_NAME = 12  # Letters. A longer one is written smaller, on two lines if need be.
_PLATE = theme.COUNTER._replace(radius=8, edge=theme.BUTTON.edge)


class Offers(NamedTuple):
    """What can be done about one chair."""

    main: Option | None = None
    vacate: Option | None = None  # A cross beside the face.


def face_of(stage: Stage, face: str) -> str:
    return Viewpoint(stage, 0, (Occupant(face=face),)).portrait(0)


def round_table(
    stage: Stage, box: FRect, lobby: Lobby, own: Seat | None, offers: Sequence[Offers]
) -> Iterator[Widget]:
    """Partners face each other, and share a colour. Before play nobody's view turns with a swap."""
    side = min(box.width - CHAIR_WIDTH + 10, box.height - 70)
    top = box_at(box.center, side, side)
    yield Panel(top, theme.WOOD._replace(radius=side / 2))
    cloth = theme.patch_of(stage.settings.cloth)
    yield Panel(top.inflate(-20, -20), cloth._replace(radius=side / 2 - 10, thread=None))
    below = own if lobby.started and own is not None else 0
    for seat, offered in enumerate(offers):
        where = wording.place_among(len(offers), seat, below)
        yield from _chair(stage, box, where, lobby, seat, seat == own, offered)


def _chair(
    stage: Stage, table: FRect, where: str, lobby: Lobby, seat: Seat, own: bool, offers: Offers
) -> Iterator[Widget]:
    canvas, text, place = stage.canvas, stage.text, lobby.seats[seat]
    occupant = Occupant(place.name, place.face if place.person else place.regular)
    name = name_of(stage, occupant) or text("lobby.free")
    note = text("sit.you") if own else _note(stage, place)
    size = 18 if len(name) <= _SHORT_NAME else 15
    name_height = canvas.text_height(name, CHAIR_WIDTH - 8, size, Face.BOLD)
    name_height = min(name_height, 40 * canvas.text_scale) + 4
    plate_height = name_height + 19 * canvas.text_scale * bool(note) + 2
    words_height = plate_height + (_BUTTON + 3) * bool(offers.main)
    side = min(88, table.height / 2 - words_height)

    box = box_at(table.center, CHAIR_WIDTH, side - 4 + words_height)
    reach = min(table.width, table.height + CHAIR_WIDTH - 60)
    setattr(box, where, getattr(box_at(table.center, reach, table.height), where))
    face = box_at((box.centerx, box.y + side / 2), side, side)
    if lobby.kings and not lobby.started:
        card = box_at((face.centerx, face.centery - 3), (side - 6) * SPANISH_ASPECT, side - 6)
        yield CardPicture(card, wording.picture_of(CARDS_BY_NAME[lobby.kings[seat]]))
    elif place.person or place.regular:
        yield Icon(face, face_of(stage, occupant.face))
    else:
        yield Panel(face.inflate(-6, -6), _PLATE._replace(radius=side / 2, edge=theme.WOOD.top))
        yield Icon(face.inflate(-side / 2, -side / 2), "icons/people", theme.BRASS)

    plate = FRect(box.x, face.bottom - 4, box.width, plate_height)
    yield Panel(plate, _PLATE)
    words = FRect(plate.x + 4, plate.y, plate.width - 8, name_height)
    yield Label(words, name, size, theme.PAIRS[pair_of(seat)], Face.BOLD)
    if note:
        ink = theme.BAD if place.away and not place.regular else theme.MUTED
        line = FRect(words.x, words.bottom - 2, words.width, plate.bottom - words.bottom + 2)
        yield Label(line, note, 14, ink)
    if main := offers.main:
        tip = f"{main.key}.tip"
        yield Button(
            FRect(box.x, plate.bottom + 3, box.width, _BUTTON),
            text(main.key),
            main.finish,
            size=15,
            key=f"{main.key}:{seat}",
            tip=text(tip) if tip in text else "",
            once=True,
            action=main.action,
        )
    if vacate := offers.vacate:
        yield Button(
            FRect(box.right - _BUTTON, plate.top - _BUTTON - 3, _BUTTON, _BUTTON),
            icon="close",
            key=f"{vacate.key}:{seat}",
            tip=vacate.words or text(vacate.key),
            once=True,
            action=vacate.action,
        )


def _note(stage: Stage, place: Place) -> str:
    if place.person and place.regular:
        return stage.text("lobby.standing_in", name=name_of(stage, Occupant(face=place.regular)))
    return stage.text("lobby.away") if place.away else ""
