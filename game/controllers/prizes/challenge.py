"""The person's one try at a challenge, and expert's with the same cards (P7-P9)."""

from contextlib import suppress
from datetime import date
from random import Random
from typing import NamedTuple

from game.basics.worker import Job, Stop
from game.controllers.background_bots import BackgroundBots
from game.controllers.scorer import award
from game.logic.bots.levels import Level
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View
from game.logic.prizes import feats
from game.logic.prizes.bot_deals import played_out, steady_experts
from game.logic.prizes.challenge import DEALS, Challenge, deals_of, longest_run
from game.play.terms import Occupant
from game.storage.challenges import Try
from game.storage.folder import now
from game.storage.prizes import Day, Prizes

# The other seats. The faces are regulars', but all three play as expert does.
EXPERTS = tuple(Occupant(face=f, bot=Level.EXPERT.value) for f in ("pilar", "remedios", "eusebio"))


def finished_days(prizes: Prizes) -> dict[date, int]:
    """Each with the player's lead over expert."""
    days = {}
    for entry in prizes.days:
        with suppress(ValueError):
            days[date.fromisoformat(entry.id)] = entry.lead
    return days


class RepeatableExperts(NamedTuple):
    """They keep no deadline, or a slow machine would meet weaker rivals."""

    bots: BackgroundBots

    def declaration(self, bot: str, view: View) -> Move | None:
        return self.bots.engine.declaration(bot, view)

    def think(self, bot: str, view: View) -> Job[Move]:
        engine = self.bots.engine
        return self.bots.run(lambda rng, stop: steady_experts(engine, stop).choose(view, rng))


class ChallengeAttempt:
    """Raises OSError if its try cannot be read, which is then left alone."""

    def __init__(self, challenge: Challenge, prizes: Prizes, bots: BackgroundBots) -> None:
        self.challenge, self._prizes, self._bots = challenge, prizes, bots
        self._starts = deals_of(challenge)
        self._try = prizes.challenges.read(challenge)
        self._job: Job[Deal] | None = None

    @property
    def finished(self) -> tuple[Deal, ...]:
        return tuple(deal for deal in self._try.deals if deal.board.over)

    @property
    def experts(self) -> tuple[Deal, ...]:
        return self._try.experts

    @property
    def to_play(self) -> Deal | None:
        """The deal in hand, or the next."""
        done = len(self.finished)
        waiting = (*self._try.deals[done:], *self._starts[done:])
        return waiting[0] if waiting else None

    @property
    def leads(self) -> list[int]:
        return self._try.leads

    @property
    def complete(self) -> bool:
        return len(self.experts) == DEALS

    @property
    def expert_is_behind(self) -> bool:
        return len(self.experts) < len(self.finished)

    def keep(self, deal: Deal) -> None:
        """Saves the deal in hand, after a move."""
        self._save(self._try._replace(deals=(*self.finished, deal)))

    def let_expert_play(self) -> bool:
        """Sets it going, or takes in a deal that it has ended. Whether there is one more now."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            self._save(self._try._replace(experts=(*self.experts, job.result())))
            return True
        if self.expert_is_behind and not self._job:
            engine, start = self._bots.engine, self._starts[len(self.experts)]

            def play(rng: Random, stop: Stop) -> Deal:
                return played_out(start, steady_experts(engine, stop), rng)

            self._job = self._bots.run(play)
        return False

    def rest(self) -> None:
        """Frees the thinking thread."""
        if self._job:
            self._job.cancel()
        self._job = None

    def _save(self, attempt: Try) -> None:
        self._try = attempt
        with self._prizes.database.transaction():
            self._prizes.challenges.save(self.challenge, attempt)
            self._count()

    def _count(self) -> None:
        prizes, day = self._prizes, self.challenge.day
        found = [name for deal in self.finished for name in feats.feats_of_deal(deal.board)]
        if self.complete and sum(self.leads) > 0:
            found.append("beat_expert")
        if self.complete and day:
            prizes.days.add(Day(day.isoformat(), now(), sum(self.leads)))
            if longest_run(finished_days(prizes)) >= feats.DAYS_IN_A_ROW:
                found.append("week")
        award(prizes, found)
