"""A monkey at the table: `python -m tests.monkey --events 1000000`.

It sends random input through the real scenes and checks what must always hold. Card drawings are
replaced by coloured patches, which tell pictures apart as well and take no time.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.basics.options import LANGUAGES
from game.controllers import review
from game.controllers.match_terms import terms_for
from game.logic.coach.review import analyse
from game.logic.guinote.cards import Card
from game.records.files import record_text
from game.scenes.draw_table.table import DrawTable
from game.scenes.guinote.table.table import Table
from game.ui import card_art
from tests import monkey_storage, prizes_monkey
from tests.company import TwoPeople
from tests.draw_checks import check_draw_table
from tests.driver import Driver, plain_card, pygame
from tests.gallery.table import position

SIZES = [(800, 600), (1024, 600), (801, 777), (1100, 620), (640, 400)]
KEYS = [
    *(pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_ESCAPE, pygame.K_h, pygame.K_BACKSPACE, pygame.K_HOME, pygame.K_END),
]
# Left to chance, a monkey would spend its life in menus and never finish a deal.
KEENNESS = {"card": 30, "answer": 30, "count.next": 40, "draw": 16, "higher": 12, "lower": 12}
KEENNESS |= {"guinote": 12, "pause.resume": 8, "back": 4, "sing": 10, "give_up": 0.3}
KEENNESS |= {"sit.deal": 25}
KEENNESS |= {"group": 2, "bank": 6, "purpose": 4, "number": 0.3, "letter": 0.2, "paste": 4}
KEENNESS |= prizes_monkey.KEENNESS
KEENNESS |= {"guided": 0.1, "history": 3, "statistics": 2, "review": 2}
# Nor would it find its way out of a table, so now and then it is led to the next of these.
DOORS = ("guinote", "draw", "guinote", "history", "guinote", "draw", "guinote", "settings")
WAYS_IN = [*((door,) for door in DOORS), *prizes_monkey.WAYS_IN]
EVENTS_A_VISIT = 350
EVENTS_A_LIFE = 5000
# Each career has a seed and a data folder of its own, so a failure is never far from a fresh start.
EVENTS_A_CAREER = 50_000


class Monkey:
    """One run of the program, from start to quit."""

    def __init__(self, folder, seed, seen, threads, company):
        self.rng = Random(seed)
        brisk = {"trick_pause": 20, "process_speed": 200, "muted": False}
        self.game = Driver(folder, seed=None if threads else seed, **brisk)
        self.game.stage.window.clipboard = self.clipboard
        self.company = TwoPeople(self.game, self.rng) if company else None
        self.seen = seen
        self.events = 0
        self.tricks = {
            self.click_widget: 50,
            self.click_anywhere: 6,
            self.double_click: 6,
            self.drag: 6,
            self.half_a_click: 3,
            self.key: 14,
            self.wheel_or_text: 3,
            self.window: 1,
            self.change_looks: 0.6,
            self.leave_or_paste: 0.15,
        }

    def run(self, events):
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
                for key in WAYS_IN[self.events // EVENTS_A_VISIT % len(WAYS_IN)]:
                    if key in game.targets():  # A dialog may have come in the way.
                        game.click(key, settle=False)
            rng.choices(list(self.tricks), list(self.tricks.values()))[0]()
            game.app.running = True
            game.wait(rng.choice((0, 0, 0.02, 0.1, 0.35, 0.5, 1.2)))
            self.seen[game.scene] += 1
            if rng.random() < 0.1:
                game.app.draw()
            self.check_cards()
            if rng.random() < 0.01:
                self.check_at_rest()
        self.check_at_rest()
        if self.company:
            self.seen["partidas"] += self.company.host.progress.played
        game.close()

    def strayed(self):
        """Whether a visit has just begun, or the monkey is at no table."""
        scenes = self.game.stage.stack.scenes
        at_a_table = any(isinstance(scene, Table | DrawTable) for scene in scenes[-2:])
        return self.events % EVENTS_A_VISIT == 1 or not at_a_table

    def spot(self):
        area = self.game.stage.canvas.area
        return self.rng.uniform(-5, area.width + 5), self.rng.uniform(-5, area.height + 5)

    def widget(self):
        keys = self.game.targets()
        if not keys:  # A show has nothing to press until it is skipped.
            return self.spot()
        weights = [
            KEENNESS.get(k, KEENNESS.get(k.replace(".", ":").split(":")[0], 1)) for k in keys
        ]
        return self.rng.choices(keys, weights)[0]

    def click_widget(self):
        self.game.click(self.widget(), settle=False)

    def click_anywhere(self):
        self.game.click(self.spot(), settle=False)

    def double_click(self):
        game, table = self.game, self.game.top
        target = self.widget()
        spot = table.form.find(target).box.center if isinstance(target, str) else target
        before = len(table.client.view.board.moves) if isinstance(table, Table) else 0
        client = getattr(table, "client", None)
        for _ in range(2):
            game.click(spot, settle=False)
            game.wait(self.rng.choice((0, 0.1, 0.2)))
        if client:
            view = client.view
            mine = [m for seat, m in view.board.moves[before:] if seat == view.seat]
            assert sum(hasattr(move, "card") for move in mine) <= 1, "a double click played two"

    def drag(self):
        self.game.drag(self.widget(), self.rng.choice((self.spot, self.widget))(), settle=False)

    def half_a_click(self):
        kind = self.rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        self.game.send(kind, pos=self.game.pixel(self.widget()), button=self.rng.choice((1, 1, 3)))
        self.game.point(self.spot())

    def key(self):
        shift = self.rng.choice((0, 0, 0, pygame.KMOD_SHIFT))
        self.game.key(self.rng.choice(KEYS), shift, settle=False)

    def wheel_or_text(self):
        self.game.send(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-3, 3))
        self.game.send(pygame.TEXTINPUT, text=self.rng.choice(("ñ", "l·l", " ", "{", "🃏")))

    def window(self):
        game = self.game
        match self.rng.randrange(4):
            case 0:
                game.resize(self.rng.choice(SIZES))
            case 1:
                game.key(pygame.K_F11, settle=False)
            case 2:
                game.send(pygame.WINDOWFOCUSLOST)
            case 3:
                game.send(pygame.WINDOWMINIMIZED)
                game.send(pygame.WINDOWRESTORED)

    def change_looks(self):
        rng = self.rng
        name = rng.choice(("large", "reduced_motion", "confirm_card", "sort_hand", "two_players"))
        house = rng.choice(("tute", "one_cante", "strict_seven"))
        changes = {name: rng.random() < 0.3, house: rng.random() < 0.5}
        self.game.store.settings.change(language=rng.choice(LANGUAGES), **changes)

    def leave_or_paste(self):
        if self.rng.random() < 0.6:
            self.game.routes.menu()
        else:
            self.game.key(pygame.K_v, pygame.KMOD_CTRL, settle=False)

    def clipboard(self):
        record = record_text(position("may_swap")[-1])
        return self.rng.choice((record, record[:99], "", "hola", "Ana, Luis\n3. Pau\t007"))

    def check_cards(self):
        for scene in self.game.stage.stack.scenes:
            if isinstance(scene, Table):
                sprites, view = scene.sprites.by_key, scene.shown
                assert len(sprites) == 40, "a card was lost or doubled"
                board = view.board
                seen = {*view.hand, *(card for _, card in board.trick), board.pinta} - {None}
                assert {key for key in sprites if isinstance(key, Card)} == seen
                assert all(sprites[card].face == f"spanish/{card}" for card in seen)
                assert sorted(scene.hand.order) == sorted(view.hand)

    def check_at_rest(self):
        game = self.game
        game.settle()
        if self.company and game.top is self.company.table:
            self.company.check()
            game.settle()
        if self.rng.random() < 0.1:
            game.app.rest(2)
        game.app.draw()
        top = game.top
        if isinstance(top, Table):
            caught_up = top.shown == top.client.view and top.client.waits_for_person
            assert caught_up or top.dialogue.explaining or not top.client.state.alone
            face_up = {key for key, sprite in top.sprites.by_key.items() if sprite.pose.flip}
            assert all(isinstance(key, Card) for key in face_up), "a hidden card is showing"
        check_draw_table(game)
        prizes_monkey.check_prizes(game)
        monkey_storage.check_storage(game)
        self.check_screen()

    def check_screen(self):
        pictures = {"screen": self.game.stage.window.surface.copy()}
        pictures["fresh"] = self.game.fresh_painting()
        screen, fresh = (pygame.image.tobytes(picture, "RGB") for picture in pictures.values())
        if screen != fresh:
            folder = Path(tempfile.mkdtemp(prefix="monkey-"))
            for name, picture in pictures.items():
                pygame.image.save(picture, folder / f"{name}.png")
            raise AssertionError(f"{self.game.scene} is not a fresh painting; see {folder}")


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
        patch("game.logic.coach.review.chance_given_away", lambda *_: 0.0),
        patch("os.fsync"),
    ):
        for done in range(0, events, EVENTS_A_LIFE):
            with monkey_storage.second_copy(Path(folder), done // EVENTS_A_LIFE):
                monkey = Monkey(Path(folder), seed * EVENTS_A_CAREER + done, seen, threads, company)
                monkey.game.routes.draw_table()
                game = monkey.game
                game.routes.guinote(terms_for(game.stage.settings, Random(seed), seed))
            try:
                monkey.run(min(EVENTS_A_LIFE, events - done))
            except Exception as error:
                flags = f"--events {done + monkey.events} --seed {seed}"
                flags += " --threads" * threads + " --company" * company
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
        for counts in pool.imap_unordered(_career, careers):
            seen += counts
            print(f"{seen.total() - seen['partidas']:,} events", file=sys.stderr)
    print(", ".join(f"{name} {count}" for name, count in seen.most_common()))


def _career(arguments):
    return career(*arguments)


if __name__ == "__main__":
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or the pool could not stop its workers.
    main()
