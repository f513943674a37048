"""Plain text to rows: one card a line, CSV, or a Markdown list or table."""

import csv
import re
from collections.abc import Iterator
from functools import cache

from kems.engine.codenames.spelling import MAX_WORD_CHARS
from kems.server.words.answers import Notes, Split, WordFileError
from kems.server.words.grid import COMMENT, Grid, rows_of
from kems.server.words.limits import MAX_ENTRIES

_COMMAS = ",\u3001\uff0c\uff64\u060c"  # with the Chinese, Japanese and Arabic ones
_SEPARATORS = "\t;|\uff1b"
_LONGEST_CELL_LINES = 20

_DECLARED = re.compile(r'"?sep=([^" ])"?[,;\t]*')  # Excel's first line
_FENCE = re.compile(r"```\w*")
_RULE = re.compile(r"[|: ]*---[-|: ]*")
_QUOTED = r'"[^"]{0,200}"|[“«„][^”»“"]{0,200}[”»“]'
# A comma between digits is a decimal mark if another separator or a space sets the number apart.
_DECIMAL = r"(?<=[;\t|])[-\d. ]++,\d+|^[-\d. ]++,\d+(?=[;\t|])|(?<=[^\s,] )\d+,\d+(?=\s|$)"
# A separator inside one of these does not split cells.
_OPAQUE = re.compile(f"{_QUOTED}|{_DECIMAL}")
_COMMA = re.compile(f"[{_COMMAS}]")
# Nobody writes a phrase with no space after its comma.
_TIGHT_COMMA = re.compile(r",[^\W\d]")
# A quoted cell as people type one: in any quotes, perhaps after a bullet or a number.
_TYPED_CELL = re.compile(
    rf"""(?:^|(?<=[{_COMMAS}{_SEPARATORS}]))
    ([^\w{_COMMAS}{_SEPARATORS}"“«„]{{0,4}}(?:\d{{1,5}}[.)][ ])?)({_QUOTED})[ ]*
    (?=[{_COMMAS}{_SEPARATORS}]|$)""",
    re.VERBOSE,
)


def text_grid(text: str, split: Split | None, notes: Notes) -> Grid:
    lines: list[str] = []
    declared, is_ruled = None, False
    for line in filter(str.strip, text.splitlines()):
        bare = line.strip()
        if found := _DECLARED.fullmatch(line.strip(" ")):
            declared = found[1]
        elif _RULE.fullmatch(bare):
            is_ruled |= len(lines) == 1 and "|" in bare
        elif COMMENT.match(line) and not bare.startswith("# |"):
            notes["comments"] += 1
        elif bare.strip(f" {_COMMAS}{_SEPARATORS}") and not _FENCE.fullmatch(bare):
            lines.append(bare[1:] if bare[0] == bare[-1] == "|" else line)
            if len(lines) > MAX_ENTRIES:
                raise WordFileError("too_many_words")
    shapes = [_OPAQUE.sub("x", line) for line in lines]
    usual = declared or _usual_separator(shapes)
    commas = [len(_COMMA.findall(shape.rstrip(f" {_COMMAS}"))) for shape in shapes]
    with_commas = sum(map(bool, commas))
    entries = sum(not line.rstrip().endswith(":") for line in lines)  # the rest are headings
    # If few lines have commas, each line is one card and its commas are part of it.
    is_comma_list = with_commas > entries / 2 or sum(commas) >= entries
    at_commas = usual == "," or (is_comma_list and (usual is None or len(lines) == 1))
    is_table = len(lines) > 1 and commas.count(commas[-1]) > len(lines) / 2
    if split in ("lines", "commas"):
        at_commas = split == "commas"

    def separators(shape: str) -> str:
        own = "".join(filter(shape.__contains__, _SEPARATORS))
        if len(lines) > 1 and usual and usual != "," and usual in shape:
            return usual + _COMMAS if at_commas else usual
        if at_commas and _COMMA.search(shape):
            return _COMMAS if is_table else _COMMAS + own
        return own or (_COMMAS if split is None and _is_a_list(shape) else "")

    parted_by = [separators(shape) for shape in shapes]
    if split is None:
        kept = zip(commas, parted_by, strict=True)
        notes["commas_kept"] = sum(1 for count, by in kept if count and "," not in by)
    taken: Split | None = ("commas" if at_commas else "lines") if with_commas else None
    rows = rows_of(_records(lines, parted_by, usual or ","), notes)
    return Grid([rows], taken, has_ruled_title=is_ruled)


def _is_a_list(line: str) -> bool:
    """True if the line has too many commas to be one card, or a comma with no space after it."""
    most = 2 if len(line) <= MAX_WORD_CHARS else 1
    return len(_COMMA.findall(line.rstrip(f" {_COMMAS}"))) > most or bool(_TIGHT_COMMA.search(line))


def _usual_separator(shapes: list[str]) -> str | None:
    """The separator found on most lines. None if that is the comma, which a card may contain."""
    counts = {mark: sum(mark in shape for shape in shapes) for mark in _SEPARATORS + ","}
    usual = max(counts, key=counts.__getitem__)
    return usual if counts[usual] and usual != "," else None


def _records(lines: list[str], parted_by: list[str], usual: str) -> Iterator[list[str]]:
    """Parse line by line, so that an unclosed quote cannot swallow the rest of the file."""
    at = 0
    while at < len(lines):
        line, separators = lines[at], parted_by[at]
        ahead = lines[at : at + _LONGEST_CELL_LINES]
        record, taken = _broken_record(ahead, usual) or (_record(line, separators), 1)
        at += taken
        yield record


def _broken_record(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """A record with line breaks inside a quoted cell, and how many lines it takes."""
    if lines[0].count('"') % 2 == 0:
        return None
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, strict=True)
    try:
        record = next(reader)
    except csv.Error:
        return None
    return (record, reader.line_num) if reader.line_num > 1 else None


def _record(line: str, separators: str) -> list[str]:
    if not separators:
        return [line.rstrip(f" {_COMMAS}")]
    first = separators[0]
    line = _TYPED_CELL.sub(lambda cell: f'"{cell[1]}{cell[2][1:-1]}"', line)
    if len(separators) > 1:
        line = _outside_quotes(separators).sub(lambda found: found[1] or first, line)
    return [cell.rstrip(f" {_COMMAS}") for cell in parted(line, first)]


@cache
def _outside_quotes(separators: str) -> re.Pattern[str]:
    return re.compile(f'("[^"]{{0,200}}")|[{re.escape(separators)}]')


def parted(line: str, separator: str) -> list[str]:
    quote = None if line.count('"') % 2 else '"'
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, quotechar=quote))
    except csv.Error:  # The cell exceeds csv's size limit, so it is far too long for a card anyway.
        return [line]
