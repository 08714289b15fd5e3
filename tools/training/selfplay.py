"""Self-play with an actor and a critic. Compiled together with the kernel.

The actor is the policy that ships. The critic sees every hand and rates every card, so its
expectation replaces most of the luck in a result before the actor learns from it.
"""

from game.logic.bots.kernel.critic import reveal_card, reveal_situation
from game.logic.bots.kernel.habits import beginners_card, usual_card
from game.logic.bots.kernel.history import recall_card, recall_situation
from game.logic.bots.kernel.masks import NOTHING, Dice
from game.logic.bots.kernel.native import (
    Int,
    Ints6,
    Mask,
    Real,
    Reals6,
    Void,
    bit,
    cython,
    lowest,
    size,
)
from game.logic.bots.kernel.outcome import worth
from game.logic.bots.kernel.policy import ratings_to_chances
from game.logic.bots.kernel.position import Position
from tools.training.learner import Learner
from tools.training.model import Activity, Model

# How much of each later surprise a decision answers for: the lambda of TD(lambda).
_TRACE = cython.declare(Real, 0.8)
# Slopes below this are rounded, by lot, to it or to nothing: that saves time and adds no bias.
_SLIGHT = cython.declare(Real, 0.01)
# Who sits in a seat. Only the policy's own choices teach it.
_POLICY = cython.declare(Int, 0)
_SOUND_PLAYER = cython.declare(Int, 1)
_BEGINNER = cython.declare(Int, 2)


@cython.cfunc
def pick_rules(position: Position, dice: Dice) -> Void:
    """One partida in eight is played under each house rule."""
    seats = 2 if dice.below(8) == 0 else 4
    position.set_rules(seats, dice.below(8) == 0, dice.below(8) == 0, dice.below(8) == 0)


@cython.cfunc
def place_by_lot(chances: Reals6, count: Int, dice: Dice) -> Int:
    place: Int = 0
    left = dice.fraction() - chances[0]
    while left > 0 and place < count - 1:
        place += 1
        left -= chances[place]
    return place


@cython.cfunc
def deal_at_random(position: Position, dice: Dice, leader: Int, ours: Int, theirs: Int) -> Void:
    position.start(leader, dice.below(10), ours, theirs)
    left: Mask = position.unseen_by(0)
    for seat in range(position.seats):
        for _ in range(6):
            card = dice.card_among(left, size(left))
            position.hands[seat] |= bit(card)
            left &= ~bit(card)
    position.shuffle_stock(dice)


@cython.cfunc
def deal_vueltas(position: Position, dice: Dice) -> Void:
    leader = position.after(position.leader, 1)
    deal_at_random(position, dice, leader, position.points[0], position.points[1])


@cython.final
@cython.cclass
class Decision:
    """One choice between cards, with all that learning from it needs."""

    pair: Int
    count: Int
    chosen: Int
    cards: Ints6
    ratings: Reals6
    chances: Reals6
    values: Reals6  # The critic's, from -1 to 1, for the pair that decides.
    expected: Real
    position: Position
    seen: Activity
    revealed: Activity
    seen_cards: list[Activity]
    revealed_cards: list[Activity]

    def __init__(self) -> None:
        self.position, self.seen, self.revealed = Position(), Activity(), Activity()
        self.seen_cards = [Activity() for _ in range(6)]
        self.revealed_cards = [Activity() for _ in range(6)]
        self.cards = [0] * 6
        self.ratings, self.chances, self.values = [0.0] * 6, [0.0] * 6, [0.0] * 6

    @cython.cfunc
    def make(self, position: Position, actor: Model, critic: Model, dice: Dice) -> Int:
        cards: Mask = position.playable()
        self.pair, self.count = position.turn & 1, size(cards)
        self.position.copy_from(position)
        recall_situation(position, self.seen.described)
        actor.read(self.seen)
        for place in range(self.count):
            self.cards[place] = lowest(cards)
            cards &= cards - 1
            activity: Activity = self.seen_cards[place]
            recall_card(position, self.cards[place], activity.described)
            self.chances[place] = self.ratings[place] = actor.rate(self.seen, activity)
        ratings_to_chances(self.chances, self.count)
        self.chosen = place_by_lot(self.chances, self.count, dice)
        self._criticise(position, critic)
        return self.cards[self.chosen]

    @cython.cfunc
    def _criticise(self, position: Position, critic: Model) -> Void:
        """Cards that are hardly ever played are not worth the time: they get the average."""
        reveal_situation(position, self.revealed.described)
        critic.read(self.revealed)
        total: Real = 0
        share: Real = 0
        for place in range(self.count):
            if self.chances[place] > 0.02 or place == self.chosen:
                activity: Activity = self.revealed_cards[place]
                reveal_card(position, self.cards[place], activity.described)
                self.values[place] = critic.rate(self.revealed, activity)
                total += self.chances[place] * self.values[place]
                share += self.chances[place]
        self.expected = total / share
        for place in range(self.count):
            if self.chances[place] <= 0.02 and place != self.chosen:
                self.values[place] = self.expected

    @cython.cfunc
    def teach(
        self, actor: Learner, critic: Learner, surprise: Real, curiosity: Real, dice: Dice
    ) -> Void:
        """The policy gradient over all the cards, corrected by what the one played brought."""
        critic.push_card(self.revealed_cards[self.chosen], surprise)
        critic.push_situation(self.revealed)
        mean_rating: Real = 0
        for place in range(self.count):
            mean_rating += self.chances[place] * self.ratings[place]
        for place in range(self.count):
            chance = self.chances[place]
            entropy_slope = curiosity * (mean_rating - self.ratings[place])
            slope: Real = chance * (self.values[place] - self.expected + entropy_slope)
            slope += surprise * ((place == self.chosen) - chance)
            if abs(slope) >= _SLIGHT:
                actor.push_card(self.seen_cards[place], slope)
            elif abs(slope) > _SLIGHT * dice.fraction():
                actor.push_card(self.seen_cards[place], _SLIGHT if slope > 0 else -_SLIGHT)
        actor.push_guess(self.seen, self.position)
        actor.push_situation(self.seen)


@cython.final
@cython.cclass
class SelfPlay:
    actor: Learner
    critic: Learner
    dice: Dice
    position: Position
    decisions: list[Decision]
    players: Ints6
    made: Int
    confidence: float
    squared_surprise: float

    def __init__(self, actor: Learner, critic: Learner, seed: Mask) -> None:
        self.actor, self.critic, self.dice = actor, critic, Dice(seed)
        self.position, self.players = Position(), [_POLICY] * 6
        self.decisions = [Decision() for _ in range(40)]
        self.made, self.confidence, self.squared_surprise = 0, 0.0, 0.0

    def play(self, partidas: Int, curiosity: Real) -> None:
        """Adds the gradients of some partidas."""
        position: Position = self.position
        dice: Dice = self.dice
        for _ in range(partidas):
            pick_rules(position, dice)
            self._seat_players(position.seats)
            deal_at_random(position, dice, 0, 0, 0)
            self._learn_from_deal(curiosity)
            if position.winner == NOTHING:
                deal_vueltas(position, dice)
                self._learn_from_deal(curiosity)

    @cython.cfunc
    def _seat_players(self, seats: Int) -> Void:
        """At one table in four, each seat but one is as likely as not to play by rule of thumb."""
        mixed, learner = self.dice.below(4) == 0, self.dice.below(seats)
        for seat in range(seats):
            self.players[seat] = _POLICY
            if mixed and seat != learner and self.dice.below(2):
                self.players[seat] = _SOUND_PLAYER if self.dice.below(4) else _BEGINNER

    def report(self) -> str:
        made, confidence, squares = max(self.made, 1), self.confidence, self.squared_surprise
        self.made, self.confidence, self.squared_surprise = 0, 0.0, 0.0
        return f"confidence {confidence / made:.3f}, surprise {(squares / made) ** 0.5:.4f}"

    @cython.cfunc
    def _learn_from_deal(self, curiosity: Real) -> Void:
        position: Position = self.position
        decision: Decision
        count: Int = 0
        while not position.over:
            cards: Mask = position.playable()
            if size(cards) == 1:
                position.play(lowest(cards))
            elif self.players[position.turn] == _SOUND_PLAYER:
                position.play(usual_card(position))
            elif self.players[position.turn] == _BEGINNER:
                position.play(beginners_card(position, self.dice))
            else:
                decision = self.decisions[count]
                count += 1
                position.play(
                    decision.make(position, self.actor.model, self.critic.model, self.dice)
                )
            position.declare_all()
        result: Real = 2 * worth(position, 0, True) - 1
        for place in range(count - 1, -1, -1):
            decision = self.decisions[place]
            side = 1 - 2 * decision.pair
            surprise: Real = side * result - decision.values[decision.chosen]
            decision.teach(self.actor, self.critic, surprise, curiosity, self.dice)
            result = side * (decision.expected + _TRACE * surprise)
            self.confidence += decision.chances[decision.chosen]
            self.squared_surprise += surprise * surprise
        self.made += count
