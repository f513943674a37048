"""Chooses the cells of a grid that hold the cards."""

import re
from collections import defaultdict
from dataclasses import dataclass
from statistics import median_high

from kems.engine.wordgames.spelling import MAX_WORD_CHARS
from kems.server.words import titles
from kems.server.words.answers import Notes, WordColumn, WordFileError
from kems.server.words.cards import LINK, are_forms, bare
from kems.server.words.choices import Choices
from kems.server.words.grid import Grid, Row

MOST_OFFERED = 30
_SAMPLE_CELLS = 3
_SAMPLE_CHARS = 40
_CELLS_JUDGED = 200
_LIST_PART = re.compile(r"[^,;|]+")
_SPACED_PART = re.compile(r'"[^"]*"|(?!\d+[.)] )[^\s,;]++(?<!\d[.)])')


@dataclass(frozen=True, slots=True)
class Picked:
    cells: list[str]
    columns: tuple[WordColumn, ...]
    title: tuple[str, ...]
    title_skipped: bool


def pick(grid: Grid, choices: Choices, notes: Notes) -> Picked:
    rows = [row for row in grid.rows if row]
    top = grid.rows[: 1 if grid.has_field_names else titles.count_titles(grid.rows)]
    found = [row for row in top if row]
    title = found or rows[: len(rows) > 1]
    skips = bool(title) and (bool(found) if choices.skip_title is None else choices.skip_title)
    header = found[-1] if found and len(found[-1]) > 1 else {}
    body = rows[len(title) :] if skips else rows
    if choices.skip_title is not False:
        body = [row for row in body if row != header and not titles.heads_a_group(row, found)]
    notes["title"] += len(rows) - len(body)
    if title and not found and choices.skip_title is None:
        notes["likely_title"] += titles.has_capitals(rows[0], rows[1:_CELLS_JUDGED])

    columns = _by_column(body)
    is_table = len(columns) > 1 and (len(body) > 1 or bool(header) or grid.is_glossary)
    chosen = {*(choices.columns or columns)}
    if not choices.columns <= columns.keys():
        raise WordFileError("no_such_column")
    if is_table and not choices.columns:
        wordy = [number for number, cells in columns.items() if _holds_words(cells)] or [*columns]
        is_whole = not (header or grid.is_glossary) and _is_grid_of_cards(body, wordy)
        chosen = {*wordy} if is_whole else {_card_column(wordy, columns, header)}
        notes["number_columns"] += len(columns) - len(wordy)
        notes["other_columns"] += len(wordy) - len(chosen)
    cells = [cell for row in body for number, cell in row.items() if number in chosen]
    offered = [WordColumn(n, sample(columns[n]), n in chosen) for n in columns if is_table]
    return Picked(
        [part for cell in cells for part in _parts(cell, choices, is_table)],
        tuple(offered[:MOST_OFFERED]),
        sample([", ".join(row.values()) for row in title]),
        skips,
    )


def sample(cells: list[str]) -> tuple[str, ...]:
    return tuple(bare(cell)[:_SAMPLE_CHARS] for cell in cells[:_SAMPLE_CELLS])


def _by_column(rows: list[Row]) -> dict[int, list[str]]:
    columns = defaultdict(list)
    for row in rows:
        for number, cell in row.items():
            columns[number].append(cell)
    return {number: columns[number] for number in sorted(columns)}


def _holds_words(cells: list[str]) -> bool:
    judged = [bare(cell) for cell in cells[:_CELLS_JUDGED]]
    others = sum(not cell or bool(titles.NUMBER.fullmatch(cell)) for cell in judged)
    return others < 0.75 * len(judged)


def _is_grid_of_cards(rows: list[Row], wordy: list[int]) -> bool:
    """Three or more words to a row, unless they are one word's forms or have a long meaning."""
    records = [[row[n] for n in wordy if n in row] for row in rows[:_CELLS_JUDGED]]
    entries = sum(
        are_forms(cells) or any(len(cell) > MAX_WORD_CHARS for cell in cells)
        for cells in filter(None, records)
    )
    return median_high(map(len, records)) > 2 and entries <= len(records) / 2


def _card_column(wordy: list[int], columns: dict[int, list[str]], header: Row) -> int:
    """The column that is named as the words, or else the first that is not labels or links."""

    def rank(number: int) -> tuple[bool, bool]:
        name, cells = titles.heading(header.get(number, "")), columns[number]
        is_label = name in titles.LABEL_HEADINGS or len(set(cells)) <= longest / 2
        is_named = any(each in titles.WORD_HEADINGS for each in (name, *name.split()[-1:]))
        return not is_named, is_label or bool(LINK.match(cells[0]))

    longest = max(len(set(columns[number])) for number in wordy)
    return min(wordy, key=rank)


def _parts(cell: str, choices: Choices, is_table: bool) -> list[str]:
    """A line may be a list of its own, although "Per, Pål og Espen" is one card."""
    if choices.split == "spaces":
        return _SPACED_PART.findall(cell)
    parts = _LIST_PART.findall(cell)
    if choices.split or is_table or len(parts) < 2 or are_forms(parts) or "(" in cell:
        return parts if choices.split == "commas" and not is_table else [cell]
    is_tight = any(part[0].isalpha() for part in parts[1:])
    is_long = len(parts) > (2 if len(cell) > MAX_WORD_CHARS else 3)
    return parts if is_tight or is_long else [cell]
