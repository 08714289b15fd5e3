"""Trains expert's networks: the policy and the critic by self-play, and then the reader.

    python -m tools.training.train players [--go-on] [--jobs 2]
    python -m tools.training.train reader

It compiles the kernel with the learner for this processor, keeps its state in a folder so that it
can be stopped and run again, and ends by writing those networks into assets/bots/weights.bin.
"""

import argparse
import importlib
import mmap
import multiprocessing
import runpy
import sys
from array import array
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from game.logic.bots.kernel.network import WEIGHT_ONE
from game.logic.bots.weights import pack_weights, unpack_weights
from game.storage.weights import WEIGHTS_FILE

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ROOM = 1 << 19  # For any one network's weights.
BATCH = 96
REPORT_EVERY = 300
WARM_UP = 0.02  # The share of a run over which the learning rate rises from nothing.
FIRST_SPREADS = (0.12, 0.1, 0.12, 0.14, 0.02)  # Of each layer's random weights.
POLICY, CRITIC, READER = range(3)  # In the order of the weights' file.


class Schedule(NamedTuple):
    networks: tuple[int, ...]
    partidas: int
    learning_rate: tuple[float, float]  # At the start and at the end, as is the next.
    curiosity: tuple[float, float] = (0, 0)


FROM_NOTHING = Schedule((POLICY, CRITIC), 7_300_000, (1e-3, 2e-5), (0.016, 0.004))
GOING_ON = Schedule((POLICY, CRITIC), 1_150_000, (3e-4, 5e-6), (0.007, 0.003))
READING = Schedule((READER,), 250_000, (1.5e-3, 2e-5))


def compiled_trainer(folder: Path) -> ModuleType:
    build = runpy.run_path(str(ROOT / "build" / "hatch_build.py"))
    modules = [HERE / f"{name}.py" for name in ("model", "learner", "selfplay", "reading")]
    flags = ["-O3", "-g0", "-march=native", "-ffast-math", "-fno-wrapv", "-finline-limit=2000"]
    build["compile_extension"]("_trainer", modules, folder, flags)
    sys.path.insert(0, str(folder))
    return importlib.import_module("_trainer")


class State:
    """The count of partidas, and each network with Adam's two moments. Every worker maps it."""

    def __init__(self, path: Path, trainer: ModuleType, networks: Sequence[int]) -> None:
        self.fresh = not path.exists()
        if self.fresh:
            path.write_bytes(bytes(4 * 3 * len(networks) * ROOM + 8))
        with path.open("r+b") as file:
            memory = memoryview(mmap.mmap(file.fileno(), 0))
        rooms = (memory[at : at + 4 * ROOM].cast("f") for at in range(0, len(memory), 4 * ROOM))
        self._parts = {network: [next(rooms) for _ in range(3)] for network in networks}
        self._trainer = trainer
        self._layers = trainer.policy_layers(), trainer.critic_layers(), trainer.reader_layers()
        self.partidas = memory[-8:].cast("q")

    def randomise(self) -> None:
        for network, (weights, _, _) in self._parts.items():
            rng, spans = Random(1 + network), pairwise(self._layers[network])
            for (first, end), spread in zip(spans, FIRST_SPREADS, strict=True):
                weights[first:end] = array("f", (rng.gauss(0, spread) for _ in range(first, end)))

    def start_from(self, shipped: Sequence[Sequence[int]]) -> None:
        for network, (weights, _, _) in self._parts.items():
            weights[: len(shipped[network])] = array("f", _real(shipped[network]))

    def learner(self, network: int) -> Any:
        weights, mean, square = self._parts[network]
        model = self._trainer.Model(weights, self._layers[network])
        return self._trainer.Learner(model, mean, square)

    def learned(self, network: int, from_random: bool) -> list[float]:
        """Random weights that were never used are zeroed, to pack well."""
        weights, _, square = self._parts[network]
        places = range(self._layers[network][-1])
        return [0.0 if from_random and not square[at] else weights[at] for at in places]


def _real(weights: Sequence[int]) -> list[float]:
    return [weight / WEIGHT_ONE for weight in weights]


def work(trainer: ModuleType, state: State, schedule: Schedule, policy: Any, job: int) -> None:
    learners = [state.learner(network) for network in schedule.networks]
    seed = Random(f"{job} {state.partidas[0]}").getrandbits(64)
    if READER in schedule.networks:
        games = trainer.Reading(*learners, trainer.Policy(policy), seed)
    else:
        games = trainer.SelfPlay(*learners, seed)
    batches = 0
    while (progress := state.partidas[0] / schedule.partidas) < 1:
        warmth = min(1.0, (state.partidas[0] + BATCH) / (WARM_UP * schedule.partidas))
        games.play(BATCH, _between(schedule.curiosity, progress))
        for learner in learners:
            learner.step(warmth * _between(schedule.learning_rate, progress))
        state.partidas[0] += BATCH
        batches += 1
        if job == 0 and batches % REPORT_EVERY == 0:
            print(f"{state.partidas[0]:,} partidas: {games.report()}", flush=True)


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def main() -> None:
    parser = argparse.ArgumentParser(description="Train expert's networks.")
    parser.add_argument("which", choices=("players", "reader"), help="players: policy and critic")
    parser.add_argument("--go-on", action="store_true", help="start from the file's weights")
    parser.add_argument("--partidas", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "work" / "training")
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE, help="read, and rewritten")
    options = parser.parse_args()
    players = GOING_ON if options.go_on else FROM_NOTHING
    schedule = READING if options.which == "reader" else players
    schedule = schedule._replace(partidas=options.partidas or schedule.partidas)
    options.folder.mkdir(parents=True, exist_ok=True)
    trainer = compiled_trainer(options.folder)
    shipped = unpack_weights(options.weights.read_bytes())
    state = State(options.folder / f"{options.which}.bin", trainer, schedule.networks)
    if state.fresh and options.go_on:
        state.start_from(shipped)
    elif state.fresh:
        state.randomise()
    fork = multiprocessing.get_context("fork")
    workers = [
        fork.Process(
            target=work, args=(trainer, state, schedule, shipped[POLICY], job), daemon=True
        )
        for job in range(options.jobs)
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if any(worker.exitcode for worker in workers):
        sys.exit("A worker stopped early. Run again to go on from here.")
    networks = {network: _real(weights) for network, weights in enumerate(shipped)}
    networks |= {each: state.learned(each, not options.go_on) for each in schedule.networks}
    options.weights.write_bytes(pack_weights(networks.values()))


if __name__ == "__main__":
    main()
