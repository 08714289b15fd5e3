"""Trains expert's policy by self-play, from random weights or from those in a file.

    python -m tools.training.train --jobs 2 [--start WEIGHTS]

It compiles the kernel with the learner for this processor, keeps its state in a folder so that it
can be stopped and run again, and ends by writing assets/bots/weights.bin.
"""

import argparse
import importlib
import mmap
import multiprocessing
import runpy
import sys
from array import array
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from game.logic.bots.weights import pack_weights, unpack_weights
from game.storage.weights import WEIGHTS_FILE

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ROOM = 1 << 19  # For either network's weights.
PARTS = 6  # The weights and Adam's two moments, for the actor and then for the critic.
BATCH = 96
REPORT_EVERY = 1000
FIRST_SPREADS = (0.12, 0.1, 0.12, 0.14, 0.02)  # Of each layer's random weights.


class Schedule(NamedTuple):
    partidas: int
    learning_rate: tuple[float, float]  # At the start and at the end, as is the next.
    curiosity: tuple[float, float]


FROM_NOTHING = Schedule(7_300_000, (1e-3, 2e-5), (0.016, 0.004))
GOING_ON = Schedule(1_150_000, (3e-4, 5e-6), (0.007, 0.003))


def compiled_trainer(folder: Path) -> ModuleType:
    build = runpy.run_path(str(ROOT / "build" / "hatch_build.py"))
    modules = [HERE / name for name in ("learner.py", "selfplay.py")]
    flags = ["-O3", "-g0", "-march=native", "-ffast-math", "-fno-wrapv", "-finline-limit=2000"]
    build["compile_extension"]("_trainer", modules, folder, flags)
    sys.path.insert(0, str(folder))
    return importlib.import_module("_trainer")


class State:
    """Both networks and the count of partidas, in a file that every worker maps."""

    def __init__(self, path: Path, trainer: ModuleType, start: Path | None) -> None:
        fresh = not path.exists()
        if fresh:
            path.write_bytes(bytes(4 * PARTS * ROOM + 8))
        with path.open("r+b") as file:
            memory = memoryview(mmap.mmap(file.fileno(), 0))
        self.parts = [memory[4 * ROOM * n : 4 * ROOM * (n + 1)].cast("f") for n in range(PARTS)]
        self.partidas = memory[-8:].cast("q")
        self.actor = trainer.actor_network(self.parts[0])
        self.critic = trainer.critic_network(self.parts[3])
        if fresh and start:
            self._start_from(unpack_weights(start.read_bytes()), trainer)
        elif fresh:
            _randomise(self.parts[0], trainer.layer_spans(self.actor), Random(1))
            _randomise(self.parts[3], trainer.layer_spans(self.critic), Random(2))

    def _start_from(self, weights: "array[float]", trainer: ModuleType) -> None:
        """Weights that were learned without the history get its rows as zeros."""
        actor, critic = self.actor.weights_end(), self.critic.weights_end()
        if len(weights) < actor + critic:
            for first, end in trainer.history_spans(self.actor):
                weights[first:first] = array("f", [0.0]) * (end - first)
        if len(weights) != actor + critic:
            sys.exit("Those weights are for other networks.")
        self.parts[0][:actor], self.parts[3][:critic] = weights[:actor], weights[actor:]

    def packed(self) -> bytes:
        """The actor's weights and then the critic's. Those never used are zeroed, to pack well."""
        weights: list[float] = []
        for network, first in ((self.actor, 0), (self.critic, 3)):
            learned, _, square = self.parts[first : first + 3]
            weights += (learned[at] if square[at] else 0.0 for at in range(network.weights_end()))
        return pack_weights(weights)


def _randomise(weights: Any, spans: list[tuple[int, int]], rng: Random) -> None:
    for (first, end), spread in zip(spans, FIRST_SPREADS, strict=True):
        weights[first:end] = array("f", (rng.gauss(0, spread) for _ in range(first, end)))


def work(trainer: ModuleType, state: State, schedule: Schedule, job: int) -> None:
    actor = trainer.Learner(state.actor, *state.parts[1:3])
    critic = trainer.Learner(state.critic, *state.parts[4:6])
    games = trainer.SelfPlay(actor, critic, Random(f"{job} {state.partidas[0]}").getrandbits(64))
    batches = 0
    while (progress := state.partidas[0] / schedule.partidas) < 1:
        warmth = min(1.0, (state.partidas[0] + BATCH) / (500 * BATCH))
        rate = warmth * _between(schedule.learning_rate, progress)
        games.play(BATCH, _between(schedule.curiosity, progress))
        actor.step(rate)
        critic.step(rate)
        state.partidas[0] += BATCH
        batches += 1
        if job == 0 and batches % REPORT_EVERY == 0:
            print(f"{state.partidas[0]:,} partidas: {games.report()}", flush=True)


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def main() -> None:
    parser = argparse.ArgumentParser(description="Train expert's policy by self-play.")
    parser.add_argument("--partidas", type=int)
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="go on from these weights")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "work" / "training")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    trainer = compiled_trainer(options.folder)
    state = State(options.folder / "state.bin", trainer, options.start)
    schedule = GOING_ON if options.start else FROM_NOTHING
    schedule = schedule._replace(partidas=options.partidas or schedule.partidas)
    fork = multiprocessing.get_context("fork")
    workers = [
        fork.Process(target=work, args=(trainer, state, schedule, job), daemon=True)
        for job in range(options.jobs)
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if any(worker.exitcode for worker in workers):
        sys.exit("A worker stopped early. Run again to go on from here.")
    options.output.write_bytes(state.packed())


if __name__ == "__main__":
    main()
