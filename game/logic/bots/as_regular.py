"""Playing as a regular does: the policy's opinions, bent by a quirk and by lapses."""

from __future__ import annotations

from random import Random

from game.logic.bots import search
from game.logic.bots.best_move import Option
from game.logic.bots.candidate import Candidate
from game.logic.bots.kernel.masks import NOTHING
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import kernel
from game.logic.bots.networks import Networks
from game.logic.bots.quirks import LEANS_TO, Quirk
from game.logic.bots.regulars import Regular

_LAPSE_ADVANTAGE = 0.005  # In a lapse, how far ahead of the policy's card the beginner's stands.


def regulars_card(
    regular: Regular, knowledge: Knowledge, networks: Networks, rng: Random, stop: Stop
) -> int:
    """A lapse is a beginner's card, never a card at random, so that none looks absurd."""
    position, cards = knowledge.position, knowledge.coding.cards
    if (card := kernel.clinching_card(position)) != NOTHING:
        return card
    recalled = _with_old_tricks_forgotten(knowledge) if regular.quirk is Quirk.FORGETFUL else None
    opinions = search.opinions_of(knowledge, recalled or position, networks.policy)
    if rng.random() < regular.lapses:
        opinions[kernel.beginners_card(position, kernel.Dice(rng.getrandbits(64)))] = (
            _LAPSE_ADVANTAGE
        )
    leans_to = LEANS_TO.get(regular.quirk) if regular.quirk else None
    options = {}
    for card, opinion in opinions.items():
        play = Candidate(knowledge, cards[card])
        leaning = regular.leaning if leans_to and leans_to(play) else 0.0
        options[card] = Option(opinion, leaning, play.gives_away_rich_card)
    work = round(regular.search_share * search.FULL_WORK)
    return search.best_option(knowledge, options, networks, work, rng, stop)


def _with_old_tricks_forgotten(knowledge: Knowledge) -> kernel.Position:
    old = (play.card for trick in knowledge.view.board.tricks[:-1] for play in trick.plays)
    position = knowledge.position.copy()
    position.forget(knowledge.coding.mask(old))
    return position
