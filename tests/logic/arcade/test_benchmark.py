"""The simulation that the balance figures come from."""

from benchmarks.arcade.__main__ import amulet_figures, share_passing
from benchmarks.arcade.runs import PLAYERS, Outcome, play_run


def test_a_simulated_run_follows_from_its_seed_and_takes_an_amulet_after_each_table():
    for name in ("beginner", "strong_random_picks"):
        outcome = play_run(PLAYERS[name], "1")
        assert outcome == play_run(PLAYERS[name], "1")
        assert [table for table, _, _ in outcome.taken] == list(
            range(1, min(outcome.passed, 8) + 1)
        )


def test_an_amulet_is_compared_with_the_others_drawn_at_the_same_point():
    outcomes = [
        Outcome(9, [(1, 3, "gato")], ["gato"]),
        Outcome(4, [(1, 3, "gato")], []),
        Outcome(2, [(1, 3, "boina")], ["boina"]),
        Outcome(5, [(1, 3, "boina")], ["boina"]),
    ]
    assert (share_passing(outcomes, 3), share_passing(outcomes, 9)) == (0.75, 0.25)
    assert amulet_figures(outcomes) == {
        "boina": {"draws": 2, "fired": 1.0, "adds": -0.25},
        "gato": {"draws": 2, "fired": 0.5, "adds": 0.25},
    }
