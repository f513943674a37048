"""What reading a word list gives: the list with its notes, or an error."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from kems.engine.codenames.spelling import MAX_WORD_CHARS
from kems.engine.wordgames.deck import MAX_OWN_WORDS

ErrorCode = Literal[
    "empty",
    "too_big",
    "too_many_words",
    "wrong_kind",
    "damaged",
    "no_separators",
    "bad_json",
    "wrong_encoding",
    "no_such_column",
    "bad_columns",
    "bad_title",
    "bad_encoding",
    "bad_split",
]
NoteCode = Literal[
    "duplicates",
    "too_long",
    "not_words",
    "numbering",
    "guessed_encoding",
    "several_sheets",
    "several_columns",
    "number_columns",
    "likely_title",
    "comments",
    "commas_kept",
    "spaces",
]
Split = Literal["lines", "commas", "spaces"]
Notes = Counter[NoteCode]

_ERRORS: dict[ErrorCode, str] = {
    "empty": "There are no words in it.",
    "too_big": "It is too big: the limit is 1 MB, and for a spreadsheet 4 MB once unpacked "
    "and 2 million cells up to the farthest one in use.",
    "too_many_words": f"It has more than {MAX_OWN_WORDS:,} words.",
    "wrong_kind": "It is another kind of file. Save the words as .txt, .csv, .xlsx or .ods.",
    "damaged": "It is damaged or cut short. Save it again as .txt, .csv, .xlsx or .ods.",
    "no_separators": f"Every entry is longer than {MAX_WORD_CHARS} characters. "
    "Put line breaks, commas, semicolons or tabs between the words.",
    "bad_json": "It begins as JSON, but is not valid JSON.",
    "wrong_encoding": "It is not text in the encoding that was named.",
    "no_such_column": "A chosen column has nothing in it.",
    "bad_columns": "Columns are numbers from 1 with commas between, such as 1,3.",
    "bad_title": "The title row is either skipped or kept.",
    "bad_encoding": "That is not one of the encodings that can be read.",
    "bad_split": "A list is split at lines, commas or spaces.",
}


class WordFileError(ValueError):
    def __init__(self, code: ErrorCode) -> None:
        super().__init__(_ERRORS[code])
        self.code: ErrorCode = code


@dataclass(frozen=True, slots=True)
class WordNote:
    code: NoteCode
    count: int


@dataclass(frozen=True, slots=True)
class WordColumn:
    number: int
    sample: tuple[str, ...]
    chosen: bool


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    notes: tuple[WordNote, ...]
    columns: tuple[WordColumn, ...] = ()
    title: tuple[str, ...] = ()
    title_skipped: bool = False
    encoding: str | None = None
    encodings: tuple[str, ...] = ()
    split: Split | None = None
