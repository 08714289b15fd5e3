import pytest

from tests.support import running, told


def reopened(path):
    with running(path) as store:
        assert told(store) == []
        return store.settings.values


def test_the_defaults_are_those_of_the_rule_book(tmp_path):
    values = reopened(tmp_path)
    assert (values.speed, values.trick_pause, values.process_speed) == (1, 120, 100)
    assert (values.coto_length, values.language) == (3, "")
    assert not any((values.use_our_name, values.use_their_name))
    assert not any((values.tute, values.one_cante, values.strict_seven, values.two_players))


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("speed", 1, 2), ("trick_pause", 1, 400), ("process_speed", 60, 200), ("coto_length", 2, 10)],
)
def test_the_ranges_are_those_of_the_rule_book(tmp_path, name, low, high):
    for inside, outside in ((low, low - 1), (high, high + 1)):
        with running(tmp_path) as store:
            store.settings.change(**{name: inside})
            with pytest.raises(ValueError, match=name):
                store.settings.change(**{name: outside})
        assert getattr(reopened(tmp_path), name) == inside


def test_a_name_that_is_switched_off_is_kept(tmp_path):
    with running(tmp_path) as store:
        store.settings.change(our_name="Peña", use_our_name=True)
        store.settings.change(use_our_name=False)
    assert reopened(tmp_path).our_name == "Peña"


def test_a_flag_holds_for_one_run_and_listeners_hear_every_change(tmp_path):
    heard = []
    with running(tmp_path) as store:
        store.settings.on_change(lambda: heard.append(store.settings.values.language))
        store.settings.override(language="en")
        store.settings.change(volume=5)
    assert heard == ["en", "en"]
    assert (reopened(tmp_path).language, reopened(tmp_path).volume) == ("", 5)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("{name} {0!r} }{", "{name} {0!r} }{"),
        ("100% %s %(x)d", "100% %s %(x)d"),
        ('", "speed": 9, "\\', '", "speed": 9, "\\'),
        ("TRUE [[[[[[[[[[[[[[[[[[[", "TRUE [[[[[[[[[[[[[[[[[[["),
        ("one\ntwo\tthree\u2028four", "one two three four"),
        ("Col·la 🃏 ñ", "Col·la 🃏 ñ"),
        ("Pen\u0303a e\u200b\u0301", "Peña é"),
        ("a\0b\x1b\u202ec\ud83d", "abc"),
        (" " * 30 + "late", "late"),
        ("x" * 10_000, "x" * 24),
    ],
    ids=lambda text: ascii(text[:10]),
)
def test_a_name_stays_one_short_line_of_plain_text(tmp_path, typed, kept):
    with running(tmp_path) as store:
        store.settings.change(their_name=typed)
    assert store.settings.values.their_name == reopened(tmp_path).their_name == kept


@pytest.mark.parametrize(
    ("name", "notices"), [("langauge", 1), ("hat_colour", 0), ("your_name", 0), ("speeds", 0)]
)
def test_a_misspelt_name_is_told_and_a_merely_unknown_one_is_not(tmp_path, name, notices):
    (tmp_path / "settings.json").write_text(f'{{"{name}": "en", "speed": 2}}')
    with running(tmp_path) as store:
        assert (len(told(store)), store.settings.values.speed) == (notices, 2)
