"""The baseline: a rule player that weighs each card's likely gain against its worth in the hand.

It is frozen, so that figures stay comparable. Do not improve it. It shares no judgement with the
game's players, and expert was neither trained against it nor uses it in its search.
"""

import math
from random import Random

from game.logic.bots.duplicate import any_declaration
from game.logic.guinote.board import TARGET, Played, best_play, pair_of
from game.logic.guinote.cards import DECK, REY, SEVEN, SOTA, Card, Suit
from game.logic.guinote.legality import playable, seven_refusal
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.view import View


class Baseline:
    def declaration(self, view: View) -> Move | None:
        return any_declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        return Play(max(playable(view.board, view.seat, view.hand), key=_Reading(view).merit))


class _Reading:
    """What the player has noticed about the deal so far."""

    def __init__(self, view: View) -> None:
        self.board = board = view.board
        self.seat, self.hand = view.seat, view.hand
        tricks = [*(trick.plays for trick in board.tricks), board.trick]
        seen = {play.card for plays in tricks for play in plays} | {*view.hand, board.pinta}
        self.unseen = [card for card in DECK if card not in seen]
        free_tricks = len(DECK) // board.seats - 6
        self.voids = {
            (play.seat, plays[0].card.suit)
            for plays in tricks[free_tricks:]
            for play in plays
            if play.card.suit != plays[0].card.suit
        }
        sung = {cante.suit for cante in board.cantes}
        self.cantes = {
            suit: 40 if suit == board.trump else 20
            for suit in Suit
            if suit not in sung and Card(REY, suit) in self.hand and Card(SOTA, suit) in self.hand
        }

    def merit(self, card: Card) -> float:
        board = self.board
        chance = self._chance(card)
        stake = card.points + sum(play.card.points for play in board.trick)
        sings = sum(
            points
            for suit, points in self.cantes.items()
            if suit != card.suit or card.number not in (REY, SOTA)
        )
        merit = (2 * chance - 1) * stake + 0.2 * chance * sings - self._worth_kept(card)
        merit += chance * (10 + 0.4 * card.points if board.arrastre else 3)
        if not board.trick:
            merit -= 0.2 * card.points
        if board.vueltas:
            ours = pair_of(self.seat)
            if board.points[ours] + stake + sings >= TARGET:
                merit += 60 * chance
            if board.points[1 - ours] + stake >= TARGET:
                merit -= 60 * (1 - chance)
        return merit

    def _chance(self, card: Card) -> float:
        """Roughly how likely the pair is to take the trick after this card."""
        board = self.board
        plays = (*board.trick, Played(self.seat, card))
        best = best_play(plays, board.trump)
        to_come = board.seats - len(plays)
        if pair_of(best.seat) != pair_of(self.seat):
            return self._rescue(best.card) if to_come >= 2 else 0.0
        holds = 1.0
        for step in range(1, to_come + 1, 2):
            holds *= 1 - self._danger((self.seat + step) % board.seats, plays, best.card)
        return holds + (1 - holds) * (0.3 if to_come >= 2 else 0.0)

    def _rescue(self, best: Card) -> float:
        """Roughly how likely the partner is to take the trick from a rival's card."""
        beaters = sum(card.beats(best, self.board.trump) for card in self.unseen)
        return 0.6 * beaters / (beaters + 5)

    def _danger(self, rival: int, plays: tuple[Played, ...], best: Card) -> float:
        board = self.board
        theirs = [card for card in self.unseen if (rival, card.suit) not in self.voids]
        lacks = max(0.0, 1 - board.hand_sizes[rival] / max(len(theirs), 1))
        beaters = [card for card in theirs if card.beats(best, board.trump)]
        if not board.arrastre:
            eagerness = 0.7 if sum(play.card.points for play in plays) >= 10 else 0.1
            threats = sum(eagerness if card.suit == board.trump else 0.7 for card in beaters)
            return 1 - math.pow(lacks, threats)
        led = plays[0].card.suit
        following = sum(card.suit == led for card in beaters)
        void = lacks ** sum(card.suit == led for card in theirs)
        return 1 - lacks**following + void * (1 - lacks ** (len(beaters) - following))

    def _worth_kept(self, card: Card) -> float:
        board = self.board
        master = not any(
            other.suit == card.suit and other.beats(card, board.trump) for other in self.unseen
        )
        if card.suit == board.trump:
            worth = 9 + 0.7 * card.strength + 1.2 * card.points + 6 * master
            if board.arrastre:
                worth += 0.1 * card.points + 12 * master - 3
            if board.vueltas:  # A trump is no use once somebody has 101.
                worth *= min(1.0, (TARGET + 10 - max(board.points)) / 60)
            if card.number == SEVEN and not seven_refusal(board, self.hand):
                worth += 26
        else:
            worth = 0.05 * card.strength + (0.2 * master + 0.5 * board.arrastre - 0.3) * card.points
        if card.number in (REY, SOTA):
            mate = Card(REY + SOTA - card.number, card.suit)
            if card.suit in self.cantes:
                worth += 1.6 * self.cantes[card.suit]
            elif mate in self.unseen and not board.arrastre:
                worth += 6 if card.suit == board.trump else 3
        return worth
