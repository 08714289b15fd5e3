"""A draw among people: who draws which card, and what the cards decide (D31-D38)."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from game.logic.draw.cards import FRENCH, JOKER, KING, PACKS, SUITS, Card, DeckKind
from game.logic.draw.round import CARDS_A_PLAYER, MOST_PLAYERS, IllegalAction, highest_first
from game.logic.kings import dealt_for_kings
from game.logic.shuffle import shuffled

FEWEST_PEOPLE, MOST_PEOPLE = 2, 54
_PARTNERS = 4


class Purpose(StrEnum):
    STARTS = "starts"
    SPEAKS = "speaks"
    COLOURS = "colours"
    SUITS = "suits"
    ORDER = "order"
    PARTNERS = "partners"
    TURNS = "turns"  # Higher or lower, which is a `Round` and not a `Lots`.


class Obstacle(StrEnum):
    FEW_PEOPLE = "few_people"
    MANY_PEOPLE = "many_people"
    FEW_CARDS = "few_cards"
    FEW_SUITS = "few_suits"


class Drawn(NamedTuple):
    person: int  # Their place in the order of drawing.
    card: Card


class Lots(NamedTuple):
    purpose: Purpose
    kind: DeckKind
    ace_high: bool
    people: tuple[str, ...]  # In the order of drawing.
    order: tuple[Card, ...]
    drawn: tuple[Drawn, ...] = ()

    @property
    def remaining(self) -> int:
        return len(self.order) - len(self.drawn)

    @property
    def chosen(self) -> list[Drawn]:
        """The cards that are being looked for, of those drawn."""
        match self.purpose:
            case Purpose.STARTS:
                return self.ranking[:1]
            case Purpose.SPEAKS:
                return [each for each in self.drawn if each.card.court]
            case Purpose.PARTNERS:
                return [each for each in self.drawn if each.card.rank == KING]
        return []

    @property
    def finished(self) -> bool:
        if sought := {Purpose.SPEAKS: 1, Purpose.PARTNERS: _PARTNERS}.get(self.purpose):
            return len(self.chosen) == sought
        return len(self.drawn) == len(self.people)

    @property
    def turn(self) -> int:
        """Who draws next. Whoever holds a rey is passed over (D37)."""
        if self.purpose is not Purpose.PARTNERS:
            return len(self.drawn) % len(self.people)
        dealt = dealt_for_kings(range(len(self.people)), self.order, lambda card: card.rank == KING)
        return next(islice(dealt, len(self.drawn), None))[0]

    @property
    def ranking(self) -> list[Drawn]:
        cards = [each.card for each in self.drawn]
        return [self.drawn[place] for place in highest_first(cards, self.ace_high)]

    @property
    def tied(self) -> bool:
        """Whether the order of drawing has settled a tie that mattered."""
        deciding = {Purpose.STARTS: 2, Purpose.ORDER: len(self.drawn)}.get(self.purpose, 0)
        values = [each.card.value(self.ace_high) for each in self.ranking[:deciding]]
        return len(set(values)) < len(values)

    @property
    def teams(self) -> dict[str, list[Drawn]]:
        """Empty unless teams are being made."""
        return {
            team: [each for each in self.drawn if team_of(each.card, self.purpose) == team]
            for team in _teams(self.purpose, self.kind)
        }

    @property
    def team_sizes(self) -> Counter[str]:
        """What the trimmed deck holds for each team."""
        return Counter(team_of(card, self.purpose) for card in self.order)


def team_of(card: Card, purpose: Purpose) -> str:
    """A colour or a suit. Among four teams a joker goes with hearts or spades (D35)."""
    if purpose is Purpose.COLOURS:
        return "red" if card.red else "black"
    return ("h" if card.red else "s") if card.rank == JOKER else card.suit


def obstacle(purpose: Purpose, kind: DeckKind, people: int) -> Obstacle | None:
    """Why this group cannot decide that with this deck, if it cannot (D38)."""
    by_fours = purpose in (Purpose.SUITS, Purpose.PARTNERS)
    if people < (_PARTNERS if by_fours else FEWEST_PEOPLE):
        return Obstacle.FEW_PEOPLE
    if people > (MOST_PLAYERS if purpose is Purpose.TURNS else MOST_PEOPLE):
        return Obstacle.MANY_PEOPLE
    if len(kind.cards) < cards_needed(purpose, people):
        return Obstacle.FEW_CARDS
    if by_fours and kind.suits != SUITS:
        return Obstacle.FEW_SUITS
    piles = _piles(purpose, kind)
    if piles and min(map(len, piles)) < people // len(piles):
        return Obstacle.FEW_SUITS
    return None


def cards_needed(purpose: Purpose, people: int) -> int:
    """Cards that go round until one turns up need not reach everybody, as the order is by lot."""
    each = {Purpose.SPEAKS: 0, Purpose.PARTNERS: 0, Purpose.TURNS: CARDS_A_PLAYER}.get(purpose, 1)
    return each * people


def deck_for(people: int, kind: DeckKind) -> DeckKind:
    """The deck nearest to `kind` that serves so many people for every purpose."""
    whole = kind._replace(suits=SUITS)
    french = whole.in_pack(FRENCH.name)
    larger = whole, french, french._replace(jokers=True)
    return next(deck for deck in larger if len(deck.cards) >= people)


def new_lots(
    purpose: Purpose, kind: DeckKind, ace_high: bool, people: Sequence[str], rng: Random
) -> Lots:
    """Ties and courts favour whoever draws first, so who that is goes by lot (D32)."""
    if reason := obstacle(purpose, kind, len(people)):
        raise IllegalAction(f"cannot draw for {purpose}: {reason}")
    piles = _piles(purpose, kind)
    cards = _trimmed(piles, len(people), rng) if piles else kind.cards
    kind = kind._replace(replacement=False)
    return Lots(purpose, kind, ace_high, shuffled(people, rng), shuffled(cards, rng))


def draw_next(lots: Lots) -> Lots:
    if lots.finished:
        raise IllegalAction("the draw is over")
    return lots._replace(drawn=(*lots.drawn, Drawn(lots.turn, lots.order[len(lots.drawn)])))


def is_sound(lots: Lots) -> bool:
    """Whether `new_lots` could have made it."""
    purpose, kind, people = lots.purpose, lots.kind, len(lots.people)
    if purpose is Purpose.TURNS or obstacle(purpose, kind, people):
        return False
    if not lots.teams:
        return sorted(lots.order) == sorted(kind.cards)
    sizes = [lots.team_sizes[team] for team in lots.teams]
    return len(set(lots.order)) == len(lots.order) == people and max(sizes) - min(sizes) <= 1


def _teams(purpose: Purpose, kind: DeckKind) -> tuple[str, ...]:
    suits = tuple(PACKS[kind.pack].suits)
    return {Purpose.COLOURS: ("red", "black"), Purpose.SUITS: suits}.get(purpose, ())


def _piles(purpose: Purpose, kind: DeckKind) -> list[list[Card]]:
    teams = _teams(purpose, kind)
    return [[card for card in kind.cards if team_of(card, purpose) == team] for team in teams]


def _trimmed(piles: Sequence[Sequence[Card]], people: int, rng: Random) -> list[Card]:
    """A card from each team's pile in turn, jokers last. Which teams get an odd one is by lot."""
    mixed = [sorted(shuffled(pile, rng), key=lambda card: card.rank == JOKER) for pile in piles]
    mixed = list(shuffled(mixed, rng))
    return [pile[row] for row in range(people) for pile in mixed if row < len(pile)][:people]
