"""From the judge's appraisals to what is kept of them."""

from game.logic.bots.engine import BotEngine
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED
from game.logic.bots.search import distinct_cards
from game.logic.bots.trial import Effort, Trial
from game.logic.coach.judge import luck_of
from game.logic.coach.review import judged_choices
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Play, Seat
from game.logic.guinote.record import positions
from game.logic.guinote.view import View, view_of
from game.logic.level.judged_deal import Departure, JudgedDeal

# Stakes are only ever added up over many choices, so a rough figure will do.
_STAKE = Effort(128, 96, 2, work=30_000) if COMPILED else Effort(48, 48)


def judged(engine: BotEngine, deal: Deal, seat: Seat, stop: Stop) -> JudgedDeal | None:
    """None if it was stopped."""
    choices = judged_choices(engine, deal, seat, stop)
    if choices is None:
        return None
    history = positions(deal)
    stake = sum(stake_in(engine, view_of(history[each.index], seat), stop) for each in choices)
    departures = (
        Departure(
            each.index, str(each.better.card), round(each.cost, 4), each.mistake, str(each.drawback)
        )
        for each in choices
        if isinstance(each.better, Play)
    )
    return None if stop() else JudgedDeal(len(choices), round(stake, 4), tuple(departures))


def stake_in(engine: BotEngine, view: View, stop: Stop) -> float:
    """The chance of winning with the best card, less that with the worst."""
    knowledge, networks = Knowledge(view), engine.networks() if COMPILED else None
    cards = list(distinct_cards(knowledge, knowledge.position))
    if len(cards) == 1 or stop():
        return 0.0
    trial = Trial(knowledge, cards, networks, _STAKE, luck_of(view, "stake"), stop, False).finish()
    chances = [trial.value(card) for card in cards] if trial.count else [0.0]
    return max(chances) - min(chances)
