"""A good player who minds the score: the policy's opinion of each card, weighed against what the
trick would pay, the multiplier that it would leave, and what the card could pay later."""

from collections.abc import Callable
from math import comb, log
from random import Random
from statistics import fmean

from game.logic.arcade.amulets import AMULETS
from game.logic.arcade.moments import TRICKS
from game.logic.arcade.scoring import (
    FOR_WINNING,
    PLAYER,
    Meter,
    meter_after,
    pay_trick,
    starting_multiplier,
)
from game.logic.bots.duplicate import any_declaration
from game.logic.bots.engine import BotEngine
from game.logic.bots.knowledge import Knowledge
from game.logic.guinote.board import Played
from game.logic.guinote.cards import DECK, Card, Suit
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.view import View

RIVAL = 1 - PLAYER
# The weights of a card's value, tuned by simulation. They are in typical tricks' pay.
OPINION = 0.5  # For each unit of the logarithm of the policy's odds.
MULTIPLIER = 1.5  # For each step of the multiplier that is left standing.
KEEPING = 1.0  # For a card that would pay a typical trick more than the others do.
CHARGE = 0.6  # For each count that a growing amulet gains.
HOARDING = 1.0  # For a card that would win in the arrastre.
LATER = 2.5  # The same, for each trick's worth that the arrastre pays above the free tricks.
_LEAST_ODDS = 0.002
_MIDWAY, _LATE = 9, (15, 18)


class Strong:
    """For one table, whose `meter` it is told at the start."""

    def __init__(self, engine: BotEngine, meter: Meter, trump: Suit) -> None:
        networks = engine.networks()
        assert networks
        self._policy, self._so_far, self._trump = networks.policy, meter, trump
        self._growing = [slot for slot, each in enumerate(meter.held) if AMULETS[each.name].grows]
        special = {card: self._usual_pay(meter, card, _MIDWAY) for card in DECK}
        usual = {card: FOR_WINNING + card.points for card in DECK}
        midway = fmean(special.values())
        late = fmean(self._usual_pay(meter, card, n) for card in DECK[::7] for n in _LATE)
        early = fmean(special[card] for card in DECK[::7])
        self._typical = max(midway, late / 2, 1.0)
        scale = midway / fmean(usual.values())
        hoarding = HOARDING * early + LATER * (late - early)
        self._keeping = {card: KEEPING * (special[card] - scale * usual[card]) for card in DECK}
        self._hoarding = {card: hoarding * _power(card, trump) for card in DECK}

    def declaration(self, view: View) -> Move | None:
        return any_declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        board = view.board
        cards = playable(board, PLAYER, view.hand)
        if len(cards) == 1:
            return Play(cards[0])
        meter = self._so_far = meter_after(self._so_far, board)
        knowledge = Knowledge(view)
        chances = self._policy.chances(knowledge.position)
        seen = {*view.hand, board.pinta, *(p.card for trick in board.tricks for p in trick.plays)}
        unseen = [card for card in DECK if card not in seen]
        left = min(1.0, (TRICKS - meter.tricks - 1) / 5)

        def value(card: Card) -> float:
            mine = Played(PLAYER, card)
            if board.trick:
                now = self._worth(meter, (*board.trick, mine), left)
            else:
                answers = self._answers(view, card, unseen)
                now = sum(
                    p * self._worth(meter, (mine, Played(RIVAL, c)), left) for c, p in answers
                )
            opinion = log(max(_LEAST_ODDS, chances.get(knowledge.coding.codes[card], 0.0)))
            kept = self._keeping[card] * left + self._hoarding[card] * (not board.arrastre)
            return now + OPINION * self._typical * opinion - kept

        return Play(max(cards, key=value))

    def _usual_pay(self, meter: Meter, card: Card, tricks: int) -> float:
        """For each step of the multiplier, if it were led and won after so many tricks."""
        meter = meter._replace(multiplier=3, tricks=tricks, in_a_row=1)
        plays = Played(PLAYER, card), Played(RIVAL, _blank(card, self._trump))
        return pay_trick(meter, plays, self._trump).paid / 3

    def _worth(self, meter: Meter, plays: tuple[Played, ...], left: float) -> float:
        payment = pay_trick(meter, plays, self._trump)
        after = payment.after
        standing = after.multiplier - starting_multiplier(after.held, after.twist)
        grown = sum(after.held[slot].charges for slot in self._growing)
        return payment.paid + self._typical * (MULTIPLIER * standing * left + CHARGE * grown)

    def _answers(self, view: View, led: Card, unseen: list[Card]) -> list[tuple[Card, float]]:
        """The likeliest, with their chances. In the arrastre the rival's hand is known."""
        board, trump = view.board, self._trump
        if board.arrastre:
            trick = board._replace(trick=(Played(PLAYER, led),))
            return [(min(playable(trick, RIVAL, tuple(unseen)), key=_cost(trump)), 1.0)]
        higher = [c for c in unseen if c.suit == led.suit and c.beats(led, trump)]
        trumps = [c for c in unseen if c.suit == trump != led.suit]
        losers = sorted((c for c in unseen if not c.beats(led, trump)), key=_cost(trump))
        kills = _holds_one(higher, unseen) * (0.35 if led.suit == trump else 0.7)
        ruffs = (1 - kills) * _holds_one(trumps, unseen) * min(0.95, 0.1 + led.points / 11)
        answers = [(cards[0], p) for cards, p in ((higher, kills), (trumps, ruffs)) if cards]
        thrown = losers[:6:2]
        return answers + [(card, (1 - kills - ruffs) / len(thrown)) for card in thrown]


def _blank(card: Card, trump: Suit) -> Card:
    """A worthless card that loses to this one."""
    suits = [suit for suit in Suit if suit not in (card.suit, trump)]
    return Card(4 + card.number % 3, suits[card.number % len(suits)])


def _power(card: Card, trump: Suit) -> float:
    return 1 + card.strength / 18 if card.suit == trump else card.points / 22


def _cost(trump: Suit) -> Callable[[Card], tuple[bool, int]]:
    return lambda card: (card.suit == trump, card.strength)


def _holds_one(cards: list[Card], unseen: list[Card]) -> float:
    return 1 - comb(len(unseen) - len(cards), 6) / comb(len(unseen), 6)
