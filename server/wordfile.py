"""Reads a list of words as people save one: pasted text, .txt, .csv or .xlsx."""

import codecs
import io
import re
import sys
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path, PurePath
from typing import Literal

from kems.engine.codenames.deck import MAX_OWN_WORDS
from kems.engine.codenames.spelling import MAX_WORD_CHARS, distinct, fits_a_card, tidy
from kems.engine.codenames.state import BOARD_CARDS

MAX_FILE_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 4_000_000
MAX_SHEET_CELLS = 2_000_000
MAX_ENTRIES = 5 * MAX_OWN_WORDS

ErrorCode = Literal["empty", "too_big", "too_many_words", "wrong_kind", "damaged", "no_separators"]
NoteCode = Literal[
    "duplicates", "too_long", "not_words", "numbering", "guessed_encoding", "several_sheets"
]

_ERRORS: dict[ErrorCode, str] = {
    "empty": "There are no words in it.",
    "too_big": "It is too big: the limit is 1 MB, and 4 MB for a spreadsheet once unpacked.",
    "too_many_words": f"It has more than {MAX_OWN_WORDS:,} words.",
    "wrong_kind": "It is another kind of file. Save the words as .txt, .csv or .xlsx.",
    "damaged": "It is damaged or cut short. Save it again as .txt, .csv or .xlsx.",
    "no_separators": f"Every entry is longer than {MAX_WORD_CHARS} characters. "
    "Put line breaks, commas, semicolons or tabs between the words.",
}
_NOTES: dict[NoteCode, str] = {
    "duplicates": "Duplicates left out",
    "too_long": f"Entries left out for being longer than {MAX_WORD_CHARS} characters",
    "not_words": "Dates, error values and entries with unreadable letters left out",
    "numbering": "List numbers removed",
    "guessed_encoding": "Lines that are not UTF-8, so check their letters",
    "several_sheets": "Sheets that words were taken from",
}

_SUFFIXES = ("", ".txt", ".text", ".csv", ".tsv", ".xlsx")
# UTF-32's mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_KIND = re.compile(
    r"""\A\s*(?:%PDF|\{\\rtf|<[?!a-zA-Z]|[\[{]\s*["{])|[\x00-\x08\x0e-\x19\x1b]"""
)
# Excel's "sep=;" and the fence round a list copied from a chat.
_FRAME_LINE = re.compile(r'^(?:"?sep=."?|```\w*)$', re.MULTILINE)
# A cell is quoted, perhaps after a bullet or number, or else runs to the next separator.
_CELL = re.compile(
    r"""[^\w\n,;\t|"“«„]{0,4}(?:\d{1,5}[.)] )?
        (?:"(?:[^"]|""){0,200}"|[“«„][^\n”»“]{0,200}[”»“])[ ]*(?=[,;\t|\n]|\Z)
        |[^,;\t|\n]+""",
    re.VERBOSE,
)
_INNER_GAP = re.compile(r"(?<=[^\s,;.)])  +(?=\w)|[,;](?=[^\W\d])")
_EMPHASISED = re.compile(r"(\*{1,3}|__?|`)(\w.*?)\1")
_BULLET = re.compile(
    r"^(?:(?:\*(?!\*)|[-+>·•‣\u2043◦▪■□●○☐☑✓✔→➢\u2013\u2014]|\[[ xX]?\]|[a-z][.)] ) ?)+"
)
_NUMBER = re.compile(r"[(#]?([1-9]\d{0,4}|0\d?)([.):]+ ?| - | \u2013 | |$)")
_QUOTED = re.compile(r"""["'“”„«»\u2018\u2019](.*)["'“”«»\u2018\u2019]""")
_ERROR_VALUE = re.compile(r"#[A-Z/0]+[!?]|#N/A|#I/T")


class WordFileError(ValueError):
    def __init__(self, code: ErrorCode) -> None:
        super().__init__(_ERRORS[code])
        self.code: ErrorCode = code


@dataclass(frozen=True, slots=True)
class WordNote:
    code: NoteCode
    count: int


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    notes: tuple[WordNote, ...]


def read_words(data: bytes, filename: str = "") -> WordList:
    if PurePath(filename).suffix.lower() not in _SUFFIXES:
        raise WordFileError("wrong_kind")
    if len(data) > MAX_FILE_BYTES:
        raise WordFileError("too_big")
    notes: Counter[NoteCode] = Counter()
    is_zip = data.startswith(b"PK\x03\x04")
    found = _sheet_cells(data, notes) if is_zip else _text_cells(_decode(data, notes))
    cells = list(islice(chain.from_iterable(map(_columns, found)), MAX_ENTRIES + 1))
    if len(cells) > MAX_ENTRIES:
        raise WordFileError("too_many_words")
    cards = []
    for entry in _without_numbering([_bare(cell) for cell in cells], notes):
        if "\ufffd" in entry or _ERROR_VALUE.fullmatch(entry):
            notes["not_words"] += 1
        elif fits_a_card(entry):
            cards.append(entry)
        elif any(map(str.isalnum, entry)):
            notes["too_long"] += 1
    words = distinct(cards)
    notes["duplicates"] = len(cards) - len(words)
    if not words:
        raise WordFileError("no_separators" if notes["too_long"] else "empty")
    if len(words) > MAX_OWN_WORDS:
        raise WordFileError("too_many_words")
    return WordList(words, tuple(WordNote(code, notes[code]) for code in _NOTES if notes[code]))


def print_words(path: Path) -> int:
    """`kems words FILE`. Returns the exit code."""
    try:
        with path.open("rb") as file:
            found = read_words(file.read(MAX_FILE_BYTES + 1), path.name)
    except (OSError, WordFileError) as error:
        print(f"Cannot read {path}: {getattr(error, 'strerror', error)}", file=sys.stderr)
        return 1
    sys.stdout.buffer.write("".join(f"{word}\n" for word in found.words).encode())
    sys.stdout.flush()
    for note in found.notes:
        print(f"{_NOTES[note.code]}: {note.count}", file=sys.stderr)
    if len(found.words) < BOARD_CARDS:
        print(
            f"Too few words for a board alone: {len(found.words)} of {BOARD_CARDS}. "
            "They can be mixed in with the built-in list.",
            file=sys.stderr,
        )
    return 0


def _decode(data: bytes, notes: Counter[NoteCode]) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    # Without a mark, UTF-16 shows in the zero half of every Latin letter.
    for name, halves in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if not encoding and halves.count(0) > len(halves) / 2:
            encoding = name
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding:
            raise WordFileError("damaged") from None
        text = _decode_legacy(data.removeprefix(codecs.BOM_UTF8), notes)
    if _OTHER_KIND.search(text):
        raise WordFileError("wrong_kind")
    return "\n".join(text.splitlines())


def _decode_legacy(data: bytes, notes: Counter[NoteCode]) -> str:
    """Line by line, since a list that two people have added to can hold two encodings."""
    # Excel also offers "CSV (Macintosh)" and "CSV (MS-DOS)", which put ø and å elsewhere.
    legacy = max(
        ("cp1252", "mac_roman", "cp850"),
        key=lambda name: sum(data.count(letter.encode(name)) for letter in "øå"),
    )
    lines = []
    for line in data.splitlines():
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode(legacy, "replace"))
            notes["guessed_encoding"] += 1
    return "\n".join(lines)


def _text_cells(text: str) -> Iterator[str]:
    return filter(str.strip, (found[0] for found in _CELL.finditer(_FRAME_LINE.sub("", text))))


def _columns(cell: str) -> list[str]:
    """One gap belongs to a phrase. Several are a grid of spaces, or a whole row in one cell."""
    columns = _INNER_GAP.split(_unquoted(cell))
    return columns if len(columns) > 2 else [cell]


def _sheet_cells(data: bytes, notes: Counter[NoteCode]) -> Iterator[str]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            values = list(islice(_sheet_values(data), MAX_ENTRIES + 1))
    except WordFileError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a broken file.
        raise WordFileError("damaged") from error
    if (sheets := len({title for title, _ in values})) > 1:
        notes["several_sheets"] = sheets
    for _, value in values:
        if isinstance(value, str | int | float):
            yield str(value)
        else:
            notes["not_words"] += 1


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
            raise WordFileError("wrong_kind")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise WordFileError("too_big")
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise WordFileError("damaged")
            with archive.open(part) as file:
                # A bounded read, because the declared size may be a lie.
                content = file.read(part.file_size + 1)
            # No spreadsheet declares XML entities, and they can expand enormously.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise WordFileError("damaged")


def _sheet_values(data: bytes) -> Iterator[tuple[str, object]]:
    import openpyxl  # Slow to import, and seldom needed.

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    scanned = 0
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()
        for row in sheet.iter_rows(values_only=True):
            scanned += len(row) + 1
            if scanned > MAX_SHEET_CELLS:
                raise WordFileError("too_big")
            yield from ((sheet.title, value) for value in row if value is not None)


def _bare(cell: str) -> str:
    return _unquoted(_BULLET.sub("", _unquoted(tidy(cell))))


def _unquoted(text: str) -> str:
    if emphasised := _EMPHASISED.fullmatch(text):
        return emphasised[2]
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].replace('""', '"').strip() if quoted else text


def _without_numbering(entries: list[str], notes: Counter[NoteCode]) -> Iterator[str]:
    """A number is a list's when it is one of a run, so "17. mai" and "1814" stay cards."""
    matches = [_NUMBER.match(entry) for entry in entries]
    labels = {(int(match[1]), match[2].strip()) for match in matches if match}
    all_numbered = len(entries) > 1 and all(matches) and min(labels)[0] == 1
    runs = ({(number + step, mark) for step in range(3)} for number, mark in labels)
    in_runs = {label for run in runs if run <= labels for label in run}
    for entry, match in zip(entries, matches, strict=True):
        if match and (all_numbered or (int(match[1]), match[2].strip()) in in_runs):
            notes["numbering"] += 1
            yield _unquoted(entry[match.end() :])
        else:
            yield entry
