"""A spreadsheet to rows."""

import io

from kems.server.words.answers import Notes, WordFileError
from kems.server.words.grid import Grid, NotAWord, Row, rows_of


def sheet_grid(data: bytes, notes: Notes) -> Grid:
    try:
        sheets = [rows for rows in _visible_sheets(data, notes) if rows]
    except (WordFileError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    # A Rust panic is not an `Exception`, and has no public class to catch.
    except BaseException as error:
        raise WordFileError("damaged") from error
    if len(sheets) > 1:
        notes["several_sheets"] = len(sheets)
    return Grid(sheets)


def _visible_sheets(data: bytes, notes: Notes) -> list[list[Row]]:
    # Slow to import, and seldom needed.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    from kems.server.words.archive import check_archive

    check_archive(data, notes)
    sheets = []
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(about.name)
            if sheet.start:
                filled = (row for row in sheet.iter_rows() if row.count("") < len(row))
                records = (map(_text, row) for row in filled)
                sheets.append(rows_of(records, notes, first_column=sheet.start[1] + 1))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # as a spreadsheet shows it: 1814, not 1814.0
    return str(value) if isinstance(value, str | int) else NotAWord(value)
