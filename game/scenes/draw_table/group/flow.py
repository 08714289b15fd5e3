"""The way through a group's screens: who, what for, the drawing, the result."""

import re
from collections.abc import Callable
from functools import partial

from game.controllers.draw import DrawGame
from game.controllers.groups import today
from game.logic.draw.cards import DeckKind
from game.logic.draw.group import Party
from game.logic.draw.list_reader import read_list
from game.logic.draw.lots import MOST_PEOPLE, Purpose
from game.logic.draw.names import ListError
from game.logic.draw.round import MOST_PLAYERS
from game.scenes.draw_table.group import outcome
from game.scenes.draw_table.group.edit import EditPage
from game.scenes.draw_table.group.how_many import PeopleCountPage, TeamCountPage
from game.scenes.draw_table.group.lots_table import LotsTable
from game.scenes.draw_table.group.one_by_one import OneByOneTable
from game.scenes.draw_table.group.past import PastDrawsPage
from game.scenes.draw_table.group.pasted import PastedPage, free_name
from game.scenes.draw_table.group.purposes import PurposesPage, with_a_deck
from game.scenes.draw_table.group.result import Result
from game.scenes.draw_table.group.roll import PickPage, RollPage, RollWays
from game.scenes.draw_table.group.screen import GroupScreen, refuse_list
from game.scenes.draw_table.group.shelf import ShelfPage, Ways
from game.scenes.draw_table.new_round import unless_lost
from game.scenes.kit.dates import date_and_time
from game.scenes.kit.overlay import Option, confirm
from game.scenes.kit.scene import Scene
from game.storage.groups import PastDraw
from game.ui import theme

_DEAL_RECORD = re.compile(r'\{\s*"')


class GroupFlow:
    """Its screens lie on `table`, and `changed` tells that table of a new round."""

    def __init__(self, table: Scene, game: DrawGame, changed: Callable[[], None]) -> None:
        self._table, self._game, self._changed = table, game, changed
        self._stage, self._groups = table.stage, game.groups
        self._push = table.stage.stack.push

    def ask_who(self) -> None:
        ways = Ways(self._open_group, self._paste, self._type_group, self._ask_how_many)
        self._push(ShelfPage(self._stage, self._groups, ways))

    def take_paste(self, words: str) -> bool:
        """Whether it was for this table. A deal record still opens its review."""
        if _DEAL_RECORD.search(words):
            return False
        self._show_list(words)
        return True

    def show_lots(self) -> None:
        """The draw among people as it stands: under way, decided, or put away."""
        stage, game, lots = self._stage, self._game, self._game.lots
        self._back_to_table()
        if lots and lots.purpose is Purpose.ONE_BY_ONE:
            self._push(OneByOneTable(stage, game, lots, self.show_lots))
        elif lots and not lots.finished:
            self._push(LotsTable(stage, game, lots, self.show_lots))
        elif lots:
            options = (
                Option("result.another", lambda: self._ask_what(game.party_today)),
                Option("result.done", self._put_away, theme.PRIMARY),
            )
            stage.sounds.play("cante")
            self._push(
                Result(stage, lambda: outcome.of_lots(stage.text, lots), options, stage.routes.menu)
            )

    def show_standings(self) -> None:
        stage, game, state = self._stage, self._game, self._game.round
        options = (
            Option("turns.replay", partial(self._start, game.reshuffle)),
            Option("result.done", partial(self._start, game.play_alone), theme.PRIMARY),
        )
        stage.sounds.play("win")
        self._push(
            Result(stage, lambda: outcome.of_turns(stage.text, state), options, self._back_to_table)
        )

    def _paste(self) -> None:
        self._show_list(self._stage.window.clipboard())

    def _show_list(self, words: str) -> None:
        try:
            pasted = read_list(words)
            if not pasted.best.rows:
                raise ListError("empty")
        except ListError as error:
            refuse_list(self._stage, error)
            return
        for scene in list(self._stage.stack.scenes):
            if isinstance(scene, PastedPage):
                self._stage.stack.close(scene)
        self._push(PastedPage(self._stage, self._groups, pasted, self._show_group))

    def _close_screens(self) -> None:
        stack = self._stage.stack
        if screens := [scene for scene in stack.scenes if isinstance(scene, GroupScreen)]:
            stack.close(screens[0])

    def _show_group(self, group_id: str) -> None:
        """From wherever it was made or changed, with only the shelf behind it."""
        self._close_screens()
        self.ask_who()
        if group_id in self._groups:
            self._open_group(group_id)

    def _open_group(self, group_id: str) -> None:
        def party() -> Party:
            return Party(self._groups[group_id].present_at(today()), group_id)

        self._groups.open(group_id)
        ways = RollWays(
            edit=partial(self._edit, group_id),
            past=partial(self._list_past, group_id),
            pick=lambda: self._pick(party(), MOST_PEOPLE, self._ask_what),
            draw=lambda: self._ask_what(party()),
        )
        self._push(RollPage(self._stage, self._groups, group_id, ways))

    def _type_group(self) -> None:
        self._edit(self._groups.create("", ()))

    def _edit(self, group_id: str) -> None:
        groups = self._groups

        # The screens that show the group are closed before it can go.
        def done() -> None:
            self._close_screens()
            groups.forget_if_blank(group_id)
            if group_id in groups and not groups[group_id].name:
                groups.rename(group_id, free_name(self._stage, groups, group_id))
            self._show_group(group_id)

        def remove() -> None:
            self._close_screens()
            groups.remove(group_id)
            self.ask_who()

        def ask_to_remove() -> None:
            """Undoing lasts only until the game is closed, and a class lasts a year."""
            if groups[group_id].names:
                confirm(self._stage, "groups.remove", remove)
            else:
                remove()

        self._push(EditPage(self._stage, groups, group_id, self._show_list, done, ask_to_remove))

    def _list_past(self, group_id: str) -> None:
        self._push(PastDrawsPage(self._stage, self._groups.past_draws(group_id), self._show_past))

    def _show_past(self, draw: PastDraw) -> None:
        stage, when = self._stage, date_and_time(draw.time)

        def close() -> None:
            stage.stack.close(result)

        def dated() -> outcome.Outcome:
            return outcome.of_lots(stage.text, draw.lots)._replace(note=when)

        result = Result(stage, dated, [Option("back", close, theme.PRIMARY)], close)
        self._push(result)

    def _ask_how_many(self) -> None:
        def go_on(number: int) -> None:
            self._groups.remember_number(number)
            self._ask_what(Party(tuple(str(each + 1) for each in range(number))))

        self._push(PeopleCountPage(self._stage, self._groups.number, go_on))

    def _pick(self, party: Party, most: int, go_on: Callable[[Party], None]) -> None:
        def picked(names: tuple[str, ...]) -> None:
            go_on(party._replace(names=names))

        self._push(PickPage(self._stage, party.names, most, picked))

    def _ask_what(self, party: Party) -> None:
        choose = partial(self._choose, party=party)
        self._push(PurposesPage(self._stage, len(party.names), choose, self._game.usual_deck))

    def _choose(self, purpose: Purpose, party: Party) -> None:
        def with_teams(team_count: int) -> None:
            begin = partial(self._begin, purpose, party, team_count)
            with_a_deck(self._stage, purpose, len(party.names), self._game.usual_deck, begin)

        if purpose is Purpose.TURNS and len(party.names) > MOST_PLAYERS:
            self._pick(party, MOST_PLAYERS, partial(self._choose, purpose))
        elif purpose is Purpose.TEAMS:
            self._push(TeamCountPage(self._stage, len(party.names), with_teams))
        else:
            with_teams(0)

    def _begin(self, purpose: Purpose, party: Party, team_count: int, kind: DeckKind) -> None:
        gather = partial(self._game.gather, purpose, party, kind, team_count)

        def begin() -> None:
            if purpose is Purpose.TURNS:
                unless_lost(self._stage, self._game.round, partial(self._start, gather))
            else:
                gather()
                self._stage.sounds.play("shuffle")
                self.show_lots()

        if self._game.lots and self._game.lots.under_way:  # A list was pasted over it.
            confirm(self._stage, "lots.stop", begin)
        else:
            begin()

    def _start(self, shuffle: Callable[[], None]) -> None:
        shuffle()
        self._changed()
        self._back_to_table()

    def _put_away(self) -> None:
        self._game.end_lots()
        self._back_to_table()

    def _back_to_table(self) -> None:
        stack = self._stage.stack
        stack.cut_to(stack.scenes.index(self._table) + 1)
