"""What reading a word list gives: the list with its notes, or an error."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from kems.engine.game import Language

ErrorCode = Literal[
    "empty",
    "too_big",
    "too_many_words",
    "wrong_kind",
    "damaged",
    "links",
    "no_separators",
    "bad_json",
    "wrong_encoding",
    "no_such_sheet",
    "no_such_column",
    "bad_columns",
    "bad_title",
    "bad_asides",
    "bad_encoding",
    "bad_split",
]
NoteCode = Literal[
    "other_sheets",
    "title",
    "other_columns",
    "number_columns",
    "asides",
    "comments",
    "numbering",
    "duplicates",
    "too_long",
    "links",
    "not_words",
    "likely_title",
    "commas_kept",
    "spaces",
    "guessed_encoding",
]
Split = Literal["lines", "columns", "commas", "spaces"]
Notes = Counter[NoteCode]


class WordFileError(ValueError):
    def __init__(self, code: ErrorCode) -> None:
        super().__init__(code)
        self.code: ErrorCode = code


@dataclass(frozen=True, slots=True)
class WordNote:
    code: NoteCode
    count: int


@dataclass(frozen=True, slots=True)
class WordColumn:
    """A column or a sheet that the host can take or leave."""

    number: int
    sample: tuple[str, ...]
    chosen: bool


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    notes: tuple[WordNote, ...]
    language: Language
    sheets: tuple[WordColumn, ...]
    columns: tuple[WordColumn, ...]
    title: tuple[str, ...]
    """The rows that were taken for titles, or else the first row."""
    title_skipped: bool
    encoding: str | None
    encodings: tuple[str, ...]
    split: Split | None
