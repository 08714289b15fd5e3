"""The draw table's round, and any draw among people, as stored and checked by replay."""

from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.logic.draw.cards import FRENCH, PACKS, Card, DeckKind
from game.logic.draw.group import Party
from game.logic.draw.lots import Lots, Purpose, draw_next, is_sound
from game.logic.draw.names import is_name
from game.logic.draw.round import ENDLESS_DRAWS, MOST_PLAYERS, Action, Round, apply
from game.storage.collection import Collection, Count, Id, encoded
from game.storage.database import Database
from game.storage.settings import checked

_MOST_ACTIONS = 5 * ENDLESS_DRAWS  # A card brings four at most: a guess, a bank and two aces.


class SavedRound(NamedTuple):
    id: str
    round: Round
    lots: Lots | None = None
    party: Party = Party()  # Whom the lots were begun for.
    day: str = ""  # And when, or when a game in turns last moved.


class DeckFields(Struct, kw_only=True):
    jokers: bool
    suits: str
    replacement: bool
    pack: str = FRENCH.name

    @property
    def kind(self) -> DeckKind:
        """Raises ValueError."""
        return deck_kind(self)


class LotsFields(DeckFields, kw_only=True):
    purpose: Purpose
    people: tuple[str, ...]
    order: list[str]
    ace_high: bool
    drawn: Count
    team_count: Count = 0


class RoundFields(DeckFields, kw_only=True):
    id: Id
    order: list[str]
    actions: Annotated[tuple[Action, ...], Meta(max_length=_MOST_ACTIONS)]
    players: tuple[str, ...] = ()
    lots: LotsFields | None = None
    party: tuple[str, ...] = ()
    group: str = ""
    day: str = ""


class Rounds(Collection[SavedRound]):
    """There are several only after taking in the saves of an earlier release's copies."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, "round", SavedRound)

    def encode(self, thing: SavedRound) -> str:
        state, lots = thing.round, thing.lots
        fields = RoundFields(
            id=thing.id,
            order=_codes(state),
            actions=state.actions,
            players=state.players,
            lots=lots and lots_fields(lots),
            party=thing.party.names,
            group=thing.party.group,
            day=thing.day,
            **state.kind._asdict(),
        )
        return encoded(fields)

    def decode(self, body: str) -> SavedRound:
        fields = msgspec.json.decode(body, type=RoundFields)
        lots = lots_from(fields.lots) if fields.lots else None
        party = Party(_people(fields.party) or (lots.people if lots else ()), fields.group)
        return SavedRound(fields.id, _round(fields), lots, party, fields.day)


def deck_kind(settings: object) -> DeckKind:
    """From whatever has the deck settings as attributes. Raises ValueError unless they are good."""
    kind = DeckKind(*(checked(name, getattr(settings, name)) for name in DeckKind._fields))
    return kind.in_pack(kind.pack)


def lots_fields(lots: Lots) -> LotsFields:
    return LotsFields(
        purpose=lots.purpose,
        people=lots.people,
        order=_codes(lots),
        ace_high=lots.ace_high,
        drawn=len(lots.drawn),
        team_count=lots.team_count,
        **lots.kind._asdict(),
    )


def _round(fields: RoundFields) -> Round:
    kind, order = fields.kind, _cards(fields.kind, fields.order)
    whole = len(order) == ENDLESS_DRAWS if kind.replacement else sorted(order) == sorted(kind.cards)
    if not whole:
        raise ValueError("the order is not a whole deck")
    if len(fields.players) > (0 if kind.replacement else MOST_PLAYERS):
        raise ValueError("so many cannot play in turns with this deck")
    state = Round(kind, order, players=_people(fields.players))
    for action in fields.actions:
        state = apply(state, action)
    return state


def lots_from(fields: LotsFields) -> Lots:
    order = _cards(fields.kind, fields.order)
    lots = Lots(fields.purpose, fields.kind, fields.ace_high, _people(fields.people), order)
    lots = lots._replace(team_count=fields.team_count)
    if not is_sound(lots):
        raise ValueError("not a draw that the table could have begun")
    for _ in range(fields.drawn):
        lots = draw_next(lots)
    return lots


def _codes(state: Round | Lots) -> list[str]:
    return [PACKS[state.kind.pack].code(card) for card in state.order]


def _cards(kind: DeckKind, codes: list[str]) -> tuple[Card, ...]:
    by_code = {PACKS[kind.pack].code(card).lower(): card for card in kind.cards}
    try:
        return tuple(by_code[code.lower()] for code in codes)
    except KeyError:
        raise ValueError("the order holds a card that is not in this deck") from None


def _people(names: tuple[str, ...]) -> tuple[str, ...]:
    if not all(map(is_name, names)):
        raise ValueError("the people are not a list of names")
    return names
