"""The draw table's round, and any draw among people, as stored and checked by replay."""

from game.logic.draw.cards import FRENCH, PACKS, Card, DeckKind
from game.logic.draw.lots import Lots, Purpose, draw_next, is_sound
from game.logic.draw.names import is_name
from game.logic.draw.round import ENDLESS_DRAWS, MOST_PLAYERS, Action, Round, ace_action, apply
from game.storage.folder import id_in, new_id
from game.storage.kinds import Document, Fields
from game.storage.settings import Settings, checked

_MOST_ACTIONS = 5 * ENDLESS_DRAWS  # A card brings four at most: a guess, a bank and two aces.


def kind_from(fields: Fields) -> DeckKind:
    """Raises ValueError unless the deck settings are good. What names no pack is French."""
    fields = {"pack": FRENCH.name} | fields
    kind = DeckKind(*(checked(name, fields.get(name)) for name in DeckKind._fields))
    return kind.in_pack(kind.pack)


def to_fields(round_id: str, state: Round, lots: Lots | None = None) -> Fields:
    return {
        "id": round_id,
        **_deck_fields(state),
        "players": list(state.players),
        "actions": [action.value for action in state.actions],
        "lots": lots and _lots_fields(lots),
    }


def from_document(document: Document, settings: Settings) -> tuple[str, Round | None, bool]:
    """The round's id, the round up to the first thing that is wrong, and whether nothing is."""
    fields = document.fields
    round_id = id_in(fields) or new_id()
    whole = bool(id_in(fields)) and not document.damaged
    whole = whole and (fields.get("lots") is None or lots_in(document) is not None)
    try:
        kind = kind_from(fields)
    except ValueError:
        # The settings nearly always name the same deck, and the order will show if they do not.
        kind, whole = kind_from(settings._asdict()), False
    try:
        state = _unplayed(kind, fields)
    except ValueError:
        return round_id, None, False
    state = apply(state, ace_action(settings.ace_high))  # Stands only if the save's own is lost.
    actions = fields.get("actions")
    if not isinstance(actions, list):
        return round_id, state, False
    for name in actions[:_MOST_ACTIONS]:
        try:
            state = apply(state, Action(str(name).strip().lower()))
        except ValueError:
            return round_id, state, False
    return round_id, state, whole and len(actions) <= _MOST_ACTIONS


def lots_in(document: Document) -> Lots | None:
    """None if there is no draw among people, or if it cannot be trusted to be the one begun."""
    fields = document.fields.get("lots")
    if not isinstance(fields, dict):
        return None
    try:
        kind = kind_from(fields)
        lots = Lots(
            Purpose(str(fields.get("purpose")).strip().lower()),
            kind,
            checked("ace_high", fields.get("ace_high")),
            _people(fields.get("people")),
            _order(kind, fields),
        )
        drawn = int(str(fields.get("drawn")))
        if drawn < 0 or not is_sound(lots):
            return None
        for _ in range(drawn):
            lots = draw_next(lots)
    except ValueError:
        return None
    return lots


def _deck_fields(state: Round | Lots) -> Fields:
    pack = PACKS[state.kind.pack]
    return {**state.kind._asdict(), "order": [pack.code(card) for card in state.order]}


def _lots_fields(lots: Lots) -> Fields:
    return {
        "purpose": lots.purpose.value,
        "people": list(lots.people),
        **_deck_fields(lots),
        "ace_high": lots.ace_high,
        "drawn": len(lots.drawn),
    }


def _unplayed(kind: DeckKind, fields: Fields) -> Round:
    order, players = _order(kind, fields), _people(fields.get("players", []))
    if not (
        len(order) == ENDLESS_DRAWS if kind.replacement else sorted(order) == sorted(kind.cards)
    ):
        raise ValueError("the order is not a whole deck")
    if len(players) > (0 if kind.replacement else MOST_PLAYERS):
        raise ValueError("so many cannot play in turns with this deck")
    return Round(kind, order, players=players)


def _order(kind: DeckKind, fields: Fields) -> tuple[Card, ...]:
    by_name = {PACKS[kind.pack].code(card).lower(): card for card in kind.cards}
    names = fields.get("order")
    if not isinstance(names, list):
        raise ValueError("the order is not a list")
    try:
        return tuple(by_name[str(name).strip().lower()] for name in names)
    except KeyError:
        raise ValueError("the order holds a card that is not in this deck") from None


def _people(names: object) -> tuple[str, ...]:
    if not isinstance(names, list) or not all(map(is_name, names)):
        raise ValueError("the people are not a list of names")
    return tuple(names)
