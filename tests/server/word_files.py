"""Makes word lists as files, and reads them as the host's page does."""

import io
import zipfile

import openpyxl
import pytest

from kems.server.words.answers import WordFileError
from kems.server.words.choices import Choices
from kems.server.words.reader import read_words

WORDS = ("blåbær", "New York", "sjø", "Kafé")
LINES = "\n".join(WORDS)


def read(content, **query):
    data = content.encode() if isinstance(content, str) else content
    return read_words(data, Choices.parse(query))


def notes(found):
    return {note.code: note.count for note in found.notes}


def refusal(content, **query):
    with pytest.raises(WordFileError) as refused:
        read(content, **query)
    return refused.value.code


def workbook(*sheets, hidden=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def edited(data, *swaps):
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    for old, new in swaps:
        assert any(old.encode() in part for part in parts.values())
        parts = {name: part.replace(old.encode(), new.encode()) for name, part in parts.items()}
    return archive(parts)


def ods(*rows, kind="spreadsheet"):
    table = f'<table:table table:name="Ark">{"".join(rows)}</table:table>'
    return archive(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:spreadsheet>{table}</office:spreadsheet>",
        }
    )


def ods_row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods_cell(text="", times=1):
    start = f'<table:table-cell table:number-columns-repeated="{times}"'
    filled = f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    return start + (filled if text else "/>")
