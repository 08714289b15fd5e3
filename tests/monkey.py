"""A monkey at the table: `python -m tests.monkey --events 1000000`.

It sends random input through the real scenes and checks what must always hold. Card drawings are
replaced by coloured patches, which tell pictures apart as well and take no time.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

import time_machine

from game.controllers import review
from game.controllers.match_terms import terms_for
from game.logic.coach.review import analyse
from game.scenes.arcade.between import BetweenTables
from game.scenes.draw_table.table import DrawTable
from game.scenes.guinote.counting.drill import DrillTable
from game.scenes.guinote.table.table import Table
from game.ui import card_art
from tests import arcade_monkey, counting_monkey, level, monkey_storage, monkey_table, prizes_monkey
from tests.company import TwoPeople
from tests.draw_checks import check_draw_table
from tests.driver import Driver, plain_card, pygame
from tests.monkey_input import RandomInput

# A monkey would never find its way out of a table, so now and then it is led to the next of these.
DOORS = ("guinote", "draw", "guinote", "notebook", "guinote", "draw", "guinote", "settings")
WAYS_IN = [*((door,) for door in DOORS), *prizes_monkey.WAYS_IN, *arcade_monkey.WAYS_IN]
WAYS_IN += [
    ("notebook", "tab:history"),
    (level.with_homework, "exercises"),
    (level.with_a_habit, "example:0"),
    ("rules", "guided", "guided.begin"),
    *counting_monkey.WAYS_IN,
    ("guinote", "sit.more"),
    (monkey_table.sit_down_to_call,),
]
EVENTS_A_VISIT = 350
EVENTS_A_LIFE = 5000
# Each career has a seed and a data folder of its own, so a failure is never far from a fresh start.
EVENTS_A_CAREER = 50_000
# The calendar is the monkey's own, or a seed would play differently tomorrow. Midnight falls in
# the middle of each life.
FIRST_NIGHT = datetime(2027, 1, 28, 23, 45)
RESTS = "rests checked"


class Monkey:
    """One run of the program, from start to quit."""

    def __init__(self, folder, seed, seen, threads, company):
        self.rng = Random(seed)
        brisk = {"trick_pause": 20, "process_speed": 200, "muted": False}
        self.game = Driver(folder, seed=None if threads else seed, **brisk)
        self.input = RandomInput(self.game, self.rng)
        self.company = TwoPeople(self.game, self.rng) if company else None
        self.seen = seen
        self.events = 0

    def run(self, events, before, clock):
        """`before` counts the events of earlier lives, so that this one visits other places."""
        game, rng = self.game, self.rng
        while self.events < events:
            self.events += 1
            if self.company:
                if self.company.table not in game.stage.stack.scenes:
                    self.company.sit_down()
            elif self.events % (EVENTS_A_VISIT // 10) == 1 and self.strayed():
                game.wait(0.5)
                game.routes.menu()
                if self.events % EVENTS_A_VISIT != 1:
                    monkey_storage.forget_group_draw(game)
                visit = before // EVENTS_A_VISIT + self.events // EVENTS_A_VISIT
                for key in WAYS_IN[visit % len(WAYS_IN)]:
                    if callable(key):
                        key(game, rng)
                    elif key in game.targets():  # A dialog may have come in the way.
                        game.click(key, settle=False)
            self.input.send()
            game.app.running = True
            game.wait(seconds := rng.choice((0, 0, 0.02, 0.1, 0.35, 0.5, 1.2)))
            clock.shift(seconds)
            self.seen[game.scene] += 1
            if rng.random() < 0.1:
                game.app.draw()
            monkey_table.check_cards(game)
            self.seen[RESTS] += monkey_table.check_marks(game)
            if rng.random() < 0.01:
                self.check_at_rest()
        self.check_at_rest()
        if self.company:
            self.seen["partidas"] += self.company.host.progress.played
        game.close()

    def strayed(self):
        """Whether a visit has just begun, or the monkey is at no table."""
        scenes = self.game.stage.stack.scenes
        at_a_table = any(
            isinstance(scene, Table | DrawTable | BetweenTables | DrillTable)
            for scene in scenes[-2:]
        )
        return self.events % EVENTS_A_VISIT == 1 or not at_a_table

    def check_at_rest(self):
        game = self.game
        game.settle()
        if self.company and game.top is self.company.table:
            self.company.check()
            game.settle()
        if self.rng.random() < 0.1:
            game.app.rest(2)
        game.app.draw()
        monkey_table.check_caught_up(game)
        monkey_table.check_marks(game)
        check_draw_table(game)
        prizes_monkey.check_prizes(game)
        arcade_monkey.check_arcade(game)
        monkey_storage.check_storage(game)
        self.check_screen()

    def check_screen(self):
        pictures = {"screen": self.game.stage.window.surface.copy()}
        pictures["fresh"] = self.game.fresh_painting()
        screen, fresh = (pygame.image.tobytes(picture, "RGB") for picture in pictures.values())
        if screen != fresh:
            folder = kept_pictures(**pictures)
            raise AssertionError(f"{self.game.scene} is not a fresh painting; see {folder}")


def kept_pictures(**pictures):
    folder = Path(tempfile.mkdtemp(prefix="monkey-"))
    for name, picture in pictures.items():
        pygame.image.save(picture, folder / f"{name}.png")
    return folder


def mostly_cut_short(rng):
    """A whole analysis costs as much as a thousand events, so most end as if cancelled."""
    return lambda *arguments: islice(analyse(*arguments), rng.choices((0, 1, None), (70, 29, 1))[0])


def career(events, seed, threads=False, company=False):
    """Several lives on one data folder. Counts the events in each scene, and the partidas."""
    seen = Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(card_art, "draw_card", plain_card),
        patch.object(review, "analyse", mostly_cut_short(Random(seed))),
        patch("game.logic.level.judging.judged", level.hastily_judged),
        patch("os.fsync"),
        time_machine.travel(FIRST_NIGHT, tick=False) as clock,
        patch("game.storage.schema.SYNCHRONOUS", "OFF"),
    ):
        for done in range(0, events, EVENTS_A_LIFE):
            life = done // EVENTS_A_LIFE
            clock.move_to((FIRST_NIGHT + timedelta(days=seed % 365 + life)).timestamp())
            monkey_storage.add_old_saves(Path(folder), life)
            monkey = Monkey(Path(folder), seed * EVENTS_A_CAREER + done, seen, threads, company)
            game = monkey.game
            game.routes.draw_table()
            game.routes.guinote(terms_for(game.stage.settings, Random(seed), seed))
            try:
                monkey.run(min(EVENTS_A_LIFE, events - done), done, clock)
            except Exception as error:
                with suppress(Exception):  # Drawing may be what failed.
                    game.app.draw()
                flags = f"--events {done + monkey.events} --seed {seed}"
                flags += " --threads" * threads + " --company" * company
                error.add_note(f"The screen: {kept_pictures(screen=game.stage.window.surface)}")
                error.add_note(f'To go there again: make monkey ARGS="{flags}"')
                raise
        seen["partidas"] += monkey_storage.partidas_played_out(monkey.game)
    return seen


def main():
    parser = argparse.ArgumentParser(description="Sends random input through the real scenes.")
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1, help="the first career's; the rest count on")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--threads", action="store_true", help="as shipped; may not repeat exactly")
    parser.add_argument("--company", action="store_true", help="two people, over bad links")
    options = parser.parse_args()
    careers = [
        (min(EVENTS_A_CAREER, options.events - done), seed, options.threads, options.company)
        for seed, done in enumerate(range(0, options.events, EVENTS_A_CAREER), options.seed)
    ]
    seen = Counter()
    with multiprocessing.get_context("spawn").Pool(options.jobs) as pool:
        done = 0
        for (events, seed, *_), counts, seconds in pool.imap_unordered(_career, careers):
            seen += counts
            done += events
            print(
                f"seed {seed}: {events:,} events and {counts['partidas']} partidas in "
                f"{seconds:.0f} s of processor time; {done:,} of {options.events:,}",
                file=sys.stderr,
            )
    print(", ".join(f"{name} {count}" for name, count in seen.most_common()))


def _career(arguments):
    began = time.process_time()
    return arguments, career(*arguments), time.process_time() - began


if __name__ == "__main__":
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or the pool could not stop its workers.
    main()
