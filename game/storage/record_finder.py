"""Finds deal records in a list of one a line, or among the words of a message."""

import json
import re
from collections.abc import Iterable, Iterator

from game.storage.lenient_json import MAX_CHARS, tidy

_ENDLESS_LINE = 200 * MAX_CHARS
# A reply's quoting, a chat's code fences, and the break in a number that was wrapped in two.
_MARKUP = re.compile(r"^(?: *+>)++ ?|```\w*|(?<=\d)\n(?=\d++[,\]])", re.MULTILINE)
_LINE = re.compile(r"(?<![^\S\n])[^\S\n]*+\S.*+")
_OPENING = re.compile(r'\{\s*+(?:"[^"]*+"?\s*+(?::|$)|$)')
_NEXT_RECORD = re.compile(r"\n\{")
_FIELD = re.compile(r'"\s*+(?:format|deck|moves)\s*+"', re.IGNORECASE)
# Not one record a line: a sentence, a comment, or the bracket that opens an array of records.
_PROSE = re.compile(r'[^"]*?(?:[A-Z]|[^\W\d][,.:!?](?!\S))|//|#|\[$')
# The lines that look like the rest of a broken record, which gets one error for them all.
_REMAINS = re.compile(r'(?:\s*\n(?!\{|.*\{\s*+"format")(?: ++\S|[\t\],}"]|.*"[,:\]]).*+)*+')
_decode = json.JSONDecoder(strict=False, parse_int=str).raw_decode


def record_texts(texts: Iterable[str], live: bool = False, message: bool = False) -> Iterator[str]:
    """In a list every line is meant as a record. In a message, other words are passed over."""
    text, words, answered, broken = "", "", False, False
    for lines, rest in _whole_lines(texts):
        text = _MARKUP.sub("", f"{text}\n{tidy(lines)}")
        writer_waits = live and rest == ""
        alone = writer_waits and "\n" not in text.strip()
        at = _end_of_remains(text, 0) if broken else 0
        while line := _LINE.search(text, at):
            opening = _OPENING.search(text, *line.span())
            before = text[line.start() : opening.start() if opening else line.end()]
            start = line.start() + len(before) if opening and before.strip() else line.start()
            if not (message or (answered and _NEXT_RECORD.search(text, start))):
                message = bool(before.strip() if opening else _PROSE.match(before))
            meant = (alone or not message) and not 0 < at == line.start()
            if opening and len(line[0]) <= MAX_CHARS and (at := _end_of_object(text, opening)):
                found, broken = text[start:at].replace("\n", ""), False
            else:
                at = _end_of_remains(text, line.end()) if opening else line.end()
                found = text[start:at]
                broken = bool(opening) and ("\n" in found or not writer_waits)
                follows = (_LINE if writer_waits else _NEXT_RECORD).search(text, at)
                if broken and rest is not None and len(found) <= MAX_CHARS and not follows:
                    at, broken = start, False
                    break
            if meant or (opening and _FIELD.search(found)) or len(found) > MAX_CHARS:
                answered = True
                yield found
            words = words or found
        text = text[at:].rstrip("\n")
    if not answered:
        yield words


def _end_of_object(text: str, opening: re.Match[str]) -> int:
    """Zero if it has none."""
    try:
        return _decode(text, opening.start())[1]
    except (ValueError, RecursionError):
        return 0


def _end_of_remains(text: str, start: int) -> int:
    return remains.end() if (remains := _REMAINS.match(text, start)) else start


def _whole_lines(texts: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    """The lines that each text completes, and the line begun after them: None at the very end.

    Of an overlong line, only enough to refuse it.
    """
    rest, skipped = "", 0
    for text in texts:
        lines, ended, rest = re.sub(r"\r\n?", "\n", rest + text).rpartition("\n")
        if ended:
            yield (lines.partition("\n")[2] if skipped else lines), rest
            skipped = 0
        if skipped or len(rest) > MAX_CHARS:
            if not skipped:
                yield rest, ""
            rest, skipped = "", skipped + len(rest)
            if skipped > _ENDLESS_LINE:
                break
    yield rest, None
