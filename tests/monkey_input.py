"""All that the monkey does with the mouse, the keys, the window and the settings."""

from game.basics.options import LANGUAGES
from game.records.files import record_text
from game.scenes.guinote.table.table import Table
from tests import arcade_monkey, prizes_monkey
from tests.driver import pygame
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
KEENNESS |= {"sit.deal": 25, "guided.begin": 25, "resume": 12, "call": 2}
KEENNESS |= {"group": 2, "bank": 6, "purpose": 4, "letter": 0.2, "paste": 4}
KEENNESS |= {"list.new": 12, "deal_all": 8, "emblem": 0.2, "line": 0.3, "person": 0.5}
KEENNESS |= prizes_monkey.KEENNESS | arcade_monkey.KEENNESS
KEENNESS |= {"choice": 20, "drill.begin": 25, "drill.again": 20}
KEENNESS |= {"guided": 0.1, "notebook": 2, "review": 2}


class RandomInput:
    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        game.stage.window.clipboard = self.clipboard
        self.weights = {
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

    def send(self):
        self.rng.choices(list(self.weights), list(self.weights.values()))[0]()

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
        changes |= {"call": rng.random() < 0.4, "thirty": rng.random() < 0.4}
        changes["coached"] = rng.random() < 0.25
        self.game.store.settings.change(language=rng.choice(LANGUAGES), **changes)

    def leave_or_paste(self):
        if self.rng.random() < 0.6:
            self.game.routes.menu()
        else:
            self.game.key(pygame.K_v, pygame.KMOD_CTRL, settle=False)

    def clipboard(self):
        record = record_text(position("may_swap")[-1])
        return self.rng.choice((record, record[:99], "", "hola", "Ana, Luis\n3. Pau\t007"))
