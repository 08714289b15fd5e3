"""A draw-table round as it is stored, checked by replay before it is used."""

from game.logic.draw.cards import DeckKind
from game.logic.draw.round import ENDLESS_DRAWS, Action, Round, ace_action, apply
from game.storage.folder import Document, Fields, id_in, new_id
from game.storage.settings import Settings, checked

_MOST_ACTIONS = 5 * ENDLESS_DRAWS  # A card brings four at most: a guess, a bank and two aces.


def kind_from(fields: Fields) -> DeckKind:
    """Raises ValueError unless all three deck settings are good."""
    return DeckKind(*(checked(name, fields.get(name)) for name in DeckKind._fields))


def to_fields(round_id: str, state: Round) -> Fields:
    return {
        "id": round_id,
        **state.kind._asdict(),
        "order": [str(card) for card in state.order],
        "actions": [action.value for action in state.actions],
    }


def from_document(document: Document, settings: Settings) -> tuple[str, Round | None, bool]:
    """The round's id, the round up to the first thing that is wrong, and whether nothing is."""
    fields = document.fields
    round_id = id_in(fields) or new_id()
    whole = bool(id_in(fields)) and not document.damaged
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


def _unplayed(kind: DeckKind, fields: Fields) -> Round:
    by_name = {str(card).lower(): card for card in kind.cards}
    names = fields.get("order")
    if not isinstance(names, list):
        raise ValueError("the order is not a list")
    try:
        order = tuple(by_name[str(name).strip().lower()] for name in names)
    except KeyError:
        raise ValueError("the order holds a card that is not in this deck") from None
    if not (
        len(order) == ENDLESS_DRAWS if kind.replacement else sorted(order) == sorted(kind.cards)
    ):
        raise ValueError("the order is not a whole deck")
    return Round(kind, order)
