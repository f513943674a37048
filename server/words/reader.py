"""Reads a word file in steps: from bytes to rows, to the chosen cells, to cards."""

import codecs
import re
from typing import get_args

from kems.server.words.answers import NoteCode, Notes, WordFileError, WordList, WordNote
from kems.server.words.cards import cards_of
from kems.server.words.choices import Choices
from kems.server.words.columns import pick
from kems.server.words.encodings import CODECS, decode
from kems.server.words.gaps import with_gaps_parted
from kems.server.words.grid import Grid
from kems.server.words.jsonlist import json_grid
from kems.server.words.limits import MAX_ENTRIES, MAX_FILE_BYTES
from kems.server.words.sheets import sheet_grid
from kems.server.words.text import text_grid

_ZIP = b"PK\x03\x04"
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<[?!a-zA-Z])")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def read_words(data: bytes, choices: Choices | None = None) -> WordList:
    """The kind of file is detected from its content, not from its name."""
    choices = choices or Choices()
    if choices.encoding not in (None, *CODECS):
        raise WordFileError("bad_encoding")
    if len(data) > MAX_FILE_BYTES:
        raise WordFileError("too_big")
    notes = Notes()
    grid, encoding = (
        (sheet_grid(data, notes), None) if data.startswith(_ZIP) else _text(data, choices, notes)
    )
    grid = with_gaps_parted(grid, choices.split, notes)
    if sum(len(row) for rows in grid.sheets for row in rows) > MAX_ENTRIES:
        raise WordFileError("too_many_words")
    picked = pick(grid, choices, notes)
    words = cards_of(picked.cells, picked.is_numbered, notes)
    return WordList(
        words,
        tuple(WordNote(code, notes[code]) for code in get_args(NoteCode) if notes[code]),
        picked.columns,
        picked.title,
        picked.title_skipped,
        encoding,
        tuple(CODECS) if encoding else (),
        grid.split,
    )


def _text(data: bytes, choices: Choices, notes: Notes) -> tuple[Grid, str]:
    text, encoding = decode(data, choices.encoding)
    text = text.removeprefix("\ufeff")
    if _DOCUMENT.match(text):
        raise WordFileError("wrong_kind")
    if _CONTROL.search(text):
        if choices.encoding:
            raise WordFileError("wrong_encoding")
        is_cut_short = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        raise WordFileError("damaged" if is_cut_short else "wrong_kind")
    if not choices.encoding and encoding != "utf-8":
        notes["guessed_encoding"] = sum(not line.isascii() for line in text.splitlines())
    return json_grid(text, choices.split, notes) or text_grid(text, choices.split, notes), encoding
