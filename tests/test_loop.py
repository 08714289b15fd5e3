"""The loop, against a clock of our own."""

import pytest

from game.shell import loop


class Machine:
    """A game and its clock. `happen` is called once a turn, with the machine."""

    def __init__(self, seconds, busy, happen=lambda machine: None, minimised=False):
        self.busy, self.minimised, self.running = busy, minimised, True
        self.now, self.seconds, self.happen = 0.0, seconds, happen
        self.turns, self.steps, self.frames = 0, [], []
        loop.run(self, lambda: self.now, self.sleep)

    def sleep(self, seconds):
        self.now += seconds + 1e-6
        self.running = self.now < self.seconds

    def take_input(self):
        self.turns += 1
        return bool(self.happen(self))

    def update(self, seconds):
        self.steps.append(seconds)

    def rest(self, seconds):
        pass

    def draw(self):
        self.frames.append(len(self.steps))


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
    assert machine.frames == [0, 1]


def test_a_minimised_game_rests():
    machine = Machine(60, busy=True, minimised=True)
    assert (machine.steps, machine.frames) == ([], [])
    assert machine.turns <= 300
