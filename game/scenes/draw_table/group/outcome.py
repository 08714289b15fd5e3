"""What a draw among people or a game in turns has decided, in words (D33-D39, D48)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.logic.draw.cards import SUITS
from game.logic.draw.lots import Drawn, Lots, Purpose
from game.logic.draw.round import Round
from game.scenes.draw_table.group.board import Entry
from game.scenes.draw_table.group.teams import Team, team_colour
from game.scenes.draw_table.wording import card_name, family_name, name_said, name_shown, suit_sign
from game.ui.catalogue import Catalogue


class Outcome(NamedTuple):
    headline: str
    note: str
    pack: str
    teams: Sequence[Team] = ()
    entries: Sequence[Entry] = ()  # Whoever is in no team.
    by_kings: bool = False

    def as_text(self, text: Catalogue) -> str:
        """No line begins with a name, so that a spreadsheet takes none for a formula."""
        parts = ["\n".join(filter(None, (self.headline, self.note)))]
        rest = text("result.no_king") if self.teams and self.entries else ""
        for title, entries in (*((t.title, t.entries) for t in self.teams), (rest, self.entries)):
            lines = (self._line(text, place, entry) for place, entry in enumerate(entries, 1))
            parts.append("\n".join(filter(None, (title, *lines))))
        return "\n\n".join(filter(None, parts)) + "\n"

    def _line(self, text: Catalogue, place: int, entry: Entry) -> str:
        what = card_name(text, entry.card, self.pack) if entry.card else entry.score
        return f"{entry.mark or f'{place}.'} {entry.name}" + (f": {what}" if what else "")


def headline(text: Catalogue, lots: Lots) -> str:
    first = name_said(text, lots.people[lots.chosen[0].person]) if lots.chosen else ""
    return text(f"result.{lots.purpose}", a=first, count=len(lots.teams))


def of_lots(text: Catalogue, lots: Lots) -> Outcome:
    note = text("result.tied" if lots.tied else "lots.by_lot")
    outcome = Outcome(headline(text, lots), note, lots.kind.pack)
    if lots.teams:
        return outcome._replace(note="", teams=teams_of(text, lots))
    if lots.purpose in (Purpose.STARTS, Purpose.ORDER):
        ranked = enumerate(_entries(text, lots, lots.ranking), 1)
        entries = [entry._replace(mark=f"{place}.", lit=entry.crowned) for place, entry in ranked]
        return outcome._replace(entries=entries)
    chosen = _entries(text, lots, lots.chosen)
    rest = [entry for entry in everybody(text, lots) if not entry.crowned]
    if lots.purpose is not Purpose.PARTNERS:
        return outcome._replace(entries=[chosen[0]._replace(lit=True), *rest])
    kings = [entry._replace(crowned=False) for entry in chosen]
    pairs = [
        Team(text("teams.pair", number=number), team_colour(number, ""), 2, pair)
        for number, pair in (("1", kings[:2]), ("2", kings[2:]))
    ]
    rest = [Entry(entry.name) for entry in rest]
    return outcome._replace(note="", teams=pairs, entries=rest, by_kings=True)


def of_turns(text: Catalogue, state: Round) -> Outcome:
    """Equal banks share a place."""
    banks, most = state.banks, max(state.banks)
    ranked = sorted(zip(state.players, banks, strict=True), key=lambda each: -each[1])
    entries = [
        Entry(name_shown(text, name), None, f"{place}.", str(bank), bank == most)
        for name, bank in ranked
        for place in (1 + sum(other > bank for other in banks),)
    ]
    words = "result.shared" if banks.count(most) > 1 else "result.turns"
    winner = name_said(text, ranked[0][0])
    return Outcome(text(words, a=winner, count=most), "", state.kind.pack, entries=entries)


def teams_of(text: Catalogue, lots: Lots) -> list[Team]:
    pack, sizes = lots.kind.pack, lots.team_sizes
    signs = {suit: suit for suit in SUITS} | (
        {"red": "h", "black": "s"} if pack == "french" else {}
    )
    return [
        Team(
            team_name(text, lots, team),
            team_colour(team, pack),
            sizes[team],
            _entries(text, lots, drawn),
            suit_sign(suit, pack) if (suit := signs.get(team)) else "",
        )
        for team, drawn in lots.teams.items()
    ]


def team_name(text: Catalogue, lots: Lots, team: str) -> str:
    if not team.isdigit():
        return family_name(text, team, lots.kind.pack)
    return text("teams.pair" if lots.purpose is Purpose.PAIRS else "teams.team", number=team)


def everybody(text: Catalogue, lots: Lots) -> list[Entry]:
    """In the order of drawing, each with the last card that they drew."""
    last = {each.person: each for each in lots.drawn}
    drew = dict(zip(last, _entries(text, lots, last.values()), strict=True))
    names = (name_shown(text, name) for name in lots.people)
    return [drew.get(person, Entry(name)) for person, name in enumerate(names)]


def trimming(text: Catalogue, lots: Lots) -> str:
    sizes = lots.team_sizes.values()
    cards = len(lots.order)
    deck = text("lots.trimmed" if cards < len(lots.kind.cards) else "lots.whole", count=cards)
    words = "lots.even" if min(sizes) == max(sizes) else "lots.odd"
    return text(words, deck=deck, fewest=min(sizes), most=max(sizes))


def _entries(text: Catalogue, lots: Lots, drawn: Iterable[Drawn]) -> list[Entry]:
    chosen = lots.chosen
    return [
        Entry(name_shown(text, lots.people[each.person]), each.card, crowned=each in chosen)
        for each in drawn
    ]
