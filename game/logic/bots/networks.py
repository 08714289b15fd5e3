"""What was learned, as one thread uses it."""

from typing import NamedTuple

from game.logic.bots.loaded_kernel import kernel


class Networks(NamedTuple):
    policy: kernel.Policy
    critic: kernel.Critic
    reader: kernel.Reader
