"""JSON to rows."""

import json
import re
from itertools import zip_longest

from kems.server.words.answers import Notes, WordFileError
from kems.server.words.grid import Grid, rows_of
from kems.server.words.text import text_grid

# JSON may follow a code fence or comments. A checklist line such as "[ ] sol" must not match.
_JSON = re.compile(
    r"""(?:\s+|```\w*|(?:#+|//) [^\r\n]*)*+(?=[\[{]\s*["'\[{]|\[[^\[\]]*\][\s`]*\Z)"""
)
_FLAT = re.compile(r"\[([^\[\]{}]*)\]")
_MOST_FIELDS = 30


def json_grid(text: str, notes: Notes) -> Grid | None:
    """None if the text does not begin as JSON."""
    if not (start := _JSON.match(text)):
        return None
    body = text[start.end() :].rstrip().removesuffix("```").rstrip()
    try:
        return _grid(json.loads(body, parse_int=str, parse_float=str, strict=False))
    except (json.JSONDecodeError, RecursionError):
        # A list that was typed or copied from code may have single quotes or a trailing comma.
        if flat := _FLAT.fullmatch(body):
            return text_grid(" ".join(flat[1].split()), "commas", notes)
        raise WordFileError("bad_json") from None


def _grid(value: list[object] | dict[str, object]) -> Grid:
    if isinstance(value, dict):
        lists = {name: each for name, each in value.items() if isinstance(each, list)}
        if not lists:
            return Grid(rows_of([name, *_texts(v)] for name, v in value.items()), is_glossary=True)
        if len(lists) == 1:  # {"name": "Jul", "words": [...]}
            return _grid(lists.popitem()[1])
        names = [*lists][:_MOST_FIELDS]
        records = [*zip_longest(*(_texts(lists[name]) for name in names), fillvalue="")]
    elif objects := [each for each in value if isinstance(each, dict)]:
        names = [*dict.fromkeys(name for each in objects for name in each)][:_MOST_FIELDS]
        if any(isinstance(inner, list) for inner in objects[0].values()):
            return Grid(rows_of(map(_texts, value)))
        records = [tuple(" ".join(_texts(each.get(name))) for name in names) for each in objects]
    else:
        return Grid(rows_of(map(_texts, value)))
    return Grid(rows_of([names, *records]), has_field_names=True)


def _texts(value: object) -> list[str]:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return [text for each in inner for text in _texts(each)]
    return [value if isinstance(value, str) else ""]
