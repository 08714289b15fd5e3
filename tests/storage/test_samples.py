"""Format 1 as it was released. These values must never change."""

from msgspec.structs import astuple

from game.records.files import deals_in_file
from game.storage import totals
from tests.storage.opening import OLD_FILES, open_all
from tests.support import contents, names, results_in, running


def test_format_1_opens_with_nothing_to_tell_and_its_files_are_kept_untouched(sample):
    before = contents(sample)
    assert open_all(sample).told == []
    assert {name: before[name] for name in OLD_FILES}.items() <= contents(
        sample / "old-files"
    ).items()
    left = {path.name for path in sample.iterdir()}
    assert left == {
        "backups",
        "old-files",
        "records",
        "settings.json",
        "tapete.lock",
        "tapete.sqlite3",
    }


def test_format_1_settings(sample):
    expected = {
        "language": "ca",
        "our_name": "Peña l·l €",
        "use_our_name": True,
        "their_name": "Els de Castelló",
        "use_their_name": False,
        "speed": 2,
        "trick_pause": 85,
        "process_speed": 140,
        "coto_length": 2,
        "level": "expert",
        "partner_level": "normal",
        **dict.fromkeys(("tute", "one_cante", "strict_seven", "two_players"), True),
        **dict.fromkeys(("sort_hand", "show_score", "replacement", "ace_high"), False),
        **dict.fromkeys(("confirm_card", "large", "reduced_motion", "muted"), True),
        **dict.fromkeys(("fullscreen", "jokers"), True),
        "cloth": "blue",
        "back": "green",
        "volume": 35,
        "window_width": 1600,
        "window_height": 900,
        "suits": "hc",
    }
    assert expected.items() <= open_all(sample).settings._asdict().items()


def test_format_1_match(sample):
    opened = open_all(sample)
    board = opened.view.board
    assert opened.tally == (2, (0, 0), (0, 1))
    assert names(opened.view.hand) == "6e 5o 11o 7e 3e 1e"
    assert (board.carried, board.points, len(board.moves)) == ((61, 69), (61, 82), 5)
    assert board.rules == {"tute", "one-cante", "strict-seven", "two-players"}


def test_format_1_draw_table(sample):
    opened = open_all(sample)
    state = opened.round
    assert (names(state.drawn), str(state.order[5])) == ("Ac 9h Kh 10h 6h", "7h")
    assert (state.kind[:3], state.ace_high, state.remaining) == ((True, "hc", False), False, 23)
    assert (state.streak, state.pure, state.best) == (1, False, 2)
    assert [(streak.kind[:3], streak.length, streak.time) for streak in opened.streaks] == [
        ((False, "shdc", False), 4, 1798178512),
        ((False, "shdc", True), 3, 1798178512),
        ((True, "hc", False), 2, 1798178512),
    ]


def test_format_1_results(sample):
    with running(sample) as store:
        counts = totals.overall(store.database)
        results = results_in(store)[::-1]
        deals = [store.results.deals_of(result.id) for result in results]
    assert [astuple(result)[1:8] for result in results] == [
        (1798178512, "expert", 2, 2, False, False, True),
        (1798178511, "expert", 2, 1, False, True, False),
        (1798178511, "easy", 4, 2, True, False, False),
    ]
    assert astuple(results[2])[8:11] == ((108, 98), (1, 0, 1, 0), (8, 3, 1, 5, 2, 4))
    assert [each[-1].board.points for each in deals] == [(70, 103), (13, 0), (108, 98)]
    assert counts == (0, 2, 0, 1)


def test_format_1_record(sample):
    (deal,) = deals_in_file(sample / "records" / "tapete-2026-12-25-1.json")
    assert (deal.board.points, deal.board.winner, deal.board.next_dealer) == ((108, 98), 0, 2)
