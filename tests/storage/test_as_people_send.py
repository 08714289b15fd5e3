"""Records that have travelled by chat, email and word processor."""

import json
import textwrap
from pathlib import Path

import pytest

from game.logic.guinote.record import from_record
from game.records.files import deals_in_file, deals_in_message, read_records
from game.records.lenient_json import TextError
from tests.storage.opening import PARTIDA_FILE
from tests.support import FIRST_TRICK, SAMPLES, standard_record

RECORD = standard_record(f"{FIRST_TRICK} 0:swap", rules=["one-cante"], carried=[52, 78])
DEAL, LINE = from_record(RECORD), json.dumps(RECORD)


def quoted_with(opening, closing):
    parts = LINE.split('"')
    return "".join(f"{opening}{p}{closing}" if n % 2 else p for n, p in enumerate(parts))


def answers(*writes, live=True):
    found = read_records((each.encode() for each in writes), live)
    return ["deal" if each == DEAL else each.cause for each in found]


def every_way(text, path, encoding="utf-8"):
    """What a paste, a dropped file, a command's file and a pipe agree that the text holds."""
    data = text.encode(encoding)
    path.write_bytes(data)
    pasted = deals_in_message(text)
    assert deals_in_file(path) == pasted
    assert list(read_records([data])) == list(read_records([data], live=True)) == pasted
    return pasted


@pytest.mark.parametrize(
    "case", sorted((Path(__file__).parent / "messages").iterdir()), ids=lambda p: p.stem
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_messages_that_were_once_refused(case, encoding, tmp_path):
    (deal,) = every_way(case.read_text("utf-8"), tmp_path / "deal.txt", encoding)
    assert (deal.board.points, deal.board.winner) == ((108, 98), 0)


MESSAGES = {
    "letter": f"Hola, Ana:\n\nmira esta mano\ny dime algo\n\n{LINE}\n\n-- \nSaludos {{Pau}}\n",
    "signed": f"{LINE}\nEnviado desde mi móvil",
    "reply": "El lunes, Pau escribió:\n" + textwrap.indent(textwrap.fill(LINE), "> > "),
    "chat": f'[3/1/26 10:00] Ana: un 5" {{"jaja"}} :-{{\n[3/1/26 10:01] Pau: {LINE} 😂\nvaya',
    "Word": quoted_with("“", "”").replace(" ", "\xa0"),
    "Spanish Word": f"«Mira»: {quoted_with('«', '»')}.",
    "German Word": quoted_with("„", "“"),
    "marks": LINE.replace("1o", "1\u200bo").replace("one-", "\u202aone-\xad"),
    "quotation in a note": LINE[:-1] + ', "note": "dijo “basta”, {y} se fue"}',
    "iPhone": "\u200e[3/1/26] Pau: \u200eimagen omitida\n" * 50 + quoted_with("“", "”"),
    "in an array": f"[{LINE}]",
    "in a spread array": json.dumps([RECORD], indent=2),
    "under a comment": f"// la de ayer\n{LINE}",
}


@pytest.mark.parametrize("text", MESSAGES.values(), ids=MESSAGES)
def test_a_record_is_found_among_words(text, tmp_path):
    assert every_way(text, tmp_path / "deal.txt") == [DEAL]


def test_word_saves_its_quotes_in_windows_1252(tmp_path):
    assert every_way(MESSAGES["Word"], tmp_path / "deal.txt", "cp1252") == [DEAL]


def test_every_record_of_a_conversation_is_found(tmp_path):
    text = f"Ana: la ida {LINE} y las vueltas {LINE}\nPau: ya veo\n" * 2
    assert every_way(text, tmp_path / "chat.txt") == [DEAL] * 4


def test_a_record_is_read_at_every_width_whether_wrapped_at_words_or_anywhere():
    for width in range(8, len(LINE)):
        folded = "\n".join(LINE[at : at + width] for at in range(0, len(LINE), width))
        for text in (textwrap.fill(LINE, width), folded):
            assert deals_in_message(text) == [DEAL], text


def test_the_games_own_file_of_a_partida_gives_both_its_deals(tmp_path):
    deals = every_way((SAMPLES / PARTIDA_FILE).read_text(), tmp_path / "partida.json")
    assert [deal.board.points for deal in deals] == [(52, 98), (108, 98)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Mira:\n{LINE[:90]}\nSaludos", "not_json"),
        (f"Ana: {LINE}\nPau: {LINE[:90]}… Leer más", "not_json"),
        ("Hola, Ana.\nSe me olvidó la mano.", "not_json"),
        (" \n", "empty"),
    ],
)
def test_a_message_with_a_cut_record_or_with_none_gets_one_cause(text, cause):
    with pytest.raises(TextError) as caught:
        deals_in_message(text)
    assert caught.value.cause == cause
    assert [answer for answer in answers(text) if answer != "deal"] == [cause]


def test_in_a_list_every_line_is_answered_whatever_it_says():
    lines = ["nonsense", LINE, "Not a record.", "", "{}", LINE, "42"]
    expected = ["not_json", "deal", "not_json", "missing", "deal", "not_object"]
    assert answers("\n".join(lines) + "\n") == expected


def test_a_line_that_comes_alone_through_a_pipe_is_answered_whatever_it_says():
    lines = ["^", "Hello there.", LINE[:60], '"1o",', f"mira {LINE} :-}}", "Bye!"]
    expected = ["not_json"] * 4 + ["deal", "not_json"]
    assert answers(*(f"{line}\n" for line in lines)) == expected


@pytest.mark.parametrize(
    "filling",
    [["1:1o " * 20] * 15_000, [{"a": "x" * 200}] * 9000, "x" * 3_000_000],
    ids=["moves", "objects", "line"],
)
@pytest.mark.parametrize("live", [False, True])
def test_an_overlong_record_spread_over_lines_gets_one_error(filling, live):
    text = json.dumps({"note": filling} | RECORD, indent=2) + f"\n{LINE}\n"
    writes = (text[at : at + 400_000] for at in range(0, len(text), 400_000))
    assert answers(*writes, live=live) == ["too_large", "deal"]
