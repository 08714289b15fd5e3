"""A rule player that counts cards: each card's likely gain, less what it is worth in the hand."""

from game.logic.guinote.board import TARGET, Played, best_play, pair_of
from game.logic.guinote.cards import DECK, REY, SEVEN, SOTA, Card, Suit
from game.logic.guinote.legality import playable, seven_refusal
from game.logic.guinote.view import View


def rule_card(view: View) -> Card:
    reading = _Reading(view)
    return max(playable(view.board, view.seat, view.hand), key=reading.merit)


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
        merit = (2 * chance - 1) * stake + chance * 0.5 * sings - self._worth_kept(card)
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
            return 0.3 if to_come >= 2 else 0.0
        holds = 1.0
        for step in range(1, to_come + 1, 2):
            holds *= 1 - self._danger((self.seat + step) % board.seats, plays, best.card)
        return holds + (1 - holds) * (0.3 if to_come >= 2 else 0.0)

    def _danger(self, rival: int, plays: tuple[Played, ...], best: Card) -> float:
        board = self.board
        theirs = [card for card in self.unseen if (rival, card.suit) not in self.voids]
        lacks = max(0.0, 1 - board.hand_sizes[rival] / max(len(theirs), 1))
        beaters = [card for card in theirs if card.beats(best, board.trump)]
        if not board.arrastre:
            return 1 - lacks ** len(beaters)
        led = plays[0].card.suit
        following = sum(card.suit == led for card in beaters)
        void = lacks ** sum(card.suit == led for card in theirs)
        return 1 - lacks**following + void * (1 - lacks ** (len(beaters) - following))

    def _worth_kept(self, card: Card) -> float:
        board = self.board
        master = not any(
            other.suit == card.suit and other.beats(card, board.trump) for other in self.unseen
        )
        worth = 0.05 * card.strength
        if card.suit == board.trump:
            worth += 6 + 0.3 * card.strength + card.points + 4 * master
            if card.number == SEVEN and not seven_refusal(board, self.hand):
                worth += 8
        else:
            worth += card.points * (0.3 if master else 0.0)
        if card.number in (REY, SOTA):
            mate = Card(REY + SOTA - card.number, card.suit)
            if card.suit in self.cantes:
                worth += 0.6 * self.cantes[card.suit]
            elif mate in self.unseen and not board.arrastre:
                worth += 5 if card.suit == board.trump else 2.5
        return worth
