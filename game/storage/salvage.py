"""Reads what can still be read of a JSON object that was cut short or mistyped."""

import json
import re
from contextlib import suppress
from typing import Any

from game.records.lenient_json import MAX_DEPTH, tidy

_KEY = re.compile(r'"\s*([\w-]{1,40})\s*"\s*:\s*')
_SEPARATOR = re.compile(r"\s*([,\]}])\s*")
_ITEM = re.compile(r"\s*[\[,]\s*")
# A number at the very end may have lost digits, and a string may have lost its closing quote.
_WHOLE_VALUE = re.compile(r'"(?:[^"\\\n]|\\.)*+"(?![^,\]}\s])|[\w.+-]++(?=[,\]}\s])')
_LOST = object()
_MAX_CHARS = 100_000  # More than the largest save, and little enough to search quickly.


def salvage(text: str) -> dict[str, Any]:
    """Every field that is whole, and the good beginning of any list that is not."""
    return _object(tidy(text[:_MAX_CHARS]), 0, depth=0)[0]


def _object(text: str, at: int, depth: int) -> tuple[dict[str, Any], int]:
    fields: dict[str, Any] = {}
    while key := _KEY.search(text, at):
        value, at = _value(text, key.end(), depth + 1)
        if value is not _LOST:
            fields.setdefault(key[1].lower(), value)
        after = _SEPARATOR.match(text, at)
        if depth and after and after[1] == "}":
            return fields, after.end()
    return fields, len(text)


def _list(text: str, at: int, depth: int) -> tuple[list[Any], int]:
    items: list[Any] = []
    while after := _ITEM.match(text, at):
        value, at = _value(text, after.end(), depth + 1)
        if value is _LOST:
            break
        items.append(value)
    return items, at


def _value(text: str, at: int, depth: int) -> tuple[Any, int]:
    if depth > MAX_DEPTH:
        return _LOST, len(text)
    if text.startswith("{", at):
        return _object(text, at, depth)
    if text.startswith("[", at):
        items, at = _list(text, at, depth)
        after = _SEPARATOR.match(text, at)
        return items, after.end() if after and after[1] == "]" else at
    if whole := _WHOLE_VALUE.match(text, at):
        with suppress(ValueError):
            return json.loads(whole[0], strict=False), whole.end()
    return _LOST, at
