"""Playing a deal out to its end. Every seat chooses from its own hand, as in a real deal."""

from game.logic.bots.kernel.critic import Critic
from game.logic.bots.kernel.habits import usual_card
from game.logic.bots.kernel.masks import NOTHING, Dice
from game.logic.bots.kernel.native import Flag, Int, Ints40, Real, Reals160, Void, cython, size
from game.logic.bots.kernel.outcome import worth
from game.logic.bots.kernel.policy import Policy
from game.logic.bots.kernel.position import Position
from game.logic.bots.kernel.solver import Solver
from game.logic.bots.kernel.worlds import Worlds

# A first move is a card, NOTHING to leave it to the policy, or this plus a card.
EXCHANGE_FIRST = cython.declare(Int, 64)


@cython.ccall
@cython.nogil
def play_out_by_habit(position: Position) -> Void:
    position.declare_all()
    while not position.over:
        position.play(usual_card(position))
        position.declare_all()


@cython.ccall
@cython.nogil
def play_out_by_policy(position: Position, policy: Policy) -> Void:
    position.declare_all()
    while not position.over:
        position.play(policy.favourite(position))
        position.declare_all()


@cython.ccall
@cython.nogil
def play_out_at_random(position: Position, dice: Dice) -> Void:
    position.declare_all()
    while not position.over:
        position.play(dice.card_among(position.playable(), size(position.playable())))
        position.declare_all()


@cython.final
@cython.cclass
class Playouts:
    """Tries first moves in the same worlds with the same stocks, so that luck cancels."""

    worlds: Worlds
    policy: Policy | None
    critic: Critic | None
    horizon: Int
    patience: Real
    solver: Solver | None
    points_matter: Flag
    furnished: Position
    running: Position
    chosen: Ints40
    moves: Ints40
    results: Reals160

    def __init__(
        self, start: Position, worlds: Worlds, policy: Policy | None, points_matter: Flag
    ) -> None:
        """With no policy, everybody plays by habit."""
        self.worlds, self.policy = worlds, policy
        self.points_matter = points_matter
        self.critic, self.horizon, self.patience = None, 0, 1
        all_known: Flag = start.seats == 2 and start.arrastre()
        self.solver = Solver(13, points_matter) if all_known and policy is not None else None
        self.furnished, self.running = start.copy(), Position()
        self.chosen, self.moves, self.results = [0] * 40, [0] * 40, [0.0] * 160

    def cut_short(self, critic: Critic, tricks: Int, patience: Real) -> None:
        """Once so many more tricks are over, the critic's estimate stands for the rest.

        After each earlier trick, its estimate stands for all but the share `patience` of the rest.
        The critic has less luck in it than a playout, and more error.
        """
        self.critic, self.horizon = critic, self.furnished.tricks + tricks
        self.patience = patience

    def run(self, chosen: list[int], moves: list[int]) -> list[list[float]]:
        """For each of up to 12 chosen worlds, what each move brings the viewer's pair."""
        worlds: Int = len(chosen)
        tries: Int = len(moves)
        if worlds > 12 or tries > 12:
            raise ValueError("too many playouts at once")
        for place in range(worlds):
            self.chosen[place] = chosen[place]
        for place in range(tries):
            self.moves[place] = moves[place]
        with cython.nogil:
            for place in range(worlds):
                self.worlds.furnish(self.furnished, self.chosen[place])
                for move in range(tries):
                    self.results[place * tries + move] = self._result_of(self.moves[move])
        return [[self.results[w * tries + m] for m in range(tries)] for w in range(worlds)]

    @cython.cfunc
    @cython.nogil
    def _result_of(self, move: Int) -> Real:
        self.running.copy_from(self.furnished)
        if move >= EXCHANGE_FIRST:
            self.running.exchange(self.running.turn)
            move -= EXCHANGE_FIRST
        if move != NOTHING:
            self.running.play(move)
        pair = self.worlds.viewer & 1
        if self.solver is not None:
            return self.solver.value(self.running, pair, -1, 2)
        if self.policy is None:
            play_out_by_habit(self.running)
        elif self.critic is not None:
            return self._foreseen(self.policy, self.critic, pair)
        else:
            play_out_by_policy(self.running, self.policy)
        return worth(self.running, pair, self.points_matter)

    @cython.cfunc
    @cython.nogil
    def _foreseen(self, policy: Policy, critic: Critic, pair: Int) -> Real:
        """The critic is asked at each trick's first choice, and takes a share of what is left."""
        blend: Real = 0
        left: Real = 1
        asked = self.furnished.tricks
        self.running.declare_all()
        while not self.running.over:
            card = policy.favourite(self.running)
            if self.running.tricks > asked and size(self.running.playable()) > 1:
                asked = self.running.tricks
                if asked >= self.horizon:
                    return blend + left * critic.expected_worth(self.running, card, pair)
                if self.patience < 1:
                    share = left * (1 - self.patience)
                    blend += share * critic.expected_worth(self.running, card, pair)
                    left -= share
            self.running.play(card)
            self.running.declare_all()
        return blend + left * worth(self.running, pair, True)
