"""One pass through a deck: drawing, guessing, banking and the crown, alone or in turns."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.logic.draw.cards import JOKER, Card, DeckKind
from game.logic.shuffle import shuffled

ENDLESS_DRAWS = 999
MOST_PLAYERS = 8
CARDS_A_PLAYER = 4  # Fewer, and the deck would often end before somebody's first turn.
_LAST_CARDS = 3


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


class Flaw(StrEnum):
    """Why a streak cannot set the record (D7, D25)."""

    PLAIN_DRAW = "plain_draw"
    ACE_MOVED = "ace_moved"


class IllegalAction(ValueError):
    pass


class Round(NamedTuple):
    kind: DeckKind
    order: tuple[Card, ...]
    ace_high: bool = True
    verdicts: tuple[Verdict | None, ...] = ()  # One for each card drawn; None for a plain draw.
    streak: int = 0
    guessed_ace_high: bool = True  # As the ace was at the last guess.
    spoilt_by: Flaw | None = None
    best: int = 0
    actions: tuple[Action, ...] = ()
    players: tuple[str, ...] = ()  # In the order of their turns. Alone, there are none.
    turns: tuple[int, ...] = ()  # What each turn that has ended put in its player's bank.

    @property
    def flaw(self) -> Flaw | None:
        """An ace put back before the next card has changed nothing, and is forgiven."""
        moved = self.streak > 0 and self.ace_high != self.guessed_ace_high
        return self.spoilt_by or (Flaw.ACE_MOVED if moved else None)

    @property
    def pure(self) -> bool:
        return self.flaw is None

    @property
    def streak_at_risk(self) -> bool:
        """Whether the deck is about to end with a streak unbanked (D27)."""
        return self.allows(Action.BANK) and self.remaining <= _LAST_CARDS and not self.players

    @property
    def under_way(self) -> bool:
        """Whether a new round would lose something (D30)."""
        return bool(self.verdicts) and not self.finished

    @property
    def turn(self) -> int:
        """Which of the players is to guess."""
        return len(self.turns) % len(self.players)

    @property
    def banks(self) -> tuple[int, ...]:
        count = len(self.players)
        return tuple(sum(self.turns[player::count]) for player in range(count))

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
        """The place of the highest card."""
        return next(iter(highest_first(self.drawn, self.ace_high)), None)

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
                return self.remaining > 0 and not (self.players and self.verdicts)
            case Action.HIGHER | Action.LOWER:
                return self.remaining > 0 and bool(self.verdicts)
            case Action.BANK:
                return self.streak > 0 and not self.finished
            case Action.ACE_HIGH | Action.ACE_LOW:
                return True


def highest_first(cards: Sequence[Card], ace_high: bool) -> list[int]:
    """The cards' places. The sort is stable, so the earlier of equals comes first (D9)."""
    return sorted(range(len(cards)), key=lambda place: -cards[place].value(ace_high))


def new_round(kind: DeckKind, ace_high: bool, rng: Random, players: Sequence[str] = ()) -> Round:
    """With replacement all the draws are cast now, so that quitting cannot change the next."""
    if players:
        kind = kind._replace(replacement=False)  # A game in turns must end (D29).
    cards = kind.cards
    if kind.replacement:
        order = tuple(rng.choice(cards) for _ in range(ENDLESS_DRAWS))
    else:
        order = shuffled(cards, rng)
    return apply(Round(kind, order, players=shuffled(players, rng)), ace_action(ace_high))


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
            flaw = Flaw.PLAIN_DRAW if state.streak else None
            return state._replace(verdicts=(*state.verdicts, None), spoilt_by=flaw)
        case Action.HIGHER | Action.LOWER:
            return _guess(state, higher=action == Action.HIGHER)
        case Action.BANK:
            return _end_streak(state, banked=state.streak)
        case Action.ACE_HIGH | Action.ACE_LOW:
            return state._replace(ace_high=action == Action.ACE_HIGH)


def banked_by(state: Round, action: Action) -> int:
    """The streak that an action banks, or 0: by «Guardar», or on the last card in turns (D50)."""
    if action is Action.BANK:
        return state.streak
    return sum(apply(state, action).turns[len(state.turns) :])


def _guess(state: Round, higher: bool) -> Round:
    place = len(state.verdicts)
    shown, drawn = (card.value(state.ace_high) for card in state.order[place - 1 : place + 1])
    hit = (drawn > shown) == higher
    verdict = Verdict.TIE if drawn == shown else Verdict.HIT if hit else Verdict.MISS
    state = state._replace(
        verdicts=(*state.verdicts, verdict), spoilt_by=state.flaw, guessed_ace_high=state.ace_high
    )
    if verdict is Verdict.MISS:
        return _end_streak(state, banked=0)
    state = state._replace(streak=state.streak + (verdict is Verdict.HIT))
    if state.players and state.finished:  # Nobody can bank after the last card, so it does (D50).
        return _end_streak(state, banked=state.streak)
    return state


def _end_streak(state: Round, banked: int) -> Round:
    turns = (*state.turns, banked) if state.players else ()
    return state._replace(best=max(state.best, banked), streak=0, spoilt_by=None, turns=turns)
