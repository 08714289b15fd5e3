"""The one module that knows every scene. Each is imported when first visited, to start quickly."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.basics.worker import Worker
from game.scenes.kit.overlay import Dialog, confirm, tell
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.scenes.menu import Menu

if TYPE_CHECKING:
    from random import Random

    from game.controllers.background_bots import BackgroundBots
    from game.controllers.background_judge import BackgroundJudge
    from game.logic.guinote.cards import Card
    from game.logic.guinote.deal import Deal
    from game.play.terms import Occupant, Terms
    from game.scenes.kit.pane import Pane
    from game.scenes.prizes.context import PrizesContext


class Router:
    """With a `seed`, shuffles and computer moves repeat: that is for tests."""

    def __init__(
        self, stage: Stage, thinking: Worker, quit: Callable[[], None], seed: int | None
    ) -> None:
        self._stage = stage
        self._push = stage.stack.push
        self._thinking = thinking
        self._quit = quit
        self._seed = seed

    @cached_property
    def shuffler(self) -> "Random":
        from random import Random, SystemRandom

        return SystemRandom() if self._seed is None else Random(self._seed)

    @cached_property
    def bots(self) -> "BackgroundBots":
        from random import Random

        from game.controllers.background_bots import BackgroundBots
        from game.storage.weights import load_engine

        return BackgroundBots(load_engine(), self._thinking, Random(self._seed), self._seed is None)

    @cached_property
    def judge(self) -> "BackgroundJudge":
        from game.controllers.background_judge import BackgroundJudge

        return BackgroundJudge(self._stage.store.database, Worker(inline=self._seed is not None))

    def begin(self, scene: str, record: Path | None) -> None:
        if self._stage.store.folder.in_other_copy:
            from game.scenes.second_copy import SecondCopy

            self._push(SecondCopy(self._stage, explains=record is None))
        else:
            self._push(Menu(self._stage))
            first = {"draw": self.draw_table, "guinote": self.guinote, "settings": self.settings}
            first.get(scene, self.menu)()
        if record:
            self.open_file(record)

    def menu(self) -> None:
        self._stage.stack.cut_to(1)

    def sit_down(self) -> None:
        """Goes on with the saved match, or else asks the terms of a new one."""
        from game.controllers.learning import is_newcomer
        from game.scenes.guinote.sitting_down.first_visit import FirstVisit
        from game.scenes.guinote.sitting_down.terms_sheet import SittingDown

        self.menu()
        self.bots.heard.part()
        if self._stage.store.matches.latest:
            self.guinote()
        elif is_newcomer(self._stage.store):
            self._push(FirstVisit(self._stage))
        else:
            self._push(SittingDown(self._stage, self.bots.lots))

    def guinote(self, terms: "Terms | None" = None, coached: bool = False) -> None:
        """Straight to the table. The terms, by default the remembered ones, are for a new match."""
        from game.controllers.match import Match, new_match
        from game.controllers.match_terms import terms_for
        from game.play.terms import Shuffled
        from game.scenes.guinote.modes.coached import coaching
        from game.scenes.guinote.modes.match import match_table
        from game.storage.matches import COACHED, ORDINARY

        stage, bots = self._stage, self.bots

        def table() -> Scene:
            asked = terms or terms_for(stage.settings, bots.lots)
            kind = COACHED if (coached or stage.settings.coached) and not asked.bar else ORDINARY
            decks = Shuffled(self.shuffler)
            saved = stage.store.matches.latest or new_match(asked, decks, kind)
            match = Match(stage.store, bots, decks, saved)
            teaching = coaching(bots.lots) if match.saved.kind == COACHED else None
            return match_table(stage, bots, match, teaching)

        stage.store.lesson.forget()  # Whoever plays instead has no more need of it.
        self._resume("match", table)

    def friends(self, go_on: bool = False) -> None:
        """With `go_on`, straight back to the table that was left."""
        from game.play.terms import Shuffled
        from game.scenes.friends.friends_menu import FriendsMenu

        self.menu()
        self._push(entrance := FriendsMenu(self._stage, self.bots, Shuffled(self.shuffler)))
        if go_on and self._stage.store.tickets.latest:
            entrance.go_on()

    def arcade(self, go_on: bool = False) -> None:
        """With `go_on`, past the entrance to where the saved run was left."""
        from game.controllers.arcade import Arcade
        from game.scenes.arcade.entrance import Entrance

        self.menu()
        arcade = Arcade(self._stage.store, self.bots, self.shuffler, self.bots.lots)
        self._push(entrance := Entrance(self._stage, self.bots, arcade))
        if go_on and arcade.saved:
            entrance.go_on()

    def draw_table(self) -> None:
        from game.controllers.draw import DrawGame
        from game.scenes.draw_table.table import DrawTable

        store = self._stage.store
        self._resume("round", lambda: DrawTable(self._stage, DrawGame(store, self.shuffler)))

    def settings(self) -> None:
        from game.scenes.settings import SettingsPage

        self._push(SettingsPage(self._stage))

    def rules(self, game: str) -> None:
        from game.scenes.rules import RulesPage

        self._push(RulesPage(self._stage, game))

    def tutorial(self, go_on: bool = False) -> None:
        """With `go_on`, from where it was left."""
        from game.controllers import learning
        from game.scenes.guinote.modes.card_order import CardOrder
        from game.scenes.guinote.modes.guided import guided_table

        stage, store = self._stage, self._stage.store
        if learning.is_newcomer(store):
            learning.begin(store)
        self.menu()
        if go_on and store.lesson.moves:
            self._push(guided_table(stage, self.bots, store.lesson.moves))
        else:
            self._push(CardOrder(stage, lambda: self._push(guided_table(stage, self.bots))))

    def drill(self) -> None:
        from game.controllers.drill import DrillGame
        from game.scenes.guinote.counting.drill import DrillTable, introduction

        stack = self._stage.stack
        depth = len(stack.scenes)

        def begin() -> None:
            stack.cut_to(depth)
            game = DrillGame(self._stage.store, self.bots, self.shuffler)
            self._push(DrillTable(self._stage, game, begin))

        self._push(introduction(self._stage, begin))

    def practice(self, deal: "Deal", seat: int, original: "Deal | None" = None) -> None:
        from game.scenes.guinote.modes.practice import practice_table

        self._push(practice_table(self._stage, self.bots, deal, seat, original))

    def prizes(self, tab: str = "challenge") -> None:
        from game.scenes.prizes.prizes_page import PrizesPage

        self._push(PrizesPage(self._prizes_context(), tab))

    def resume_tournament(self) -> None:
        from game.scenes.prizes.circuit_tab import CircuitTab
        from game.scenes.prizes.prizes_page import PrizesPage

        self._push(page := PrizesPage(self._prizes_context(), "circuit"))
        assert isinstance(page.pane, CircuitTab)
        page.pane.resume()

    def challenge(self, code: str, play: bool = False) -> None:
        from game.logic.prizes.challenge import CodeError, challenge_in
        from game.scenes.prizes.challenge_page import open_challenge

        try:
            challenge = challenge_in(code)
        except CodeError:
            self.prizes()
        else:
            open_challenge(self._prizes_context(), challenge, play=play)

    def notebook(self, tab: str = "") -> None:
        from game.scenes.notebook import NotebookPage

        self._push(NotebookPage(self._stage, self._prizes_context, self._level_tab, tab))

    def review(
        self,
        deals: "Sequence[Deal]",
        first: int = 0,
        viewer: int = 0,
        occupants: "tuple[Occupant, ...]" = (),
        single: bool = False,
        card: "Card | None" = None,
    ) -> None:
        """A `single` deal, as in a challenge, belongs to no partida. It opens at any `card`."""
        from game.scenes.guinote.review.scene import ReviewScene

        # One review at a time: each keeps the thinking thread busy.
        for scene in list(self._stage.stack.scenes):
            if isinstance(scene, ReviewScene):
                self._stage.stack.close(scene)
        opened = ReviewScene(self._stage, self.bots, deals, first, viewer, occupants, single)
        if card:
            opened.review.ask(opened.review.turns[card])
        self._push(opened)

    def paste_record(self) -> None:
        from game.records.files import deals_in_message

        self._open(lambda: deals_in_message(self._stage.window.clipboard()))

    def open_file(self, path: Path) -> None:
        from game.records.files import deals_in_file

        self._open(lambda: deals_in_file(path))

    def refuse_record(self, cause: str, details: Mapping[str, object]) -> None:
        text, values = self._stage.text, dict(details)
        if "reason" in values:
            values["reason"] = text(f"illegal.{str(values['reason']).lower()}")
        tell(self._stage, text("record.bad"), text(f"record.{cause}", **values))

    def quit(self) -> None:
        stage, top = self._stage, self._stage.stack.top
        subject = next((each.quit_warning for each in stage.stack.scenes if each.quit_warning), "")
        if not subject and stage.store.loses_play_by_quitting():
            subject = "quit.unsaved"
        if not subject:
            self._quit()
            return
        stage.window.come_into_view()
        # Closing a window sends two events.
        if not (isinstance(top, Dialog) and top.title == stage.text(f"{subject}.title")):
            confirm(stage, subject, self._quit)

    def _prizes_context(self) -> "PrizesContext":
        from game.scenes.prizes.context import PrizesContext

        return PrizesContext(self._stage, self.bots, self.shuffler)

    def _level_tab(self) -> "Pane":
        from game.scenes.level.level_tab import LevelTab

        return LevelTab(self._stage, self.bots, self.judge)

    def _resume(self, type: str, table: Callable[[], Scene]) -> None:
        self.menu()
        if len(self._stage.store.database.current[type]) > 1:
            from game.scenes.saved_games import choose_save

            choose_save(self._stage, type, lambda: self._push(table()))
        else:
            self._push(table())

    def _open(self, read: "Callable[[], list[Deal]]") -> None:
        from game.logic.guinote.record import RecordError
        from game.records.lenient_json import TextError

        try:
            deals = read()
        except (RecordError, TextError) as error:
            self.refuse_record(error.cause, error.details)
        else:
            self.review(deals)
