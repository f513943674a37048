"""Reads a word file in steps: from bytes to rows, to the chosen cells, to cards."""

import re
from typing import get_args

import msgspec

from kems.engine.game import Refusal
from kems.engine.wordgames.lexicon import guess_language
from kems.server.words.answers import NoteCode, Notes, WordColumn, WordFileError, WordList, WordNote
from kems.server.words.cards import cards_of
from kems.server.words.choices import CODECS, Choices
from kems.server.words.columns import MOST_OFFERED, pick, sample
from kems.server.words.grid import Grid, Row
from kems.server.words.jsonlist import json_grid
from kems.server.words.sheets import sheet_rows
from kems.server.words.text import text_grid

MAX_FILE_BYTES = 1_000_000
_ZIP = b"PK\x03\x04"
_NAMES = {codec: name for name, codec in CODECS.items()} | {"ascii": "utf-8"}
_GUESSED = [*_NAMES, "utf-8", "utf-16-le", "utf-16-be", "utf-32"]
_NOT_PLAIN_TEXT = re.compile(
    r"\A\s*(?:%PDF|\{\\rtf|<(?:[?!]|html|table|svg))|[\x00-\x08\x0e-\x19\x1b]", re.IGNORECASE
)


def words_as_json(data: bytes, query: dict[str, str]) -> bytes | Refusal:
    """The answer to an upload. It is pure, so that it can be made in another process."""
    try:
        return msgspec.json.encode(read_words(data, Choices.parse(query)))
    except WordFileError as error:
        return Refusal(error.code)


def read_words(data: bytes, choices: Choices | None = None) -> WordList:
    """The kind of file is detected from its content, not from its name."""
    choices, notes, encoding = choices or Choices(), Notes(), None
    if len(data) > MAX_FILE_BYTES:
        raise WordFileError("too_big")
    if data.startswith(_ZIP):
        grids = [_sheet_grid(rows, choices, notes) for rows in sheet_rows(data)]
    else:
        text, encoding = _decode(data, choices.encoding)
        if _NOT_PLAIN_TEXT.search(text):
            raise WordFileError("wrong_encoding" if choices.encoding else "wrong_kind")
        if not (choices.encoding or encoding.startswith("utf")):
            notes["guessed_encoding"] = sum(not line.isascii() for line in text.splitlines())
        grids = [json_grid(text, notes) or text_grid(text, choices.split, notes)]
    sheets = {number: grid for number, grid in enumerate(grids, 1) if grid.rows}
    chosen = _chosen_sheets(sheets, choices)
    notes["other_sheets"] = 0 if choices.sheets else len(sheets) - 1
    first, *others = (pick(sheets[number], choices, notes) for number in chosen)
    cells = [cell for picked in (first, *others) for cell in picked.cells]
    words = cards_of(cells, choices.keeps_asides, notes)
    if not (choices.split or first.columns):
        notes["commas_kept"] = sum("," in word for word in words)
        spaced = sum(word.count(" ") > 1 for word in words)
        notes["spaces"] = spaced if spaced > len(words) / 2 else 0
    offered = [
        WordColumn(n, sample([cell for row in grid.rows for cell in row.values()]), n in chosen)
        for n, grid in sheets.items()
    ]
    return WordList(
        words=words,
        notes=tuple(WordNote(code, notes[code]) for code in get_args(NoteCode) if notes[code]),
        language=guess_language(words),
        sheets=tuple(offered[:MOST_OFFERED]) if len(offered) > 1 else (),
        columns=first.columns,
        title=first.title,
        title_skipped=first.title_skipped,
        encoding=encoding,
        encodings=tuple(CODECS) if encoding else (),
        split=choices.split
        or sheets[chosen[0]].split
        or ("lines" if notes["commas_kept"] else None),
    )


def _decode(data: bytes, name: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from chardet import detect  # Slow to import, and seldom needed.

    guess = detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=_GUESSED, compat_names=False)
    codec = CODECS[name] if name else guess["encoding"] or "utf-8"
    return data.decode(codec, "replace"), _NAMES.get(codec, codec)


def _sheet_grid(rows: list[Row], choices: Choices, notes: Notes) -> Grid:
    """A sheet with one column may hold pasted lines, such as "sol;sun", so it is read as text."""
    if len({number for row in rows for number in row}) > 1:
        return Grid(rows)
    lines = (" ".join(" ".join(row.values()).split()) for row in rows)
    return text_grid("\n".join(lines), choices.split, notes)


def _chosen_sheets(sheets: dict[int, Grid], choices: Choices) -> list[int]:
    """By default the first sheet, unless it is short beside the longest, as a cover page is."""
    if not sheets:
        raise WordFileError("empty")
    if not choices.sheets <= sheets.keys():
        raise WordFileError("no_such_sheet")
    longest = max(len(grid.rows) for grid in sheets.values())
    long_enough = [number for number, grid in sheets.items() if len(grid.rows) > longest / 2]
    return sorted(choices.sheets) or long_enough[:1]
