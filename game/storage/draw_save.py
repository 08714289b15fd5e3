"""A draw-table round as it is stored, checked by replay before it is used."""

from game.logic.draw.cards import DeckKind
from game.logic.draw.round import ENDLESS_DRAWS, Action, Round, apply
from game.storage.folder import Document, Fields, is_id, new_id
from game.storage.settings import checked

_MOST_ACTIONS = 20_000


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


def from_document(document: Document) -> tuple[str, Round | None, bool]:
    """The round's id, the round up to the first thing that is wrong, and whether nothing is."""
    fields = document.fields
    round_id = fields["id"] if is_id(fields.get("id")) else new_id()
    try:
        state = _unplayed(fields)
    except ValueError:
        return round_id, None, False
    actions = fields.get("actions")
    if not isinstance(actions, list):
        return round_id, state, False
    for name in actions[:_MOST_ACTIONS]:
        try:
            state = apply(state, Action(str(name).strip().lower()))
        except ValueError:
            break
    whole = len(state.actions) == len(actions) and round_id == fields.get("id")
    return round_id, state, whole and not document.damaged


def _unplayed(fields: Fields) -> Round:
    kind = kind_from(fields)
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
