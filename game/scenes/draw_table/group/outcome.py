"""What a draw among people or a game in turns has decided, in words (D33-D37, D39)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.logic.draw.lots import Drawn, Lots, Purpose
from game.logic.draw.round import Round
from game.scenes.draw_table.group.board import Entry, Section
from game.scenes.draw_table.wording import card_name, family_name
from game.ui.catalogue import Catalogue


class Outcome(NamedTuple):
    headline: str
    note: str
    sections: Sequence[Section]
    pack: str

    def as_text(self, text: Catalogue) -> str:
        """No line begins with a name, so that a spreadsheet takes none for a formula."""
        parts = ["\n".join(filter(None, (self.headline, self.note)))]
        for title, entries in self.sections:
            lines = (self._line(text, place, entry) for place, entry in enumerate(entries, 1))
            parts.append("\n".join(filter(None, (title, *lines))))
        return "\n\n".join(parts) + "\n"

    def _line(self, text: Catalogue, place: int, entry: Entry) -> str:
        what = card_name(text, entry.card, self.pack) if entry.card else entry.score
        return f"{entry.mark or f'{place}.'} {entry.name}" + (f": {what}" if what else "")


def of_lots(text: Catalogue, lots: Lots) -> Outcome:
    purpose, pack = lots.purpose, lots.kind.pack
    names = [lots.people[each.person] for each in lots.chosen]
    headline = text(f"result.{purpose}", **dict(zip("abcd", names, strict=False)))
    if lots.teams:
        teams = [
            Section(f"{family_name(text, team, pack)} ({len(drawn)})", _entries(lots, drawn))
            for team, drawn in lots.teams.items()
        ]
        return Outcome(headline, trimming(text, lots), teams, pack)
    note = text("result.tied" if lots.tied else "lots.by_lot")
    if purpose is Purpose.PARTNERS and len(names) == len(lots.people):
        kings = [entry._replace(crowned=False) for entry in _entries(lots, lots.chosen)]
        pairs = (
            Section(text("result.one_pair"), kings[:2]),
            Section(text("result.other"), kings[2:]),
        )
        return Outcome(text("purposes.partners"), note, pairs, pack)
    if purpose in (Purpose.STARTS, Purpose.ORDER):
        ranked = enumerate(_entries(lots, lots.ranking), 1)
        entries = [entry._replace(mark=f"{place}.") for place, entry in ranked]
    else:
        entries = [*_entries(lots, lots.chosen), *(e for e in everybody(lots) if not e.crowned)]
    entries = [entry._replace(lit=entry.crowned) for entry in entries]
    return Outcome(headline, note, [Section("", entries)], pack)


def of_turns(text: Catalogue, state: Round) -> Outcome:
    """Equal banks share a place."""
    banks, most = state.banks, max(state.banks)
    entries = [
        Entry(name, None, f"{1 + sum(other > bank for other in banks)}.", str(bank), bank == most)
        for name, bank in sorted(zip(state.players, banks, strict=True), key=lambda each: -each[1])
    ]
    shared = banks.count(most) > 1
    headline = text("result.shared" if shared else "result.turns", a=entries[0].name, count=most)
    note = ""
    if state.streak:
        note = text("result.unbanked", name=state.players[state.turn], streak=state.streak)
    return Outcome(headline, note, [Section("", entries)], state.kind.pack)


def everybody(lots: Lots) -> list[Entry]:
    """In the order of drawing, each with the last card that they drew."""
    last = {each.person: each for each in lots.drawn}
    drew = dict(zip(last, _entries(lots, last.values()), strict=True))
    return [drew.get(person, Entry(name)) for person, name in enumerate(lots.people)]


def trimming(text: Catalogue, lots: Lots) -> str:
    sizes = lots.team_sizes.values()
    cards = len(lots.order)
    deck = text("lots.trimmed" if cards < len(lots.kind.cards) else "lots.whole", count=cards)
    words = "lots.even" if min(sizes) == max(sizes) else "lots.odd"
    return text(words, deck=deck, fewest=min(sizes), most=max(sizes))


def _entries(lots: Lots, drawn: Iterable[Drawn]) -> list[Entry]:
    chosen = lots.chosen
    return [Entry(lots.people[each.person], each.card, crowned=each in chosen) for each in drawn]
