"""One pass through a deck: drawing, guessing, banking and the crown."""

from collections import Counter
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.logic.draw.cards import JOKER, Card, DeckKind
from game.logic.shuffle import shuffled

ENDLESS_DRAWS = 999


class Action(StrEnum):
    DRAW = "draw"
    HIGHER = "higher"
    LOWER = "lower"
    BANK = "bank"
    ACE_HIGH = "ace-high"
    ACE_LOW = "ace-low"


_ACE_SWITCHES = (Action.ACE_HIGH, Action.ACE_LOW)


class Verdict(StrEnum):
    HIT = "hit"
    MISS = "miss"
    TIE = "tie"


class IllegalAction(ValueError):
    pass


class Round(NamedTuple):
    kind: DeckKind
    order: tuple[Card, ...]
    ace_high: bool = True
    verdicts: tuple[Verdict | None, ...] = ()  # One for each card drawn; None for a plain draw.
    streak: int = 0
    pure: bool = True  # No plain draw since the streak began, so it may set the record (D7).
    best: int = 0
    actions: tuple[Action, ...] = ()

    @property
    def drawn(self) -> tuple[Card, ...]:
        return self.order[: len(self.verdicts)]

    @property
    def remaining(self) -> int:
        return len(self.order) - len(self.verdicts)

    @property
    def finished(self) -> bool:
        """Whether the summary is due (D16). With replacement it never is (D18)."""
        return not self.remaining and not self.kind.replacement

    @property
    def crown(self) -> int | None:
        """The place of the highest card; `max` keeps the earliest of equals (D9)."""
        places = range(len(self.verdicts))
        return max(places, key=lambda place: self.order[place].value(self.ace_high), default=None)

    @property
    def colours(self) -> tuple[int, int]:
        """How many red and black cards have been drawn."""
        red = sum(card.red for card in self.drawn)
        return red, len(self.verdicts) - red

    @property
    def suit_counts(self) -> Counter[str]:
        """Jokers have their own line among the suits (D16)."""
        return Counter(JOKER if card.rank == JOKER else card.suit for card in self.drawn)

    def allows(self, action: Action) -> bool:
        match action:
            case Action.DRAW:
                return self.remaining > 0
            case Action.HIGHER | Action.LOWER:
                return self.remaining > 0 and bool(self.verdicts)
            case Action.BANK:
                return self.streak > 0 and not self.finished
            case Action.ACE_HIGH | Action.ACE_LOW:
                return True


def new_round(kind: DeckKind, ace_high: bool, rng: Random) -> Round:
    """With replacement all the draws are cast now, so that quitting cannot change the next."""
    cards = kind.cards
    if kind.replacement:
        order = tuple(rng.choice(cards) for _ in range(ENDLESS_DRAWS))
    else:
        order = shuffled(cards, rng)
    return apply(Round(kind, order), ace_action(ace_high))


def ace_action(ace_high: bool) -> Action:
    return Action.ACE_HIGH if ace_high else Action.ACE_LOW


def apply(state: Round, action: Action) -> Round:
    if not state.allows(action):
        raise IllegalAction(f"cannot {action} now")
    earlier = state.actions
    if action in _ACE_SWITCHES and earlier and earlier[-1] in _ACE_SWITCHES:
        earlier = earlier[:-1]  # Only the last of a run matters, and so a round's save is bounded.
    state = state._replace(actions=(*earlier, action))
    match action:
        case Action.DRAW:
            return state._replace(verdicts=(*state.verdicts, None), pure=state.streak == 0)
        case Action.HIGHER | Action.LOWER:
            return _guess(state, higher=action == Action.HIGHER)
        case Action.BANK:
            return state._replace(best=max(state.best, state.streak), streak=0, pure=True)
        case Action.ACE_HIGH | Action.ACE_LOW:
            return state._replace(ace_high=action == Action.ACE_HIGH)


def _guess(state: Round, higher: bool) -> Round:
    place = len(state.verdicts)
    shown, drawn = (card.value(state.ace_high) for card in state.order[place - 1 : place + 1])
    if drawn == shown:
        return state._replace(verdicts=(*state.verdicts, Verdict.TIE))
    if (drawn > shown) == higher:
        return state._replace(verdicts=(*state.verdicts, Verdict.HIT), streak=state.streak + 1)
    return state._replace(verdicts=(*state.verdicts, Verdict.MISS), streak=0, pure=True)
