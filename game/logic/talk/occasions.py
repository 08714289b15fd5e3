"""What there is to remark on, who might, and how everybody takes it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.logic.guinote.board import Board, Pair, Played, Trick, best_play, pair_of
from game.logic.guinote.cards import AS, TRES, Card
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
    """Each is named from the speaker's side."""

    # On sitting down.
    HELLO = "hello"
    STRANGER = "stranger"
    ABSENCE = "absence"
    RUN_WON = "run_won"
    RUN_LOST = "run_lost"
    RUN_TOGETHER = "run_together"
    CAPOTE_GIVEN = "capote_given"
    CAPOTE_TAKEN = "capote_taken"
    OWES_COFFEE = "owes_coffee"
    OWED_COFFEE = "owed_coffee"
    OLD_PARTNERS = "old_partners"
    AGAIN = "again"
    # On a trick.
    WON = "won"
    LOST = "lost"
    PARTNER_WON = "partner_won"
    LOADED = "loaded"
    TRUMPED = "trumped"
    ATE_TRES = "ate_tres"
    TRES_EATEN = "tres_eaten"
    SAVED = "saved"  # By a partner's trump, on the last card of the trick.
    ROBBED = "robbed"  # By a rival's.
    IDLE_ARRASTRE = "idle_arrastre"  # A rival led a trump and drew none.
    CHAT = "chat"  # The trick had nothing in it.
    # On a cante.
    PARTNER_SANG = "partner_sang"
    RIVAL_SANG = "rival_sang"
    # Calls.
    FORTY = "forty"
    TWENTY = "twenty"
    SEVEN = "seven"
    ULTIMAS = "ultimas"
    # On a result.
    VUELTAS = "vueltas"
    PARTIDA_WON = "partida_won"
    PARTIDA_LOST = "partida_lost"
    COTO_WON = "coto_won"
    COTO_LOST = "coto_lost"
    MATCH_WON = "match_won"
    MATCH_LOST = "match_lost"
    # On a person's set phrase.
    TO_HELLO = "to_hello"
    TO_WELL_PLAYED = "to_well_played"
    TO_THANKS = "to_thanks"
    TO_SORRY = "to_sorry"
    TO_WHAT_LUCK = "to_what_luck"
    TO_ONE_MOMENT = "to_one_moment"


class Cue(NamedTuple):
    seat: Seat
    occasion: Occasion
    cotos: int = 0  # Of a run.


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


def _rivals(trick: Trick, seat: Seat) -> list[Played]:
    return [play for play in trick.plays if pair_of(play.seat) != pair_of(seat)]


def _partners(trick: Trick, seat: Seat) -> list[Seat]:
    return [other for other, _ in trick.plays if other != seat and pair_of(other) == pair_of(seat)]


def _notable_cues(trick: Trick, board: Board) -> Iterator[Cue]:
    """What people at a table would talk about afterwards."""
    lead, last, winner = trick.plays[0], trick.plays[-1], trick.winner
    best = best_play(trick.plays, board.trump).card
    for seat, card in _rivals(trick, winner):
        if card.number == TRES and best == Card(AS, card.suit):
            yield from (Cue(winner, Occasion.ATE_TRES), Cue(seat, Occasion.TRES_EATEN))
    ahead = best_play(trick.plays[:-1], board.trump)
    snatched = last.seat == winner and pair_of(ahead.seat) != pair_of(winner)
    if snatched and best.suit != ahead.card.suit and trick.points - best.points >= WORTH_HAVING:
        yield from (Cue(seat, Occasion.SAVED) for seat in _partners(trick, winner))
        yield Cue(ahead.seat, Occasion.ROBBED)
    # Only the rivals tease: from a partner it would be advice.
    rivals = _rivals(trick, lead.seat)
    drew_none = all(card.suit != board.trump for _, card in rivals)
    if board.arrastre and lead.card.suit == board.trump and drew_none:
        yield from (Cue(seat, Occasion.IDLE_ARRASTRE) for seat, _ in rivals)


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
        yield from (Cue(seat, Occasion.PARTNER_WON) for seat in _partners(trick, winner))
        for seat, card in _rivals(trick, winner):
            if card.number in (AS, TRES):
                yield Cue(seat, Occasion.LOST)
    if not (trick.points or board.arrastre):
        yield from (Cue(seat, Occasion.CHAT) for seat in range(board.seats))


def _cante_cues(singer: Seat, board: Board) -> Iterator[Cue]:
    """Some rivals' lines are envious, which would be odd from one who has sung too."""
    have_sung = {cante.seat for cante in board.cantes}
    for seat in range(board.seats):
        if pair_of(seat) != pair_of(singer):
            if seat not in have_sung:
                yield Cue(seat, Occasion.RIVAL_SANG)
        elif seat != singer:
            yield Cue(seat, Occasion.PARTNER_SANG)


class Cues(NamedTuple):
    notable: tuple[Cue, ...] = ()
    ordinary: tuple[Cue, ...] = ()


def cues(event: Event, board: Board) -> Cues:
    """The remarks that an event invites, though it needs none."""
    match event:
        case TrickWon(trick) if not board.over:
            return Cues(tuple(_notable_cues(trick, board)), tuple(_trick_cues(trick, board)))
        case Sang(cante) if not board.over:
            return Cues(notable=tuple(_cante_cues(cante.seat, board)))
    return Cues()
