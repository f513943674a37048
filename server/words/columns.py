"""Which columns hold the words, and whether the first row is a title."""

import re
from collections import defaultdict
from dataclasses import dataclass

from kems.engine.codenames.spelling import tidy
from kems.server.words.answers import Notes, WordColumn, WordFileError
from kems.server.words.cards import bare
from kems.server.words.choices import Choices
from kems.server.words.grid import Grid, NotAWord, Row
from kems.server.words.limits import MAX_COLUMNS_OFFERED

_SAMPLE_CELLS = 3
_SAMPLE_CHARS = 40
_TITLE_ROWS = 3
# This also matches a score, a price, a date, or a list marker such as "1." or "a)".
_NUMBER = re.compile(r"[-+\u2212(#$€£]?\d[\d .,:/-]*(?:[eE][-+]?\d+)?[%)€]?|[a-z][.)]")
_USUAL_TITLES = {
    *("ord", "ordet", "ordliste", "norsk", "engelsk", "kategori", "nr", "nr.", "#", "id"),
    *("word", "words", "wordlist", "word list", "norwegian", "english", "category", "no."),
}


@dataclass(frozen=True, slots=True)
class Picked:
    cells: list[str]
    columns: tuple[WordColumn, ...]
    title: tuple[str, ...]
    title_skipped: bool
    # True if the first column holds numbers. A number inside a cell is then part of the card.
    is_numbered: bool


def pick(grid: Grid, choices: Choices, notes: Notes) -> Picked:
    rows = [row for sheet in grid.sheets for row in sheet]
    filled = _by_column(rows)
    if not filled:
        raise WordFileError("empty")
    if not choices.columns <= filled.keys():
        raise WordFileError("no_such_column")
    title = rows[0] if len(rows) > 1 else {}
    skips = bool(title) and (
        grid.has_field_names if choices.skip_title is None else choices.skip_title
    )
    cells: list[str] = []
    taken: set[int] = set()
    dropped: set[int] = set()
    for sheet in grid.sheets:
        numbers = _number_columns(sheet)
        dropped |= numbers - choices.columns
        for row in sheet[1:] if skips and sheet[:1] == [title] else sheet:
            kept = row.keys() & choices.columns if choices.columns else row.keys() - numbers
            taken |= kept
            # A word that is alone on its row is kept, even if it is in a column of numbers.
            if not choices.columns and len(row) == 1 and not _is_number(*row.values()):
                kept = set(row)
            cells += (row[number] for number in sorted(kept))

    # A single row is a list and not a table, even if it has a one-cell title above it.
    is_table = len(filled) > 1 and (len(rows) > 2 or (bool(title) and len(title) > 1))
    offered = sorted(filled) if is_table else []
    if not choices.columns:
        words = len(taken.intersection(offered))
        notes["several_columns"] = words if words > 1 else 0
        notes["number_columns"] = len(dropped)
    if title and choices.skip_title is None and not skips:
        notes["likely_title"] = int(grid.has_ruled_title or _is_likely_title(rows, dropped))
    chosen = choices.columns or taken
    columns = tuple(
        WordColumn(number, _shown(filled[number][:_SAMPLE_CELLS]), number in chosen)
        for number in offered[:MAX_COLUMNS_OFFERED]
    )
    shown_title = _shown([*title.values()][:MAX_COLUMNS_OFFERED])
    return Picked(cells, columns, shown_title, skips, min(filled) in dropped)


def _by_column(rows: list[Row]) -> dict[int, list[str]]:
    """The cells of each column, leaving out columns that hold only bullets."""
    columns = defaultdict(list)
    for row in rows:
        for number, cell in row.items():
            columns[number].append(cell)
    return {number: cells for number, cells in columns.items() if any(map(bare, cells))}


def _is_number(cell: str) -> bool:
    return isinstance(cell, NotAWord) or bool(_NUMBER.fullmatch(bare(cell)))


def _number_columns(rows: list[Row]) -> set[int]:
    """The columns that are mostly numbers. Empty if all of them are, as in a list of years."""
    columns = _by_column(rows)
    found = set()
    for number, cells in columns.items():
        are_numbers = [_is_number(cell) for cell in cells]
        if any(are_numbers[: _TITLE_ROWS + 1]):
            titles = are_numbers.index(True)
            if sum(are_numbers) >= max(2, titles, 0.75 * (len(cells) - titles)):
                found.add(number)
    return found if len(found) < len(columns) else set()


def _is_likely_title(rows: list[Row], number_columns: set[int]) -> bool:
    first, second = rows[:2]
    return len(first) == 1 < len(second) or any(
        (name := bare(cell).lower()) in _USUAL_TITLES
        or name.endswith(":")
        or (number in number_columns and not _is_number(cell))
        for number, cell in first.items()
    )


def _shown(cells: list[str]) -> tuple[str, ...]:
    return tuple((bare(cell) or tidy(cell))[:_SAMPLE_CHARS] for cell in cells)
