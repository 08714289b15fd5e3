"""What there is to remark on, who might, and how everybody takes it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.logic.guinote.board import Board, Pair, Trick, pair_of
from game.logic.guinote.cards import AS, TRES
from game.logic.guinote.events import (
    Called,
    CardPlayed,
    Event,
    Exchanged,
    Sang,
    TrickWon,
    TuteDeclared,
)
from game.logic.guinote.moves import Seat
from game.logic.talk.faces import Mood

Moods = tuple[Mood, ...]

# The points in a trick that make its winner smile, and that make it rich, by seats at the table.
WORTH_HAVING, RICH = 10, {2: 14, 4: 20}


class Occasion(StrEnum):
    HELLO = "hello"
    WON = "won"
    LOST = "lost"
    LOADED = "loaded"
    TRUMPED = "trumped"
    FORTY = "forty"
    TWENTY = "twenty"
    PARTNER_SANG = "partner_sang"
    RIVAL_SANG = "rival_sang"
    SEVEN = "seven"
    ULTIMAS = "ultimas"
    VUELTAS = "vueltas"
    PARTIDA_WON = "partida_won"
    PARTIDA_LOST = "partida_lost"
    COTO_WON = "coto_won"
    COTO_LOST = "coto_lost"
    MATCH_WON = "match_won"
    MATCH_LOST = "match_lost"


class Cue(NamedTuple):
    seat: Seat
    occasion: Occasion


def at_rest(board: Board) -> Moods:
    """Whoever is to play is thinking, whatever they hold."""
    turn = board.turn if len(board.trick) < board.seats else None
    return tuple(Mood.THINKING if seat == turn else Mood.CALM for seat in range(board.seats))


def taking_sides(seats: int, winners: Pair, losers: Mood = Mood.DISMAYED) -> Moods:
    return tuple(Mood.PLEASED if pair_of(seat) == winners else losers for seat in range(seats))


def moods_after(event: Event, board: Board) -> Moods | None:
    """None if the event changes nobody's."""

    def only(seat: Seat, mood: Mood, others: Moods = (Mood.CALM,) * board.seats) -> Moods:
        return (*others[:seat], mood, *others[seat + 1 :])

    match event:
        case CardPlayed():
            return at_rest(board)
        case TrickWon(trick) if trick.points >= RICH[board.seats] or board.played_out:
            return taking_sides(board.seats, pair_of(trick.winner))
        case TrickWon(trick):
            return only(trick.winner, Mood.PLEASED if trick.points >= WORTH_HAVING else Mood.CALM)
        case Sang(cante):
            rivals = Mood.DISMAYED if cante.suit == board.trump else Mood.CALM
            return only(
                cante.seat, Mood.SINGING, taking_sides(board.seats, pair_of(cante.seat), rivals)
            )
        case TuteDeclared(seat):
            return only(seat, Mood.SINGING, taking_sides(board.seats, pair_of(seat)))
        case Called(seat):  # Nobody knows yet whether it is right.
            return only(seat, Mood.SINGING, (Mood.THINKING,) * board.seats)
        case Exchanged(exchange):
            return only(exchange.seat, Mood.PLEASED)
    return None


def _trick_cues(trick: Trick, board: Board) -> Iterator[Cue]:
    winner, led = trick.winner, trick.plays[0].card.suit
    place = [play.seat for play in trick.plays].index(winner)
    if trick.plays[place].card.suit != led and trick.points >= WORTH_HAVING:
        yield Cue(winner, Occasion.TRUMPED)
    for seat, card in trick.plays[place + 1 :]:
        if pair_of(seat) == pair_of(winner) and card.number in (AS, TRES):
            yield Cue(winner, Occasion.LOADED)
    if trick.points >= RICH[board.seats]:
        yield Cue(winner, Occasion.WON)
        for seat, card in trick.plays:
            if pair_of(seat) != pair_of(winner) and card.number in (AS, TRES):
                yield Cue(seat, Occasion.LOST)


def _cante_cues(singer: Seat, board: Board) -> Iterator[Cue]:
    """Some rivals' lines are envious, which would be odd from one who has sung too."""
    have_sung = {cante.seat for cante in board.cantes}
    for seat in range(board.seats):
        if pair_of(seat) != pair_of(singer):
            if seat not in have_sung:
                yield Cue(seat, Occasion.RIVAL_SANG)
        elif seat != singer:
            yield Cue(seat, Occasion.PARTNER_SANG)


def cues(event: Event, board: Board) -> list[Cue]:
    """The remarks that an event invites, though it needs none."""
    match event:
        case TrickWon(trick) if not board.over:
            return list(_trick_cues(trick, board))
        case Sang(cante) if not board.over:
            return list(_cante_cues(cante.seat, board))
    return []
