"""The games that can be taken up at a table. There are several only after two copies have run."""

from game.logic.draw.lots import Lots
from game.logic.draw.round import Action, Round
from game.logic.guinote.match import Tally
from game.storage import draw_save, guinote_save
from game.storage.slot import Save
from game.storage.store import Store


def matches(store: Store) -> list[tuple[Save, Tally]]:
    found = []
    for save in store.guinote.saves():
        match, _ = guinote_save.from_document(save.document, store.settings.values)
        tally = match.progress.tally_now if match.deals else match.progress.tally
        found.append((save, tally.seen_from(match.viewer)))
    return found


def rounds(store: Store) -> list[tuple[Save, Round | Lots]]:
    """A round never ends for good, so another copy's is offered only with a streak or a group."""
    found: list[tuple[Save, Round | Lots]] = []
    for save in store.draw.saves():
        _, state, _ = draw_save.from_document(save.document, store.settings.values)
        at_stake = state and (state.allows(Action.BANK) or (state.players and state.under_way))
        if lots := draw_save.lots_in(save.document):
            found.append((save, lots))
        elif state and (save.name == store.draw.name or at_stake):
            found.append((save, state))
    return found
