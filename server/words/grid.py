"""The rows and columns that every kind of file is read into."""

from collections.abc import Iterable
from dataclasses import dataclass

from kems.engine.wordgames.deck import MAX_OWN_WORDS
from kems.server.words.answers import Split, WordFileError

MAX_CELLS = 5 * MAX_OWN_WORDS

Row = dict[int, str]
"""A row's filled cells, by column number from 1."""


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[Row]
    split: Split | None = None
    """How the text was split, if another way is possible."""
    is_glossary: bool = False
    """True if the file shows that its columns hold different things."""
    has_field_names: bool = False


def rows_of(records: Iterable[Iterable[str]], first_column: int = 1) -> list[Row]:
    """One empty row stands for each run of blank ones, since a gap may set a title apart."""
    rows: list[Row] = []
    cells = 0
    for record in records:
        row = {number: cell for number, cell in enumerate(record, first_column) if cell.strip()}
        if (cells := cells + len(row)) > MAX_CELLS:
            raise WordFileError("too_many_words")
        if row or (rows and rows[-1]):
            rows.append(row)
    return rows if not rows or rows[-1] else rows[:-1]
