"""Teaches the reader, from deals in which it is shown each hand afterwards."""

from game.logic.bots.kernel.card_odds import CardOdds, describe_choice, describe_kept
from game.logic.bots.kernel.habits import beginners_card, usual_card
from game.logic.bots.kernel.masks import NOTHING, Dice, holds
from game.logic.bots.kernel.native import Int, Ints6, Mask, Real, Void, cython, exp, lowest
from game.logic.bots.kernel.playouts import play_out_by_habit
from game.logic.bots.kernel.policy import Policy, ratings_to_chances
from game.logic.bots.kernel.position import Position
from tools.training.learner import Learner
from tools.training.model import Activity
from tools.training.selfplay import deal_at_random, deal_vueltas, pick_rules, place_by_lot

# Of twenty seats, so many play by the policy, and so many more by rule of thumb. The rest are
# beginners. People do not play as the policy does, and the reader must not count on it.
_BY_POLICY = cython.declare(Int, 14)
_BY_HABIT = cython.declare(Int, 4)
# Without it, the rating of a card that is never kept would fall for ever.
_RESTRAINT = cython.declare(Real, 0.001)


@cython.final
@cython.cclass
class Reading:
    reader: Learner
    policy: Policy
    dice: Dice
    position: Position
    players: Ints6
    choice: Activity
    kept: Activity
    guesses: Int
    squared_miss: float

    def __init__(self, reader: Learner, policy: Policy, seed: Mask) -> None:
        self.reader, self.policy, self.dice = reader, policy, Dice(seed)
        self.position, self.players = Position(), [0] * 6
        self.choice, self.kept = Activity(), Activity()
        self.guesses, self.squared_miss = 0, 0.0

    def play(self, partidas: Int, curiosity: Real) -> None:
        """Adds the gradients of some partidas. The reader chooses nothing, so is not curious."""
        for _ in range(partidas):
            pick_rules(self.position, self.dice)
            for seat in range(4):
                self.players[seat] = self.dice.below(20)
            deal_at_random(self.position, self.dice, 0, 0, 0)
            self._learn_from_deal()
            if self.position.winner == NOTHING:
                deal_vueltas(self.position, self.dice)
                self._learn_from_deal()

    def report(self) -> str:
        guesses, squares = max(self.guesses, 1), self.squared_miss
        self.guesses, self.squared_miss = 0, 0.0
        return f"mean squared miss {squares / guesses:.5f}"

    @cython.cfunc
    def _learn_from_deal(self) -> Void:
        position: Position = self.position
        card_odds: CardOdds = CardOdds()
        while not position.over and not position.arrastre():
            played = self._card()
            self._learn_from_choice(card_odds, played)
            position.put_down(played)
            if position.draw_is_due():
                card_odds.note_draw(position)
                position.draw_round()
            position.declare_all()
        play_out_by_habit(position)

    @cython.cfunc
    def _card(self) -> Int:
        policy: Policy = self.policy
        player = self.players[self.position.turn]
        if player >= _BY_POLICY + _BY_HABIT:
            return beginners_card(self.position, self.dice)
        if player >= _BY_POLICY:
            return usual_card(self.position)
        policy.rate(self.position, self.position.playable())
        ratings_to_chances(policy.ratings, policy.count)
        return policy.cards[place_by_lot(policy.ratings, policy.count, self.dice)]

    @cython.cfunc
    def _learn_from_choice(self, card_odds: CardOdds, played: Int) -> Void:
        """As `Reader.note_choice`, with a step of logistic regression for each card."""
        position: Position = self.position
        seat = position.turn
        loose: Mask = card_odds.before_choice(position, played)
        describe_choice(position, played, self.choice.described)
        self.reader.model.read(self.choice)
        while loose:
            card = lowest(loose)
            odds = card_odds.odds[64 * seat + card]
            describe_kept(position, played, card, odds, self.kept.described)
            rating = self.reader.model.rate(self.choice, self.kept)
            card_odds.scale(seat, card, exp(rating))
            miss: Real = holds(position.hands[seat], card) - 1 + 1 / (1 + odds * exp(rating))
            self.reader.push_card(self.kept, miss - _RESTRAINT * rating)
            self.guesses += 1
            self.squared_miss += miss * miss
            loose &= loose - 1
        self.reader.push_situation(self.choice)
