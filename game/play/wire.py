"""A `State` as JSON, for another Tapete. Its annotations are the format.

msgspec cannot tell one kind of move or event from another, so those go by name.
"""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec.structs import asdict

from game.logic.guinote.board import Board
from game.logic.guinote.cards import DECK, Card
from game.logic.guinote.events import Event
from game.logic.guinote.moves import Move, Seat
from game.logic.guinote.record import MOVES_BY_NAME, from_record, to_record
from game.logic.guinote.view import View
from game.play.messages import Happening, Signal, State

_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_INTENTS: dict[str, Move | Signal] = {**MOVES_BY_NAME, **{str(each): each for each in Signal}}


def _sent_form(kind: Any, **changed: Any) -> Any:
    """A Struct with a named tuple's fields and defaults, some of them of another type."""
    fields = [
        (name, hint, kind._field_defaults.get(name, msgspec.NODEFAULT))
        for name, hint in (get_type_hints(kind) | changed).items()
    ]
    return msgspec.defstruct(kind.__name__, fields)


_Board = _sent_form(Board, moves=tuple[tuple[Seat, str], ...])
_View = _sent_form(View, board=_Board)
_Happening = _sent_form(Happening, event=tuple[str, dict[str, Any]], view=_View)
_State = _sent_form(
    State,
    happenings=list[_Happening],  # type: ignore[valid-type]
    view=_View,
    legal=list[str],
    finished=list[dict[str, Any]],
)


def plain_state(state: State) -> dict[str, Any]:
    """As msgspec can write it."""
    return state._asdict() | {
        "happenings": [
            {"event": (type(event).__name__, event), "view": _plain_view(view)}
            for event, view in state.happenings
        ],
        "view": _plain_view(state.view),
        "legal": [str(intent) for intent in state.legal],
        "finished": [to_record(deal) for deal in state.finished],
    }


def state_from(plain: object) -> State:
    """From parsed JSON. Raises ValueError if it is not a state. Unknown fields are ignored."""
    try:
        sent = msgspec.convert(plain, _State)
        state = State(**asdict(sent))._replace(
            happenings=tuple(
                Happening(_event(*each.event), _view(each.view)) for each in sent.happenings
            ),
            view=_view(sent.view),
            legal=tuple(_INTENTS[name] for name in sent.legal),
            finished=tuple(map(from_record, sent.finished)),
        )
    except (msgspec.ValidationError, KeyError) as error:
        raise ValueError(f"not a Tapete's state: {error!r:.80}") from None
    events = (astuple(happening.event) for happening in state.happenings)
    if not set(_cards_in((state, *events))) <= set(DECK):
        raise ValueError("not a Tapete's state: it has a card of another deck")
    return state


def _plain_view(view: View) -> dict[str, Any]:
    moves = [(seat, str(move)) for seat, move in view.board.moves]
    return view._asdict() | {"board": view.board._asdict() | {"moves": moves}}


def _view(sent: Any) -> View:
    moves = tuple((seat, MOVES_BY_NAME[name]) for seat, name in sent.board.moves)
    return View(**asdict(sent))._replace(board=Board(**asdict(sent.board))._replace(moves=moves))


def _event(kind: str, fields: dict[str, Any]) -> Event:
    event: Event = msgspec.convert(fields, _EVENTS[kind])
    return event


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _cards_in(part)
