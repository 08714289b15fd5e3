"""A seat's state as the JSON of docs/network.md. It is made from a `State` and the lobby alone.

It spells out whatever follows from the rules, so that the guests' page need know none.
"""

import json
from collections.abc import Callable
from typing import Any

from game.logic.guinote.board import TARGET, Board, Played, malas_and_buenas, pair_of
from game.logic.guinote.cards import DECK, sorted_hand
from game.logic.guinote.events import (
    CardPlayed,
    Drew,
    Event,
    Exchanged,
    Sang,
    TrickWon,
    TuteDeclared,
)
from game.logic.guinote.moves import Move, Play, Seat, Swap
from game.logic.guinote.payments import payments
from game.logic.guinote.record import move_name, to_record
from game.net.commentary import Commentary
from game.play import wire
from game.play.declarations import expiring
from game.play.messages import ONLOOKER, Objection, State

Plain = dict[str, Any]

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_CARD_NAMES = {card: str(card) for card in DECK}
_BEFORE_PLAY = {"at": "lobby", "hand": [], "legal": [], "moves": [], "points": [0, 0]}


class MoveNames:
    """A deal's moves as a JSON list, which grows as they do."""

    def __init__(self) -> None:
        self._moves: tuple[tuple[Seat, Move], ...] = ()
        self._names = ""

    def of(self, board: Board) -> str:
        if board.moves[: len(self._moves)] != self._moves:
            self._moves, self._names = (), ""
        for made in board.moves[len(self._moves) :]:
            self._names += f',"{move_name(*made)}"'
        self._moves = board.moves
        return f"[{self._names[1:]}]"


class _Fields:
    """Some of a JSON object's fields, written afresh only when what they follow from changes."""

    __slots__ = "_source", "_spell", "_text"

    def __init__(self, spell: Callable[[State], Plain]) -> None:
        self._spell, self._text = spell, ""
        self._source: object = None

    def of(self, state: State, source: object) -> str:
        if source != self._source:
            self._source, self._text = source, compact(self._spell(state))[1:-1]
        return self._text


class StateEncoder:
    """One table's. What is public is written once for all who are told of the same change."""

    def __init__(self) -> None:
        self.move_names = MoveNames()
        self._told: tuple[object, ...] = ()
        self._public = ""
        self._turn: Seat | None = None
        self._commentary = Commentary()
        self._derived = _Fields(_derived)
        self._hands = [_Fields(_hand) for _ in range(ONLOOKER + 1)]

    def line(self, state: State, lobby: str, full: bool) -> str:
        """`full` adds all that another Tapete's table needs."""
        view, told = state.view, (state.at, state.since, state.awaited)
        if told != self._told:
            self._told, self._turn = told, view.board.turn
            self._public = self._public_fields(state)
        own = self._hands[view.seat].of(state, (view.hand, view.board.turned_up))
        if state.legal or view.seat == self._turn:
            own += f",{compact(_choices(state, self._turn))[1:-1]}"
        else:
            own += ',"legal":[]'
        if full:
            own += f',"tapete":{compact(wire.to_plain(State, state))}'
        return f'{{{own},{self._public},"table":{lobby}}}'

    def _public_fields(self, state: State) -> str:
        board = state.view.board
        stage = state.at.deal, len(board.tricks), board.cantes, board.exchange, state.winner
        derived, moves = self._derived.of(state, stage), self.move_names.of(board)
        moment = _moment(state, self._turn) | self._commentary.fields(state)
        return f'{compact(moment)[1:-1]},{derived},"moves":{moves}'


def line_before_play(seat: Seat, lobby: str) -> str:
    own = {"seat": _number(seat), **_BEFORE_PLAY, "record": None}
    return f'{compact(own)[:-1]},"table":{lobby}}}'


def _number(seat: Seat) -> Seat | None:
    return None if seat == ONLOOKER else seat


def _choices(state: State, turn: Seat | None) -> Plain:
    view, legal = state.view, state.legal
    board, seat = view.board, view.seat
    own: Plain = {"legal": [f"{seat}:{intent}" for intent in legal]}
    cards = [intent.card for intent in legal if isinstance(intent, Play)]
    if len(cards) < len(legal):
        own["awaited_for"] = [f"{seat}:{move}" for move in expiring(view) if move in legal]
        own["last_chance"] = bool(cards) and board.last_free_trick and Swap() in legal
    if seat == turn:
        own["forbidden"] = {
            _CARD_NAMES[card]: (view.refusal(Play(card)) or Objection.LEAD_HELD).name.lower()
            for card in view.hand
            if card not in cards
        }
    return own


def _hand(state: State) -> Plain:
    view = state.view
    names = [_CARD_NAMES[card] for card in sorted_hand(view.hand, view.board.trump)]
    return {"seat": _number(view.seat), "hand": names}


def _moment(state: State, turn: Seat | None) -> Plain:
    """What is public, and changes with every move."""
    board = state.view.board
    return {
        "at": str(state.at),
        "since": str(state.since),
        "events": [_event(happening.event) for happening in state.happenings],
        "turn": turn,
        "hand_sizes": board.hand_sizes,
        "trick": _plays(board.trick),
        "count": _count(state) if state.finished else None,
    }


def _derived(state: State) -> Plain:
    """What is public, and stays as it is while cards are played to a trick."""
    board, tally = state.view.board, state.tally_now
    points, last = board.points, board.tricks[-1] if board.tricks else None
    winners = [pair_of(trick.winner) for trick in board.tricks]
    exchange, last_draw = board.exchange, board.last_draw
    return {
        "points": points,
        "record": to_record(state.finished[-1]) if state.finished else None,
        "dealer": board.dealer,
        "trump": board.trump,
        "pinta": board.pinta and _CARD_NAMES[board.pinta],
        "stock": board.face_down,
        "last_trick": last and {"plays": _plays(last.plays), "winner": last.winner},
        "tricks_won": (winners.count(0), winners.count(1)),
        "cantes": [cante[:3] for cante in board.cantes],
        "exchange": exchange and (exchange.seat, _CARD_NAMES[exchange.taken]),
        "last_draw": last_draw and _plays((last_draw,))[0],
        "vueltas": board.vueltas,
        "halves": [malas_and_buenas(total) for total in points],
        "target": TARGET,
        "partidas": tally.partidas,
        "cotos": tally.cotos,
    }


def _count(state: State) -> Plain:
    board, tally = state.view.board, state.tally_now
    both_reached = min(board.points) >= TARGET
    return {
        "scores": [board.score(pair)._asdict() for pair in (0, 1)],
        "payments": [
            (paid.side, paid.part, paid.points, paid.card and _CARD_NAMES[paid.card])
            for paid in payments(board, (0, 1))
        ],
        "winner": state.winner,
        "won_by": "tute" if board.tute is not None else "ultimas" if both_reached else "points",
        "needed": [max(0, TARGET - total) for total in board.points],
        "ends_coto": tally.coto_winner is not None,
        "ends_match": state.match_over,
        "awaited": sorted(state.awaited),
    }


def _plays(plays: tuple[Played, ...]) -> list[tuple[Seat, str]]:
    return [(seat, _CARD_NAMES[card]) for seat, card in plays]


def _event(event: Event) -> tuple[object, ...]:
    match event:
        case CardPlayed(seat, card):
            return "played", seat, _CARD_NAMES[card]
        case Drew(seat):
            return "drew", seat
        case TrickWon(trick):
            return "won", trick.winner
        case Sang(cante):
            return "sang", cante.seat, cante.suit
        case Exchanged(exchange):
            return "exchanged", exchange.seat, "automatic" if exchange.automatic else "asked"
        case TuteDeclared(seat):
            return "tute", seat
