"""Finds columns that the first reading missed.

They may be separated by wide gaps, be a word with a count beside it, or be a row in one cell.
"""

import re
from dataclasses import replace

from kems.server.words.answers import Notes, Split
from kems.server.words.cards import bare, unquoted
from kems.server.words.grid import Grid, NotAWord, Row, rows_of
from kems.server.words.text import parted

_GAP = re.compile(r"(?<=[^\s,;.)])  +(?=\w)|;(?=\w)|,(?=[^\W\d])")
_COUNT = re.compile(r"[(]?\d[\d.,]*%?[)]?")
_LEADING_COUNT = re.compile(r" *(\d{1,12}) +\S")
_LIST_NUMBER = re.compile(r"^\d+[.)]? ")


def with_gaps_parted(grid: Grid, split: Split | None, notes: Notes) -> Grid:
    sheets, taken = [], grid.split
    for rows in grid.sheets:
        if split != "lines":
            rows = _at_wide_gaps(rows, notes)
        if counted := _beside_counts(rows):
            taken = "lines" if split == "lines" else "spaces"
            rows = rows if split == "lines" else counted
        elif split == "spaces":
            taken, rows = "spaces", rows_of(map(_at_spaces, rows), notes)
        elif spaced := _spaced_lines(rows):
            taken = taken or "lines"
            notes["spaces"] += spaced if split is None else 0
        sheets.append(rows)
    return replace(grid, sheets=sheets, split=taken)


def _lone_cells(rows: list[Row]) -> list[str]:
    """Every row's only cell, or nothing if some row has several."""
    cells = [cell for row in rows for cell in row.values()]
    return cells if len(cells) == len(rows) else []


def _at_wide_gaps(rows: list[Row], notes: Notes) -> list[Row]:
    """Split one-cell rows at gaps. A row with just one gap is a phrase, unless most have gaps."""
    parts = [_GAP.split(unquoted(*row.values())) if len(row) == 1 else [] for row in rows]
    is_table = sum(len(each) > 1 for each in parts) > max(2, len(rows) / 2)
    parted_rows = []
    for row, cells in zip(rows, parts, strict=True):
        is_parted = len(cells) > (1 if is_table else 2)
        parted_rows += rows_of([cells], notes, min(row)) if is_parted else [row]
    return parted_rows


def _beside_counts(rows: list[Row]) -> list[Row] | None:
    """Split a frequency list, such as "hav 5020" or "5020 hav", into two columns. Else None."""
    lines = _lone_cells(rows)
    pairs = [_word_and_count(line) for line in lines]
    # Leading numbers are counts if they descend. List numbers ascend, and years have any order.
    counts = [int(found[1]) for line in lines if (found := _LEADING_COUNT.match(line))]
    if len(counts) == len(lines) > 2 and counts == sorted(counts, reverse=True) != sorted(counts):
        return [dict(enumerate(line.split(maxsplit=1), 1)) for line in lines]
    counted = [pair for pair in pairs if len(pair) == 2]
    # A title line may have no count. If words repeat, as in "Rom 1", "Rom 2", the numbers are part
    # of the cards.
    is_counted = len(counted) >= max(3, 0.9 * (len(lines) - 1))
    if not is_counted or len({word for word, _ in counted}) < 0.8 * len(counted):
        return None
    return [dict(enumerate(pair, min(row))) for row, pair in zip(rows, pairs, strict=True)]


def _word_and_count(line: str) -> list[str]:
    words = line.split()
    end = len(words)
    while end and _COUNT.fullmatch(words[end - 1]):
        end -= 1
    if 0 < end < len(words) and not isinstance(line, NotAWord):
        return [" ".join(words[:end]).removesuffix(":"), words[end]]
    return [line]


def _at_spaces(row: Row) -> list[str]:
    lines = (_LIST_NUMBER.sub("", " ".join(cell.split())) for cell in row.values())
    return [word for line in lines for word in parted(line, " ")]


def _spaced_lines(rows: list[Row]) -> int:
    """How many lines look like several cards, or 0 if too few do."""
    lines = [_LIST_NUMBER.sub("", bare(line)) for line in _lone_cells(rows)]
    long = sum(line.count(" ") > 1 for line in lines)
    # Two words with capitals are probably a name, so only lower-case pairs count.
    pairs = sum(line.count(" ") == 1 and line.islower() for line in lines)
    return long + pairs if long > len(lines) / 2 or long + pairs == len(lines) > 1 else 0
