"""Groups, their draws and games in turns, from one day to the next."""

from datetime import date
from random import Random
from types import SimpleNamespace

import pytest

from game.controllers import groups
from game.controllers.draw import DrawGame
from game.logic.draw.cards import DeckKind
from game.logic.draw.group import Party
from game.logic.draw.lots import Purpose
from game.logic.draw.round import Action
from tests.controllers.test_draw import hit
from tests.storage.test_totals import holding

FOUR = "Ana", "Luis", "Pau", "Eva"
HEARTS = DeckKind(suits="h")


class Room:
    """One store, and a calendar that the test turns."""

    def __init__(self):
        self.store, self.day = holding([]), 1
        self.reopen()
        self.groups = self.game.groups
        self.group = self.groups.create("2º B", FOUR)

    def today(self):
        return date(2027, 1, self.day)

    def reopen(self, days_later=0):
        self.day += days_later
        self.game = DrawGame(self.store, Random(self.day))
        return self.game

    def gather(self, purpose, names=FOUR):
        self.game.gather(purpose, Party(names, self.group), DeckKind())

    def call(self, times):
        return [(lots := self.game.draw_lot()).people[lots.drawn[-1].person] for _ in range(times)]


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(groups, "date", SimpleNamespace(today=lambda: room.today()))
    room = Room()
    return room


def test_d49_nobody_is_called_twice_until_all_have_had_a_turn_even_the_next_day(room):
    room.gather(Purpose.ONE_BY_ONE)
    called = room.call(3)
    room.reopen(days_later=1)
    room.gather(Purpose.ONE_BY_ONE)
    assert sorted([*called, *room.game.lots.people]) == sorted(FOUR)
    room.call(1)
    room.gather(Purpose.ONE_BY_ONE)
    assert sorted(room.game.lots.people) == sorted(FOUR)


@pytest.mark.parametrize("absent", FOUR)
def test_d49_whoever_missed_a_whole_lap_is_called_first(room, absent):
    others = tuple(name for name in FOUR if name != absent)
    for times in (3, 1):
        room.gather(Purpose.ONE_BY_ONE, others)
        room.call(times)
    room.gather(Purpose.ONE_BY_ONE)
    assert (room.game.lots.people[0], len(room.game.lots.people)) == (absent, 3)


def test_d49_other_draws_are_among_everybody_whoever_has_been_called(room):
    room.gather(Purpose.ONE_BY_ONE)
    room.call(2)
    room.gather(Purpose.ORDER)
    assert sorted(room.game.lots.people) == sorted(FOUR)


def test_d48_teams_come_in_the_number_asked_for(room):
    room.game.gather(Purpose.TEAMS, Party(tuple("abcdefg")), DeckKind(), 3)
    assert sorted(map(len, room.game.draw_all().teams.values())) == [2, 2, 3]


def test_d11_d29_a_game_in_turns_keeps_the_ace_where_it_was(room):
    room.game.set_ace_high(False)
    room.game.set_ace_high(True)
    game = in_turns(room)
    assert game.round.ace_high
    game.reshuffle()
    assert game.round.ace_high
    game.play_alone()
    assert game.round.ace_high


def test_d28_a_record_made_alone_is_stored_before_it_is_signed(room):
    hit(room.game, 2)
    room.game.act(Action.BANK)
    assert room.game.record_streak.initials == ""
    room.game.sign_record("EVA")
    assert room.reopen().record_streak.initials == "EVA"


def test_d51_a_group_keeps_a_finished_draw_and_not_a_calling(room):
    room.gather(Purpose.ONE_BY_ONE)
    room.game.draw_all()
    room.gather(Purpose.STARTS)
    room.game.draw_lot()
    assert not room.groups.has_drawn(room.group)
    lots = room.game.draw_all()
    assert len(lots.drawn) == 4 and room.groups.has_drawn(room.group)
    assert [each.lots for each in room.groups.past_draws(room.group)] == [lots]


def test_d31_people_who_are_no_group_can_be_called_one_at_a_time(room):
    room.game.gather(Purpose.ONE_BY_ONE, Party(("1", "2", "3")), DeckKind())
    assert sorted(room.call(3)) == ["1", "2", "3"]
    room.day += 1
    assert room.game.party_today == Party(("1", "2", "3"))


@pytest.mark.parametrize(
    ("purpose", "cards", "days_later", "on_the_table"),
    [
        (Purpose.STARTS, 4, 0, True),
        (Purpose.STARTS, 4, 1, False),
        (Purpose.STARTS, 3, 1, True),
        (Purpose.ONE_BY_ONE, 1, 0, True),
        (Purpose.ONE_BY_ONE, 1, 1, False),
    ],
)
def test_d40_a_result_or_a_calling_is_put_away_the_next_day(
    room, purpose, cards, days_later, on_the_table
):
    hit(room.game, 2)
    waiting = room.game.round
    room.gather(purpose)
    room.call(cards)
    left = room.game.lots, Party(FOUR, room.group)
    game = room.reopen(days_later)
    assert (game.lots, game.party) == (left if on_the_table else (None, Party()))
    assert game.round == waiting


def test_d40_a_result_that_was_stored_with_no_day_is_not_put_away(room):
    room.gather(Purpose.STARTS)
    lots = room.game.draw_all()
    room.store.rounds.put(room.store.rounds.latest._replace(day=""))
    assert room.reopen(days_later=1).lots == lots


def test_d31_the_number_of_people_with_no_names_is_remembered(room):
    room.groups.remember_number(23)
    assert room.reopen().groups.number == 23


def test_d45_another_draw_after_midnight_is_among_those_present_that_day(room):
    room.groups.toggle_absence(room.group, "Eva")
    room.gather(Purpose.STARTS, ("Ana", "Luis"))
    assert room.game.party_today.names == ("Ana", "Luis")
    room.day += 1
    room.groups.toggle_absence(room.group, "Ana")
    assert room.game.party_today == Party(("Luis", "Pau", "Eva"), room.group)


def in_turns(room, names=("Ana", "Luis"), to_the_end=False):
    game = room.game
    game.gather(Purpose.TURNS, Party(names), HEARTS)
    hit(game, 2)
    while to_the_end and game.round.remaining:
        game.act(Action.HIGHER)
    return game


@pytest.mark.parametrize(
    ("to_the_end", "days_later", "players"), [(True, 0, 2), (True, 1, 0), (False, 1, 2)]
)
def test_d40_a_game_in_turns_is_put_away_only_when_finished_and_on_a_later_day(
    room, to_the_end, days_later, players
):
    in_turns(room, to_the_end=to_the_end)
    assert len(room.reopen(days_later).round.players) == players


def test_d40_a_deck_played_alone_waits_for_a_later_day_even_at_its_end(room):
    room.game.change_deck(HEARTS)
    hit(room.game, 12)
    room.gather(Purpose.STARTS)
    room.game.end_lots()
    assert len(room.reopen(days_later=1).round.drawn) == 13


def test_d40_a_game_in_turns_replaces_a_draw_and_is_not_dropped_for_a_change_of_pack(room):
    room.gather(Purpose.STARTS)
    room.game.gather(Purpose.TURNS, Party(FOUR), DeckKind())
    room.store.settings.change(pack="spanish")
    game = room.reopen()
    assert (game.lots, game.party, sorted(game.round.players)) == (None, Party(), sorted(FOUR))


def test_d38_the_deck_of_a_game_in_turns_is_for_that_once(room):
    room.game.change_deck(DeckKind(jokers=True))
    game = in_turns(room)
    game.reshuffle()
    assert (game.round.remaining, sorted(game.round.players)) == (13, ["Ana", "Luis"])
    game.play_alone()
    assert (game.round.remaining, game.round.players) == (54, ())


def test_d17_alone_the_deck_on_the_table_is_shuffled_again_and_not_the_settings(room):
    room.store.settings.change(jokers=True)
    room.game.reshuffle()
    assert room.game.round.remaining == 52


def test_d50_a_record_in_turns_is_signed_by_whoever_made_it(room):
    game = in_turns(room, ("Ana Gil Mas", "Pau Roig"))
    game.act(Action.BANK)
    hit(game, 3)
    assert game.allows(Action.BANK)
    game.act(Action.BANK)
    second = {"Ana Gil Mas": "AGM", "Pau Roig": "PR"}[game.round.players[1]]
    assert (game.record, game.record_streak.initials) == (3, second)


def test_d18_only_a_draw_with_no_cards_left_starts_an_endless_round_again(room):
    game = room.game
    game.change_deck(DeckKind(replacement=True))
    game.act(Action.DRAW)
    game.act(Action.DRAW)
    assert len(game.round.drawn) == 2
    game.round = game.round._replace(verdicts=(None,) * 999)
    assert (game.allows(Action.DRAW), game.allows(Action.HIGHER)) == (True, False)
    game.act(Action.DRAW)
    assert (len(game.round.drawn), game.round.ace_high) == (1, True)


def test_d44_groups_keep_the_order_in_which_they_were_made(room):
    for name in "abcdef":
        room.groups.create(f"  {name}\t1 ", [])
    room.groups.open(room.group)
    assert [each.name for each in room.groups.all] == ["2º B", *(f"{n} 1" for n in "abcdef")]
    assert room.groups.present.id == room.group
    room.groups.rename(room.group, " 3º  B")
    assert room.groups.all[0].name == "3º B"


def test_d44_removals_are_undone_the_last_first_each_in_its_own_group(room):
    kept, other = room.groups, room.groups.create("Peña", ["Mar", "Toni"])
    kept.remove_person(room.group, "Ana")
    kept.remove_person(room.group, "Pau")
    kept.remove_person(other, "Mar")
    kept.add(room.group, ["Rosa"])
    assert kept.last_removal() is None
    kept.undo(room.group)
    assert kept[room.group].names == ("Luis", "Pau", "Eva", "Rosa")
    kept.undo(room.group)
    assert (kept[room.group].names, kept[other].names) == ((*FOUR, "Rosa"), ("Toni",))
    assert (kept.last_removal(room.group), kept.last_removal(other).person) == (None, "Mar")
    kept.remove(other)
    assert kept.last_removal().group.name == "Peña"


def test_d44_a_removed_group_comes_back_with_its_past_draws(room):
    results = []
    for purpose in (Purpose.STARTS, Purpose.ORDER):
        room.gather(purpose)
        results.insert(0, room.game.draw_all())
    room.groups.remove(room.group)
    assert room.group not in room.groups and not room.groups.has_drawn(room.group)
    room.groups.undo()
    assert room.groups[room.group].names == FOUR
    assert [each.lots for each in room.groups.past_draws(room.group)] == results


def test_a_group_is_forgotten_only_if_nothing_would_be_lost(room):
    kept = room.groups
    made = [kept.create(*each) for each in (("", []), ("Peña", []), ("", ["Mar"]), ("", ["Mar"]))]
    kept.remove_person(made[3], "Mar")
    for group in made:
        kept.forget_if_blank(group)
    assert [group in kept for group in made] == [False, True, True, True]
