"""JSON to rows."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest

from kems.server.words.answers import Notes, Split, WordFileError
from kems.server.words.grid import Grid, rows_of
from kems.server.words.limits import MAX_SHEET_CELLS
from kems.server.words.text import text_grid

# JSON may follow a code fence or comments. A checklist line such as "[ ] sol" must not match.
_JSON = re.compile(
    r"""(?:\s+|```\w*|(?:#+|//) [^\r\n]*)*+(?=[\[{]\s*["'\[{]|\[[^\[\]]*\][\s`]*\Z)"""
)
_FLAT = re.compile(r"\[([^\[\]{}]*)\]")


def json_grid(text: str, split: Split | None, notes: Notes) -> Grid | None:
    """None if the text does not begin as JSON."""
    if not (start := _JSON.match(text)):
        return None
    body = text[start.end() :].rstrip().removesuffix("```").rstrip()
    try:
        return _grid(json.loads(body, parse_int=str, parse_float=str, strict=False), notes)
    except (json.JSONDecodeError, RecursionError):
        # A list that was typed or copied from code may have single quotes or a trailing comma.
        if flat := _FLAT.fullmatch(body):
            return text_grid(flat[1], split or "commas", notes)
        raise WordFileError("bad_json") from None


def _grid(value: object, notes: Notes) -> Grid:
    if isinstance(value, dict):
        lists = {name: each for name, each in value.items() if isinstance(each, list)}
        if len(lists) == 1:  # {"name": "Jul", "words": [...]}
            return _grid(lists.popitem()[1], notes)
        if lists:
            return _named_columns({name: [*_texts(each)] for name, each in lists.items()}, notes)
        return Grid([rows_of(([name, *_texts(each)] for name, each in value.items()), notes)])
    assert isinstance(value, list)
    if value and all(isinstance(each, dict) for each in value):
        if any(isinstance(inner, dict | list) for each in value for inner in each.values()):
            return Grid([rows_of(map(_texts, value), notes)])
        names = [*dict.fromkeys(name for each in value for name in each)]
        if len(value) * len(names) > MAX_SHEET_CELLS:
            raise WordFileError("too_big")
        columns = {name: [*_texts([each.get(name) for each in value])] for name in names}
        return _named_columns(columns, notes)
    return Grid([rows_of(map(_texts, value), notes)])


def _named_columns(columns: dict[str, list[str]], notes: Notes) -> Grid:
    if len(columns) * max(map(len, columns.values()), default=0) > MAX_SHEET_CELLS:
        raise WordFileError("too_big")
    rows = rows_of(zip_longest(*columns.values(), fillvalue=""), notes)
    return Grid([[dict(enumerate(columns, 1)), *rows] if rows else []], has_field_names=True)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    else:
        yield value if isinstance(value, str) else ""
