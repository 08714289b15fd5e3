"""Finds deal records in a list of one a line, or among the words of a message."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from game.records.lenient_json import MAX_CHARS, tidy

# A reply's quoting, a code fence, or a break in a wrapped number.
_MARKUP = re.compile(r"(?m)^(?: *+>)++ ?|```\w*|(?<=\d)\n(?=\d++[,\]])")
_LINE = re.compile(r"(?<![^\S\n])[^\S\n]*+\S.*+")
_OPENING = re.compile(r'\{\s*+(?:"[^"]*+"?\s*+(?::|$)|$)')
_FIELD = re.compile(r'(?i)"\s*+(?:format|deck|moves)\s*+"')
# Words before a record, a sentence, a comment or an array.
_PROSE = re.compile(r'\s*+[^{"]+\{\s*"|[^"]*?(?:[A-Z]|[^\W\d][,.:!?](?!\S))|//|#|\[$')
# The rest of a broken record, which gets one error in all. Python before 3.11.5, as in Debian 12,
# loses its place if this group is repeated with *+.
_REMAINS = re.compile(r'(?>(?:\s*\n(?!\{|.*\{\s*+"format")(?: ++\S|[\t\],}"]|.*"[,:\]]).*+)*)')
_decode = json.JSONDecoder(strict=False, parse_int=str).raw_decode


def record_texts(texts: Iterable[str], live: bool = False, message: bool = False) -> Iterator[str]:
    """In a list every line is answered. In a message, other words are passed over."""
    text, words, answered, broken = "", "", False, False
    for lines, rest in _whole_lines(texts):
        text = _MARKUP.sub("", f"{text}\n{tidy(lines)}")
        waiting = live and rest == ""
        alone = waiting and "\n" not in text.strip()
        at = _past_remains(text, 0) if broken else 0
        while line := _LINE.search(text, at):
            if not (message or (answered and text.find("\n{", at) > 0)):
                message = bool(_PROSE.match(line[0]))
            meant = (alone or not message) and not 0 < at == line.start()
            found, at, broken = line[0], line.end(), False
            if opening := _OPENING.search(text, *line.span()):
                at = _past_remains(text, at)
                found = text[opening.start() : at]
                broken = "\n" in found or not waiting
                if len(line[0]) <= MAX_CHARS:
                    with suppress(ValueError, RecursionError):
                        at = _decode(text, opening.start())[1]
                        found, broken = text[opening.start() : at].replace("\n", ""), False
            may_go_on = broken and rest is not None and len(found) <= MAX_CHARS
            if may_go_on and not (_LINE.search(text, at) if waiting else text.find("\n{", at) > 0):
                at, broken = line.start(), False
                break
            if meant or (opening and _FIELD.search(found)) or len(found) > MAX_CHARS:
                answered = True
                yield found
            words = words or found
        text = text[at:].rstrip("\n")
    if not answered:
        yield words


def _past_remains(text: str, start: int) -> int:
    return next(_REMAINS.finditer(text, start)).end()


def _whole_lines(texts: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    """Each text's lines, cut if overlong, and the line begun after them: None at the end."""
    rest, skipped = "", 0
    for text in texts:
        lines, ended, rest = re.sub(r"\r\n?", "\n", rest + text).rpartition("\n")
        if ended:
            yield (lines.partition("\n")[2] if skipped else lines), rest
            skipped = 0
        if skipped or len(rest) > MAX_CHARS:
            if not skipped:
                yield rest.replace("\0", "?"), ""
            rest, skipped = "", skipped + len(rest)
            if skipped > 200 * MAX_CHARS:
                break
    yield rest, None
