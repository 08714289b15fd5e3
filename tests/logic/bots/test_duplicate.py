from random import Random

import pytest

from game.logic.bots.duplicate import RandomPlayer, play_pair, share_of


class Watched(RandomPlayer):
    def __init__(self):
        self.first_hands = []

    def choose(self, view, rng):
        if not view.board.vueltas and not view.board.tricks:
            self.first_hands.append(view.hand)
        return super().choose(view, rng)


def test_each_side_gets_the_cards_that_the_other_had():
    a, b = Watched(), Watched()
    play_pair(a, b, seed=1, index=0)
    assert (a.first_hands[:2], a.first_hands[2:]) == (b.first_hands[2:], b.first_hands[:2])


def test_a_player_splits_every_pair_with_itself():
    assert {play_pair(RandomPlayer(), RandomPlayer(), 1, index) for index in range(5)} == {1}


def test_the_interval_covers_the_true_share_95_times_in_100():
    rng = Random(1)
    matches = [share_of(rng.choices((0, 1, 2), (1, 5, 4), k=100)) for _ in range(400)]
    covered = sum(match.low <= 0.65 <= match.high for match in matches) / len(matches)
    assert covered == pytest.approx(0.95, abs=0.03)


def test_a_short_sweep_is_not_taken_for_certainty():
    result = share_of([2, 2, 2])
    assert result.low < 0.7 < result.share == result.high == 1
