"""Opens every part of a data folder, as a player who visits every page would."""

from random import Random
from typing import Any, NamedTuple

from game.controllers.draw import DrawGame
from game.logic.draw.cards import DeckKind
from game.logic.draw.round import Action
from game.storage.streaks import Streak
from tests.support import advance, finish_partida, results_in, running, sit_down, told

PAST_PARTIDA = "ca8ae8a8b8779745"
PARTIDA_FILE = f"partidas/guinote-{PAST_PARTIDA}.json"
OLD_FILES = ["guinote-1.json", "draw-1.json", "streaks.json", "results.jsonl", PARTIDA_FILE]


class Opened(NamedTuple):
    settings: Any
    tally: Any
    view: Any
    round: Any
    streaks: Any
    results: Any
    past_deals: Any
    told: Any


def look_at(store):
    match = sit_down(store, 0)
    return Opened(
        store.settings.values,
        match.tally,
        match.client.view,
        DrawGame(store, Random(0)).round,
        store.streaks.best,
        results_in(store),
        store.results.deals_of(PAST_PARTIDA),
        told(store),
    )


def play_everything(store):
    store.settings.change(volume=5)
    match = sit_down(store)
    finish_partida(match)
    advance(match, 3)
    DrawGame(store, Random(0)).act(Action.DRAW)
    store.streaks.put(Streak("new", DeckKind(), 9, 0))


def open_all(path):
    with running(path) as store:
        return look_at(store)
