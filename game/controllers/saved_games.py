"""The games that can be taken up at a table. There are several only after two copies have run."""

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


def rounds(store: Store) -> list[tuple[Save, Round]]:
    """A round never ends for good, so another copy's is offered only while it has a streak."""
    found = []
    for save in store.draw.saves():
        _, state, _ = draw_save.from_document(save.document, store.settings.values)
        if state and (save.name == store.draw.name or state.allows(Action.BANK)):
            found.append((save, state))
    return found
