"""The rows and columns that every kind of file is read into."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kems.server.words.answers import Notes, Split, WordFileError
from kems.server.words.limits import MAX_ENTRIES

Row = dict[int, str]  # A row's filled cells, keyed by column number from 1.

# A space must follow the mark, so that "#4 Privet Drive" is not taken for a comment or heading.
COMMENT = re.compile(r"\s*(?:#+|//)(?: |$)")


class NotAWord(str):
    """A spreadsheet's date or time, which fills a cell but makes no card."""


@dataclass(frozen=True, slots=True)
class Grid:
    sheets: list[list[Row]]
    split: Split | None = None
    has_field_names: bool = False  # the first row is certainly a title
    # True for a Markdown table. Its first row must be a header, so that row may hold real words.
    has_ruled_title: bool = False


def rows_of(records: Iterable[Iterable[str]], notes: Notes, first_column: int = 1) -> list[Row]:
    """Turn records into rows, leaving out blank cells, blank rows and comments."""
    rows, entries = [], 0
    for record in records:
        row = {number: cell for number, cell in enumerate(record, first_column) if cell.strip()}
        entries += len(row)
        if entries > MAX_ENTRIES:
            raise WordFileError("too_many_words")
        # A "#" with other cells beside it is the title of a column of numbers.
        if (first := row.get(1, "")) != "#" and COMMENT.match(first):
            notes["comments"] += 1
        elif row:
            rows.append(row)
    return rows
