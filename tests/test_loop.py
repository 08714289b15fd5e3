"""The loop, against a clock of our own."""

from itertools import pairwise

import pytest

from game.shell import loop


class Machine:
    """A game and its clock. `happen` is called once a turn, with the machine."""

    def __init__(self, seconds, busy, happen=lambda machine: None, minimised=False):
        self.busy, self.minimised = busy, minimised
        self.now, self.seconds, self.happen = 0.0, seconds, happen
        self.turns, self.steps, self.frames = 0, [], []
        self.asked, self.presented = [], []  # When input was taken, and when each frame was seen.
        loop.run(self, lambda: self.now, self.sleep)

    @property
    def running(self):
        return self.now < self.seconds

    def sleep(self, seconds):
        self.now += seconds + 1e-6

    def take_input(self):
        self.turns += 1
        self.asked.append(self.now)
        return bool(self.happen(self))

    def update(self, seconds):
        self.steps.append(seconds)

    def rest(self, seconds):
        pass

    def paint(self):
        self.frames.append(len(self.steps))

    def present(self):
        self.presented.append(self.now)


def test_updates_run_at_sixty_a_second_however_slow_the_frames():
    def slow_frame(machine):
        machine.now += 0.04

    for machine in (Machine(10, busy=True), Machine(10, busy=True, happen=slow_frame)):
        assert set(machine.steps) == {1 / 60}
        assert len(machine.steps) == pytest.approx(600, abs=4)


def test_after_a_suspend_nothing_races_to_catch_up():
    def suspend(machine):
        machine.now += 3600 * (machine.turns == 30)

    machine = Machine(3601, busy=True, happen=suspend)
    assert len(machine.steps) < 70


def test_when_nothing_moves_nothing_is_drawn():
    machine = Machine(60, busy=False)
    assert len(machine.frames) == 1
    assert machine.turns < 60 * 17


def test_what_input_sets_moving_starts_from_its_first_step():
    machine = Machine(60, busy=False, happen=lambda machine: machine.turns == 500)
    assert machine.frames == [1, 2]
    assert machine.presented[-1] == machine.asked[499]


def test_frames_of_uneven_cost_are_presented_evenly():
    def uneven(machine):
        machine.now += 0.012 if machine.turns % 10 == 1 else 0.001

    gaps = [b - a for a, b in pairwise(Machine(5, busy=True, happen=uneven).presented[1:])]
    assert gaps == pytest.approx([loop.STEP] * len(gaps), abs=1e-4)


def test_input_waits_no_longer_than_recent_frames_have_needed():
    def one_slow_frame(machine):
        machine.now += 0.03 if machine.turns == 10 else 0.001

    machine = Machine(10, busy=True, happen=one_slow_frame)
    delays = [seen - asked for asked, seen in zip(machine.asked, machine.presented, strict=True)]
    assert 0.01 < max(delays[11:]) <= loop.STEP + 1e-4
    assert delays[-1] < 0.002


def test_a_moving_pointer_over_a_still_screen_is_followed_at_sixty_a_second():
    def slow_input(machine):
        machine.now += 0.012
        return True

    assert Machine(10, busy=False, happen=slow_input).turns == pytest.approx(600, abs=2)


def test_a_minimised_game_rests():
    machine = Machine(60, busy=True, minimised=True)
    assert (machine.steps, machine.frames) == ([], [])
    assert machine.turns <= 300
