"""A seat's state as the fields of docs/network.md. They are made from a `State` alone.

It spells out whatever follows from the rules, so that the guests' page need know none.
"""

from typing import Any

from game.logic.guinote.board import TARGET, Board, Played, malas_and_buenas, pair_of
from game.logic.guinote.cards import sorted_hand
from game.logic.guinote.events import (
    Called,
    CardPlayed,
    Drew,
    Event,
    Exchanged,
    Sang,
    TrickWon,
    TuteDeclared,
)
from game.logic.guinote.moves import Play, Seat, Swap
from game.logic.guinote.payments import payments
from game.logic.guinote.record import CARD_NAMES, move_name, to_record
from game.net.commentary import Commentary
from game.play import wire
from game.play.declarations import expiring
from game.play.messages import ONLOOKER, Objection, State

Plain = dict[str, Any]

_BEFORE_PLAY = {"at": "lobby", "hand": [], "legal": [], "moves": [], "points": [0, 0]}


class StateEncoder:
    """One table's. What is public is worked out once for all who are told of the same change."""

    def __init__(self) -> None:
        self._change: tuple[object, ...] = ()
        self._public: Plain = {}
        self.commentary = Commentary()

    def fields(self, state: State, full: bool) -> Plain:
        """`full` adds all that another Tapete's table needs."""
        change = state.at, state.since, state.awaited
        if change != self._change:
            self._change = change
            self._public = _moment(state) | _derived(state) | self.commentary.fields(state)
        fields = _own(state, self._public["turn"]) | self._public
        if full:
            fields["tapete"] = wire.plain_state(state)
        return fields


def fields_before_play(seat: Seat) -> Plain:
    return {"seat": _number(seat), **_BEFORE_PLAY, "record": None}


def _number(seat: Seat) -> Seat | None:
    return None if seat == ONLOOKER else seat


def _own(state: State, turn: Seat | None) -> Plain:
    view, legal = state.view, state.legal
    board, seat = view.board, view.seat
    own: Plain = {
        "seat": _number(seat),
        "hand": [CARD_NAMES[card] for card in sorted_hand(view.hand, board.trump)],
        "legal": [f"{seat}:{intent}" for intent in legal],
    }
    cards = [intent.card for intent in legal if isinstance(intent, Play)]
    if len(cards) < len(legal):
        own["awaited_for"] = [f"{seat}:{move}" for move in expiring(view) if move in legal]
        own["last_chance"] = bool(cards) and board.last_free_trick and Swap() in legal
    if seat == turn:
        own["forbidden"] = {
            CARD_NAMES[card]: (view.refusal(Play(card)) or Objection.LEAD_HELD).name.lower()
            for card in view.hand
            if card not in cards
        }
    return own


def _moment(state: State) -> Plain:
    """What is public, and changes with every move."""
    board = state.view.board
    return {
        "at": str(state.at),
        "since": str(state.since),
        "events": [_event(happening.event) for happening in state.happenings],
        "moves": [move_name(*made) for made in board.moves],
        "turn": board.turn,
        "hand_sizes": board.hand_sizes,
        "trick": _plays(board.trick),
        "count": _count(state) if state.finished else None,
    }


def _derived(state: State) -> Plain:
    """What is public, and stays as it is while cards are played to a trick."""
    board, tally = state.view.board, state.tally_now
    points = board.points if state.finished else state.terms.points_shown(board)
    last = board.tricks[-1] if board.tricks else None
    winners = [pair_of(trick.winner) for trick in board.tricks]
    exchange, last_draw = board.exchange, board.last_draw
    return {
        "points": points,
        "record": to_record(state.finished[-1]) if state.finished else None,
        "dealer": board.dealer,
        "trump": board.trump,
        "pinta": board.pinta and CARD_NAMES[board.pinta],
        "stock": board.face_down,
        "last_trick": last and {"plays": _plays(last.plays), "winner": last.winner},
        "tricks_won": (winners.count(0), winners.count(1)),
        "cantes": [cante[:3] for cante in board.cantes],
        "exchange": exchange and (exchange.seat, CARD_NAMES[exchange.taken]),
        "last_draw": last_draw and _plays((last_draw,))[0],
        "vueltas": board.vueltas,
        "calling": board.calling,
        "halves": [malas_and_buenas(total) for total in points],
        "target": TARGET,
        "partidas": tally.partidas,
        "cotos": tally.cotos,
    }


def _count(state: State) -> Plain:
    board, tally = state.view.board, state.tally_now
    return {
        "scores": [board.score(pair)._asdict() for pair in (0, 1)],
        "payments": [
            (paid.side, paid.part, paid.points, paid.card and CARD_NAMES[paid.card])
            for paid in payments(board, (0, 1))
        ],
        "winner": state.winner,
        "won_by": _won_by(board),
        "caller": board.caller,
        "needed": [max(0, TARGET - total) for total in board.points],
        "ends_coto": tally.coto_winner is not None,
        "ends_match": state.match_over,
        "awaited": sorted(state.awaited),
    }


def _won_by(board: Board) -> str:
    if board.tute is not None:
        return "tute"
    if board.caller is not None:
        return "call" if board.winner == pair_of(board.caller) else "wrong_call"
    if board.short_of_thirty is not None:
        return "thirty"
    return "ultimas" if min(board.points) >= TARGET else "points"


def _plays(plays: tuple[Played, ...]) -> list[tuple[Seat, str]]:
    return [(seat, CARD_NAMES[card]) for seat, card in plays]


def _event(event: Event) -> tuple[object, ...]:
    match event:
        case CardPlayed(seat, card):
            return "played", seat, CARD_NAMES[card]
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
        case Called(seat):
            return "called", seat
