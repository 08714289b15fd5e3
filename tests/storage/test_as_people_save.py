"""Settings and records in the forms that editors, shells and chats give them."""

import json
import re
from itertools import chain, repeat
from random import Random

import pytest

from game.basics.options import LANGUAGES
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import from_record
from game.records.files import deals_in_file, deals_in_message, export, read_records, record_text
from game.records.lenient_json import MAX_CHARS, TextError, parse
from game.ui.catalogue import Catalogue
from tests.storage.opening import OLD_FILES, open_all
from tests.support import FIRST_TRICK, standard_record

RECORD = standard_record(f"{FIRST_TRICK} 0:swap 0:sing:o", rules=["tute"], note="Peña €")
DEAL = from_record(RECORD)
LINE = json.dumps(RECORD, ensure_ascii=False)
SPREAD = json.dumps(RECORD, ensure_ascii=False, indent=2)

FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n") + "\n\t\n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}
TYPED = {
    "spaces": lambda text: re.sub(r'"([^"]*)"', r' " \1 " ', text).encode(),
    "hard spaces": lambda text: text.replace('": ', '":\xa0').encode(),
    "capitals": lambda text: re.sub(r'(?<!name": )"\w+(:\w+)*"|true|false', _upper, text).encode(),
    "3.0": lambda text: re.sub(r"(?<=: )(\d+)(?=,)", r"\1.0", text).encode(),
}
every_form = pytest.mark.parametrize("form", (FORMS | TYPED).values(), ids=FORMS | TYPED)


def _upper(match):
    return match[0].upper()


def causes(*chunks, live=False):
    found = read_records((each.encode() for each in chunks), live)
    return ["deal" if each == DEAL else each.cause for each in found]


@every_form
@pytest.mark.parametrize("text", [LINE, SPREAD], ids=["line", "spread"])
def test_records_read_the_same_in_every_form_however_they_arrive(form, text):
    data = form(f"{text}\n{text}\n")
    assert list(read_records([data])) == [DEAL, DEAL]
    assert list(read_records(data[at : at + 3] for at in range(0, len(data), 3))) == [DEAL, DEAL]


@every_form
def test_settings_read_the_same_in_every_form(sample, form):
    whole, path = open_all(sample), sample / "settings.json"
    path.write_bytes(form(json.dumps(json.loads(path.read_text()), ensure_ascii=False, indent=1)))
    assert open_all(sample) == whole


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_an_earlier_releases_files_come_in_as_an_editor_left_them(sample, whole, form):
    for name in OLD_FILES:
        (sample / name).write_bytes(form((sample / name).read_text()))
    assert open_all(sample) == whole


@pytest.mark.parametrize("form", TYPED.values(), ids=TYPED)
def test_an_earlier_releases_saves_come_in_as_they_were_typed(sample, whole, form):
    for name in ("guinote-1.json", "draw-1.json"):
        (sample / name).write_bytes(form((sample / name).read_text()))
    assert open_all(sample) == whole


def test_a_result_reads_the_same_with_stray_spaces_and_decimal_points(sample, whole):
    path = sample / "results.jsonl"
    text = re.sub(r'"(level|id)":"(\w+)"', r'" \1 ": " \2 "', path.read_text())
    path.write_text(re.sub(r'("seats":\d|"format": 1)', r"\1.0", text))
    assert open_all(sample) == whole


def test_a_record_copied_from_a_chat_or_wrapped_by_hand():
    assert causes(f"```json\n{LINE}\n```\n") == ["deal"]
    assert causes(LINE.replace(', "moves"', ',\n"moves"')) == ["deal"]
    assert causes(f"\ufeff{LINE}\n\ufeff{LINE}\n\x1a") == ["deal", "deal"]


def test_a_cut_record_does_not_take_its_neighbours_with_it():
    lines = [LINE[:60], "hello", "[]", LINE, SPREAD[:90], LINE, "{", SPREAD]
    bad = "not_json"
    expected = [bad, bad, "not_object", "deal", bad, "deal", bad, "deal"]
    assert causes("\n".join(lines)) == expected


@pytest.mark.parametrize(
    ("text", "cause", "words"),
    [
        (" \n", "empty", "nothing in it"),
        (LINE[:-1], "not_json", "cut short"),
        (LINE[:5], "not_json", "cut short"),
        (SPREAD.replace('"dealer": 3,', '"dealer": 3'), "not_json", "line 4, column 3"),
        (LINE[:-1] + ', "DEALER": 2}', "twice", '"dealer" is given twice'),
        ("[" * 21 + "]" * 21, "too_deep", "20 levels"),
        ('["a\n", ' + "[" * 5000, "too_deep", "20 levels"),
        ("9" * 5000, "too_large", "digits"),
        (" " * MAX_CHARS + "1", "too_large", "1,000,000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_unusable_text_gets_its_cause(text, cause, words):
    with pytest.raises(TextError, match=words) as caught:
        parse(text)
    assert caught.value.cause == cause


def test_the_limits_themselves_are_allowed():
    assert parse("[" * 20 + "]" * 20)
    assert causes(LINE.ljust(MAX_CHARS)) == ["deal"]


def test_an_overlong_line_is_refused_and_the_next_is_still_read():
    long = ["x" * 600_000] * 5
    assert causes(LINE + "\n", *long, "x\n" + LINE) == ["deal", "too_large", "deal"]


@pytest.mark.parametrize("byte", [b"x", b"\0"])
def test_an_endless_line_is_refused_at_once_and_then_given_up(byte):
    source = repeat(byte * 600_000, 1000)
    answers = read_records(source)
    assert next(answers).cause == "too_large"
    assert source.__length_hint__() == 998
    assert list(answers) == []
    assert source.__length_hint__() > 500


@pytest.mark.parametrize("line", [LINE, LINE[:60], "{", "x"], ids=["whole", "cut", "brace", "x"])
def test_a_live_line_is_answered_without_asking_for_the_next(line):
    def never():
        pytest.fail("the reader waited for more")
        yield

    answer = next(read_records(chain([f"{line}\n".encode()], never()), live=True))
    assert (answer == DEAL) == (line == LINE)


@pytest.mark.parametrize("unit", ['"', '"a":', '"\\', " ", '"a":[', '" '])
def test_a_huge_repetitive_file_is_set_aside(sample, unit):
    """A scan that went back over its text would take hours on these."""
    (sample / "settings.json").write_text('{"volume": 5, ' + unit * (2 * MAX_CHARS // len(unit)))
    opened = open_all(sample)
    assert (opened.settings.volume, opened.told) == (70, [("damaged_settings", "too_large")])


@pytest.mark.parametrize("unit", [b"\xff", b"{\n"])
def test_a_huge_log_keeps_its_good_beginning(sample, whole, unit):
    with (sample / "results.jsonl").open("ab") as log:
        log.write(unit * 1_000_000)
    opened = open_all(sample)
    assert (opened.results, opened.told) == (
        whole.results,
        [("old_damaged", "results.jsonl", "old-files")],
    )


def test_fuzzed_records_give_a_deal_or_an_error_that_the_game_can_word():
    catalogues = [Catalogue(language) for language in LANGUAGES]
    rng, seen = Random(0), set()
    tokens = re.findall(r'"[^"]*"|\w+|.|\n', SPREAD)
    junk = ["null", "true", "-1", "2", "1e999", "NaN", "[]", "{}", '"\\ud800"', "[" * 30, '"', ""]
    for _ in range(1200):
        mutant = list(tokens)
        for _ in range(rng.randint(1, 2)):
            place = rng.choice(
                [at for at in rng.sample(range(len(tokens)), 20) if tokens[at] != " "]
            )
            mutant[place] = rng.choice(rng.choice((junk, tokens)))
        data = bytearray("".join(mutant).encode(rng.choice(("utf-8", "utf-16"))))
        if rng.random() < 0.2:
            data[rng.randrange(len(data))] = rng.randrange(256)
        answer, *_ = read_records([bytes(data)])
        if not isinstance(answer, Deal):
            seen.add(answer.cause)
            for catalogue in catalogues:
                assert catalogue(f"record.{answer.cause}", **answer.details)
    assert {"not_json", "too_deep", "missing", "not_card", "card_twice", "not_move"} <= seen


def test_an_exported_record_opens_again_and_replaces_no_other(tmp_path):
    paths = [export(DEAL, tmp_path / "Mis partidas ñ") for _ in range(2)]
    assert paths[0] != paths[1]
    assert deals_in_file(paths[0]) == deals_in_message(record_text(DEAL)) == [DEAL]


@pytest.mark.parametrize(
    ("name", "cause"), [("absent", "unreadable"), (".", "unreadable"), ("film", "too_large")]
)
def test_a_dropped_file_that_is_no_record(tmp_path, name, cause):
    (tmp_path / "film").write_bytes(b"\n" * (MAX_CHARS + 1))
    with pytest.raises(TextError) as caught:
        deals_in_file(tmp_path / name)
    assert caught.value.cause == cause
