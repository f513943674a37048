"""Measures a spreadsheet before calamine opens it.

Calamine allocates every cell up to the farthest one and copies each repeated text, so a file of a
few kilobytes can ask for gigabytes. Running out of memory in Rust ends the process.
"""

import io
import re
import zipfile
from xml.parsers import expat

from kems.server.words.answers import Notes, WordFileError
from kems.server.words.limits import (
    MAX_ENTRIES,
    MAX_SHEET_CELLS,
    MAX_SHEET_CHARS,
    MAX_UNPACKED_BYTES,
)

_ODS_KIND = b"application/vnd.oasis.opendocument.spreadsheet"
_WITH_CELLS = re.compile(r"content\.xml|xl/(?:worksheets/[^/]*|[^/]*)\.xml", re.IGNORECASE)
_REFERENCE = re.compile(r"([A-Z]{1,3})\d+")


def check_archive(data: bytes, notes: Notes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, names = archive.infolist(), archive.namelist()
        is_xlsx = any(re.fullmatch(r"xl/workbook\d*\.xml", name) for name in names)
        if not is_xlsx and "mimetype" not in names:
            raise WordFileError("wrong_kind")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise WordFileError("too_big")
        measure = _Measure(notes)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise WordFileError("damaged")
            with archive.open(part) as file:
                # The read is bounded, because the declared size may be false.
                content = file.read(part.file_size + 1)
            if part.filename == "mimetype" and not content.startswith(_ODS_KIND):
                raise WordFileError("wrong_kind")
            if _WITH_CELLS.fullmatch(part.filename):
                measure.add(content)


class _Measure:
    """Follows the rows and cells of .xlsx and .ods alike, and raises at the first limit."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._earlier_cells = self._filled = self._chars = self._longest = 0
        self._height = self._width = self._row = self._column = 0
        self._rows_repeated = 1

    def add(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._lengthen(len(text))
        parser.EntityDeclHandler = self._refuse_entity
        parser.Parse(xml, True)

    def _refuse_entity(self, *_: object) -> None:
        """No spreadsheet declares XML entities, and they can expand enormously."""
        raise WordFileError("damaged")

    def _start(self, tag: str, given: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._height = self._width = self._row = 0
            case "row":
                self._row, self._column = int(given.get("r", self._row + 1)), 0
            case "c":
                self._column, self._chars = self._column + 1, 0
                if found := _REFERENCE.fullmatch(given.get("r", "").upper()):
                    self._column, self._row = _number(found[1]), int(found[0][found.end(1) :])
                if given.get("t") == "e":  # calamine gives an error value as an empty cell
                    self._notes["not_words"] += 1
            case "v" | "is":
                self._fill(1)
            case "si":
                self._chars = 0
            case "table-row":
                self._rows_repeated = _count(given, "table:number-rows-repeated")
                self._row, self._column = self._row + self._rows_repeated, 0
            case "table-cell" | "covered-table-cell":
                repeated = _count(given, "table:number-columns-repeated")
                self._column, self._chars = self._column + repeated, 0
                self._lengthen(len(given.get("office:string-value", "")))
                if any(name.endswith(("value", "value-type", "formula")) for name in given):
                    self._fill(repeated * self._rows_repeated)
            case "s":  # a run of spaces
                self._lengthen(_count(given, "text:c"))

    def _fill(self, cells: int) -> None:
        self._filled += cells
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier_cells + self._height * self._width > MAX_SHEET_CELLS:
            raise WordFileError("too_big")
        # This count includes hidden sheets, which are never read, so its limit is higher.
        if self._filled > 4 * MAX_ENTRIES:
            raise WordFileError("too_many_words")
        self._lengthen(0)

    def _lengthen(self, chars: int) -> None:
        self._chars += chars
        self._longest = max(self._longest, self._chars)
        if self._longest * self._filled > MAX_SHEET_CHARS:
            raise WordFileError("too_big")


def _number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _count(given: dict[str, str], name: str) -> int:
    return max(1, int(given.get(name, 1)))
