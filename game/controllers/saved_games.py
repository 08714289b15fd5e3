"""The games that can be taken up at a table. Only an earlier release can have left several."""

from typing import NamedTuple

from game.logic.draw.lots import Lots
from game.logic.draw.round import Action, Round
from game.logic.guinote.match import Tally
from game.storage.store import Store


class SavedGame(NamedTuple):
    type: str
    id: str
    time: int
    state: Tally | Round | Lots
    tricks: int = 0  # Played in a match's partida: two copies of one match differ in little else.


def matches(store: Store) -> list[SavedGame]:
    """The last played first."""
    saves = store.matches
    return [
        SavedGame(
            saves.type,
            each.id,
            saves.time_of(each.id),
            each.progress.tally_now.seen_from(each.viewer),
            sum(len(deal.board.tricks) for deal in each.deals),
        )
        for each in reversed(list(saves))
    ]


def rounds(store: Store) -> list[SavedGame]:
    """A round never ends for good, so an earlier one is offered only with a streak or a group."""
    saves, found = store.rounds, list[SavedGame]()
    for id, state, lots, *_ in reversed(list(saves)):
        at_stake = state.allows(Action.BANK) or (state.players and state.under_way)
        if lots or at_stake or not found:
            found.append(SavedGame(saves.type, id, saves.time_of(id), lots or state))
    return found


def take_up(store: Store, game: SavedGame) -> None:
    """A table goes on with the save that was last written."""
    store.database.put(game.type, game.id, store.database.current[game.type][game.id].body)
