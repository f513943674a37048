"""A spreadsheet to rows."""

import io
import zipfile
from subprocess import SubprocessError

from kems.server.laptop import subprocesses
from kems.server.words.answers import ErrorCode, WordFileError
from kems.server.words.grid import Row, rows_of

MAX_UNPACKED_BYTES = 20_000_000
# Calamine allocates every cell up to the farthest one, so a small file can ask for gigabytes.
MAX_MEMORY_BYTES = 250_000_000
LONGEST_S = 20


def sheet_rows(data: bytes) -> list[list[Row]]:
    """The rows of each visible sheet, read in a process that is ended if it takes too much."""
    try:
        found = subprocesses.run(_read, data, longest_s=LONGEST_S, most_bytes=MAX_MEMORY_BYTES)
    except SubprocessError:
        found = "too_big"
    if isinstance(found, str):
        raise WordFileError(found)
    return found


def _read(data: bytes) -> list[list[Row]] | ErrorCode:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            return "too_big"
        names = archive.namelist()
        is_ods = "mimetype" in names and b".spreadsheet" in archive.read("mimetype")
        if not (is_ods or any(name.startswith("xl/") for name in names)):
            return "wrong_kind"
        book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                if sheet.start:
                    records = (map(_text, row) for row in sheet.iter_rows())
                    sheets.append(rows_of(records, first_column=sheet.start[1] + 1))
        return sheets
    except WordFileError as error:
        return error.code
    # A Rust panic is not an `Exception`, and has no public class to catch.
    except BaseException as error:
        is_vast = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        return "too_big" if is_vast else "damaged"


def _text(value: object) -> str:
    """A number as a spreadsheet shows it: 1814, not 1814.0."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
