"""A monkey at the table: `python -m tests.monkey --events 1000000`.

It sends random input through the real scenes and checks what must always hold. Card drawings are
replaced by coloured patches, which tell pictures apart as well and take no time.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.controllers import review
from game.logic.coach.review import analyse
from game.logic.guinote.cards import Card
from game.logic.guinote.record import to_record
from game.options import LANGUAGES
from game.scenes.draw_table.summary import Summary
from game.scenes.draw_table.table import DrawTable
from game.scenes.guinote_table.match_table import MatchTable
from game.scenes.guinote_table.table import Table
from game.storage.guinote_save import from_document
from game.ui import card_art
from tests import gallery
from tests.driver import Driver, plain_card, pygame

SIZES = [(800, 600), (1024, 600), (801, 777), (1100, 620), (640, 400)]
KEYS = [
    *(pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_ESCAPE, pygame.K_h, pygame.K_BACKSPACE, pygame.K_HOME, pygame.K_END),
]
# Left to chance, a monkey would spend its life in menus and never finish a deal.
KEENNESS = {"card": 30, "answer": 30, "count.next": 40, "draw": 16, "higher": 12, "lower": 12}
KEENNESS |= {"guinote": 12, "pause.resume": 8, "back": 4, "sing": 10, "abandon.yes": 0.2}
KEENNESS |= {"guided": 0.1, "history": 3, "statistics": 2, "review": 2}
EVENTS_A_LIFE = 5000


class Monkey:
    """One run of the program, from start to quit."""

    def __init__(self, folder, seed, seen):
        self.rng = Random(seed)
        self.game = Driver(folder, seed=seed, trick_pause=20, process_speed=200, muted=False)
        self.game.stage.window.clipboard = self.clipboard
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
        game.close()

    def spot(self):
        area = self.game.stage.canvas.area
        return self.rng.uniform(-5, area.width + 5), self.rng.uniform(-5, area.height + 5)

    def widget(self):
        keys = self.game.targets()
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
        spot = table.form.find(self.widget()).box.center
        before = len(table.sitting.view.board.moves) if isinstance(table, Table) else 0
        sitting = getattr(table, "sitting", None)
        for _ in range(2):
            game.click(spot, settle=False)
            game.wait(self.rng.choice((0, 0.1, 0.2)))
        if sitting:
            view = sitting.view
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
            self.game.app.menu()
        else:
            self.game.key(pygame.K_v, pygame.KMOD_CTRL, settle=False)

    def clipboard(self):
        record = json.dumps(to_record(gallery.position("may_swap")[-1]))
        return self.rng.choice((record, record[:99], "", "hola"))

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
        if self.rng.random() < 0.1:
            game.app.rest(2)
        game.app.draw()
        top, scenes = game.top, game.stage.stack.scenes
        if isinstance(top, Table):
            caught_up = top.shown == top.sitting.view and top.sitting.waits_for_person
            assert caught_up or top.explaining
            face_up = {key for key, sprite in top.sprites.by_key.items() if sprite.pose.flip}
            assert all(isinstance(key, Card) for key in face_up), "a hidden card is showing"
        if isinstance(top, DrawTable | Summary):
            table = scenes[1]
            assert table.shown == table.game.round, "the strip is behind the round"
            if isinstance(top, Summary):
                red = sum(card.red for card in table.shown.drawn)
                texts = game.texts()
                assert texts[texts.index(game.stage.text("draw.red")) + 1] == str(red)
        if isinstance(table := scenes[min(1, len(scenes) - 1)], MatchTable):
            self.check_count(table)
        screen = pygame.image.tobytes(game.stage.window.surface, "RGB")
        if screen != pygame.image.tobytes(game.fresh_painting(), "RGB"):
            raise AssertionError(f"the screen is not a fresh painting of {game.scene}")

    def check_count(self, table):
        store = self.game.store
        saved, whole = from_document(
            store.folder.read(store.guinote.name), self.game.stage.settings
        )
        assert whole and saved.deals[-1].board == table.sitting.view.board
        counted = [result.won for result in store.results.read() if result.id == saved.id]
        assert counted == ([] if saved.winner is None else [saved.winner == 0])


def mostly_cut_short(rng):
    """A whole analysis costs as much as a thousand events, so most end as if cancelled."""
    return lambda *arguments: islice(analyse(*arguments), rng.choices((0, 1, None), (70, 29, 1))[0])


def run(events, seed, progress=lambda done: None):
    """How many events ended in each scene, and how many partidas were played out."""
    seen = Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(card_art, "draw_card", plain_card),
        patch.object(review, "analyse", mostly_cut_short(Random(seed))),
        patch("os.fsync"),
    ):
        for done in range(0, events, EVENTS_A_LIFE):
            monkey = Monkey(Path(folder), seed * events + done, seen)
            try:
                monkey.run(min(EVENTS_A_LIFE, events - done))
            except Exception as error:
                error.add_note(f"at event {done + monkey.events} of {events}, seed {seed}")
                raise
            progress(done + monkey.events)
        results = monkey.game.store.results.read()
        seen["partidas"] = sum(not getattr(result, "abandoned", True) for result in results)
    return seen


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Sends random input through the real scenes.")
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    counts = run(options.events, options.seed, lambda done: print(done, file=sys.stderr))
    print(", ".join(f"{name} {count}" for name, count in counts.most_common()))
