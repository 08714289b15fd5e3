"""A person with no screen at a tournament or a challenge."""

from datetime import date
from random import Random

from game.controllers.local_table import single_deal
from game.controllers.prizes.challenge import EXPERTS, ChallengeAttempt, RepeatableExperts
from game.controllers.prizes.circuit import Circuit
from game.controllers.seat_client import SeatClient
from game.logic.prizes.bracket import drawn_sheet
from game.logic.prizes.challenge import of_day
from game.logic.prizes.circuit import BY_NAME
from game.play.terms import Occupant
from game.storage.folder import new_id
from game.storage.tournaments import SavedTournament
from tests.support import Seated, advance, bots

DAY = date(2026, 3, 14)


class AtTable(Seated):
    """At any match that is handed to it, or any host that a person has alone."""

    def __init__(self, match):
        self.match, self.client = match, SeatClient(match.link)


def circuit_in(store, seed=1):
    return Circuit(store, bots(), Random(seed))


def part_way(name, *scores, partner="roser"):
    """A saved tournament whose first ties have these scores."""
    sheet = drawn_sheet(BY_NAME[name], partner, Random(1))
    for tie, score in enumerate(scores):
        sheet = sheet.scored(tie, score)
    return SavedTournament(new_id(), sheet)


def tournament_steps(circuit):
    """Plays it to its end, yielding after each move and each partida at another table."""
    while not circuit.sheet.champions:
        if not circuit.play_other_tables():
            seated = AtTable(circuit.sit_down())
            while not seated.client.state.match_over:
                yield seated
                advance(seated)
        yield None


def attempt_in(store, day=DAY, engine=None):
    return ChallengeAttempt(of_day(day), store.prizes, bots(engine))


def at_challenge(store, attempt, engine=None):
    def keep(progress):
        attempt.keep(progress.deal)

    computers = RepeatableExperts(bots(engine))
    alone = single_deal(attempt.to_play, (Occupant(), *EXPERTS), computers, store.settings, keep)
    return AtTable(alone)


def challenge_steps(store, attempt):
    """Plays it to its end, yielding after each move and each of expert's deals."""
    while not attempt.complete:
        if attempt.expert_is_behind:
            attempt.let_expert_play()
        else:
            seated = at_challenge(store, attempt)
            while not seated.client.state.match_over:
                yield
                advance(seated)
        yield


def run(steps):
    for _ in steps:
        pass
