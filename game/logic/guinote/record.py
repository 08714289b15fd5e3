"""A deal as its record (docs/command-line.md): written from a deal, and read by replaying it."""

import json
from functools import cache
from typing import Any

from game.logic.guinote.board import DEAL_POINTS, TARGET, HouseRule, Rules, seat_count
from game.logic.guinote.cards import CARDS_BY_NAME, DECK, Card, Suit
from game.logic.guinote.deal import Deal, apply, new_deal
from game.logic.guinote.moves import Call, IllegalMove, Move, Play, Seat, Sing, Swap, Tute

FORMAT = 1
_FIELDS = ("format", "dealer", "carried", "deck", "moves", "rules")
_MOVES: tuple[Move, ...] = (*map(Play, DECK), *map(Sing, Suit), Swap(), Tute(), Call())
CARD_NAMES = {card: str(card) for card in DECK}
MOVES_BY_NAME = {str(move): move for move in _MOVES}


class RecordError(ValueError):
    """A record that cannot be used. `cause` and `details` let the game word it in any language."""

    def __init__(self, cause: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.cause = cause
        self.details = details


@cache  # A server names every move of a deal again at each move.
def move_name(seat: Seat, move: Move) -> str:
    return f"{seat}:{move}"


def to_record(deal: Deal) -> dict[str, Any]:
    board = deal.board
    return {
        "format": FORMAT,
        # Before the deck, or a file cut among the moves would be replayed under other rules.
        **({"rules": sorted(map(str, board.rules))} if board.rules else {}),
        "dealer": board.dealer,
        "carried": list(board.carried),
        "deck": [CARD_NAMES[card] for card in deal.deck],
        "moves": [move_name(seat, move) for seat, move in board.moves],
    }


def from_record(record: object) -> Deal:
    """Replays a record through the rules. Raises RecordError, naming the cause and the move."""
    fields = _fields(record)
    rules = _rules(fields.get("rules", []))
    dealer = fields["dealer"]
    if type(dealer) is not int or not 0 <= dealer < seat_count(rules):
        raise _bad_field("dealer", f"must be a seat from 0 to {seat_count(rules) - 1}", dealer)
    deal = new_deal(_deck(fields["deck"]), dealer, _carried(fields.get("carried", [0, 0])), rules)
    moves = fields["moves"]
    if not isinstance(moves, list):
        raise _bad_field("moves", "must be a list", moves)
    for number, name in enumerate(moves, 1):
        deal = _replay_move(deal, number, name)
    return deal


def positions(deal: Deal) -> list[Deal]:
    """The deal before each of its moves, and then as it stands."""
    board = deal.board
    history = [new_deal(deal.deck, board.dealer, board.carried, board.rules)]
    for seat, move in board.moves:
        history.append(apply(history[-1], seat, move))
    return history


def _fields(record: object) -> dict[str, object]:
    if not isinstance(record, dict):
        raise RecordError("not_object", f"a record is a JSON object, not {_quote(record)}")
    fields: dict[str, object] = {}
    for key, value in record.items():
        name = _word(key)
        if name in fields:
            raise _bad_field(name, "is given twice", value)
        if name in _FIELDS:
            fields[name] = value
    version = _required(fields, "format")
    if type(version) is int and version > FORMAT:
        raise RecordError("newer", f"format {_quote(version)} needs a newer version of Tapete")
    if type(version) is not int or version != FORMAT:
        raise _bad_field("format", f"must be {FORMAT}", version)
    for name in ("dealer", "deck", "moves"):
        _required(fields, name)
    return fields


def _required(fields: dict[str, object], name: str) -> object:
    if name not in fields:
        raise RecordError("missing", f'the field "{name}" is missing', field=name)
    return fields[name]


def _rules(names: object) -> Rules:
    if not isinstance(names, list):
        raise _bad_field("rules", "must be a list", names)
    for name in names:
        if _word(name) not in tuple(HouseRule):
            raise _bad_field("rules", f"may hold only {', '.join(HouseRule)}", name)
    return frozenset(HouseRule(_word(name)) for name in names)


def _carried(value: object) -> tuple[int, int]:
    if isinstance(value, list) and len(value) == 2 and all(type(n) is int for n in value):
        ours, theirs = value
        if value == [0, 0] or (max(value) < TARGET and ours + theirs >= DEAL_POINTS):
            return ours, theirs
    rule = (
        f"must be [0, 0], or two totals of {TARGET - 1} or less adding up to {DEAL_POINTS} or more"
    )
    raise _bad_field("carried", rule, value)


def _deck(names: object) -> tuple[Card, ...]:
    if not isinstance(names, list):
        raise _bad_field("deck", "must be a list of cards", names)
    cards: list[Card] = []
    for name in names:
        card = CARDS_BY_NAME.get(_word(name))
        if card is None:
            message = f"the deck holds {_quote(name)}, which is not a card"
            raise RecordError("not_card", message, card=_quote(name))
        if card in cards:
            raise RecordError("card_twice", f"the deck holds {card} twice", card=str(card))
        cards.append(card)
    if len(cards) != len(DECK):
        message = f"the deck has {len(cards)} card{'s' * (len(cards) != 1)}, not {len(DECK)}"
        raise RecordError("deck_size", message, count=len(cards))
    return tuple(cards)


def _replay_move(deal: Deal, number: int, name: object) -> Deal:
    seat, _, rest = _word(name).partition(":")
    move = MOVES_BY_NAME.get(rest)
    if move is None or len(seat) != 1 or seat not in "0123456789":
        message = (
            f"move {number} ({_quote(name)}) is not a move: "
            "write SEAT:CARD, SEAT:sing:SUIT, SEAT:swap, SEAT:tute or SEAT:call"
        )
        raise RecordError("not_move", message, number=number, move=_quote(name))
    try:
        return apply(deal, int(seat), move)
    except IllegalMove as error:
        written = move_name(int(seat), move)
        message = f"move {number} ({written}) is illegal: {error}"
        raise RecordError(
            "illegal", message, number=number, move=written, reason=error.reason.name
        ) from None


def _word(value: object) -> str:
    """A name as typed by a person: capitals and spaces carry no meaning, except inside a number."""
    if not isinstance(value, str):
        return ""
    return ":".join(part.strip() for part in value.lower().split(":"))


def _bad_field(name: str, rule: str, value: object) -> RecordError:
    quoted = _quote(value)
    return RecordError("bad_field", f'"{name}" {rule} (found {quoted})', field=name, value=quoted)


def _quote(value: object) -> str:
    text = json.dumps(value, default=str)
    return text if len(text) <= 40 else text[:37] + "..."
