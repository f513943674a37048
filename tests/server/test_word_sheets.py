import datetime

import pytest

from tests.server.word_files import (
    WORDS,
    edited,
    notes,
    ods,
    ods_cell,
    ods_row,
    read,
    refusal,
    workbook,
)

COLUMN = [[word] for word in WORDS]


def test_a_spreadsheet_gives_its_first_list_and_says_what_it_left_out():
    rows = [*COLUMN, [datetime.date(2024, 5, 17)], ["x" * 33], [1814]]
    data = workbook([["Laget av 7B"]], rows, [["hav"], ["sol"]], [["skjult"]] * 9, hidden=[3])
    found = read(data)
    assert found.words == (*WORDS, "1814")
    assert notes(found) == {"too_long": 1, "not_words": 1, "other_sheets": 2}
    assert [sheet.chosen for sheet in found.sheets] == [False, True, False]
    assert (found.encoding, found.encodings) == (None, ())
    assert read(data, sheets="2,3").words == (*WORDS, "1814", "hav", "sol")


def test_lines_that_were_pasted_into_one_column_are_read_as_lines():
    assert read(workbook([[f"{word} = x"] for word in WORDS])).words == WORDS


def test_strict_open_xml_is_read():
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    data = edited(
        workbook(COLUMN),
        (f"{usual}/spreadsheetml/2006/main", f"{strict}/spreadsheetml/main"),
        (f"{usual}/officeDocument/2006/relationships", f"{strict}/officeDocument/relationships"),
    )
    assert read(data).words == WORDS


def test_an_ods_padded_to_the_sheets_edge_is_read():
    rows = [ods_row(ods_cell(word), ods_cell(times=16_383)) for word in WORDS]
    assert read(ods(*rows, ods_row(ods_cell(times=16_384), times=1_048_572))).words == WORDS


def test_each_sheet_loses_its_own_column_of_numbers():
    data = workbook([[1, "sol"], [2, "3 små griser"]], [["hav", 7.5], ["e. coli", 8]])
    found = read(data, sheets="1,2")
    assert found.words == ("sol", "3 små griser", "hav", "e. coli")


def test_columns_are_numbered_from_a_and_a_title_on_every_sheet_is_skipped():
    title = [None, "norsk", "engelsk"]
    data = workbook([[], title, [None, "hund", "dog"]], [title, [None, "katt", "cat"]])
    assert [column.number for column in read(data).columns] == [2, 3]
    assert read(data, sheets="1,2", columns="3").words == ("dog", "cat")


SMALL_BUT_VAST = {
    "the last cell": edited(workbook(COLUMN), ('r="A4"', 'r="XFD1048576"')),
    "a far cell": edited(workbook(COLUMN), ('r="A4"', 'r="Z1000000"')),
    "a repeated word": ods(ods_row(ods_cell("hav", 5000), times=5000)),
    "a repeated essay": ods(ods_row(ods_cell("hav" * 100_000), times=40_000)),
}


@pytest.mark.parametrize("case", SMALL_BUT_VAST)
def test_a_small_file_that_would_fill_the_memory_is_refused(case):
    assert refusal(SMALL_BUT_VAST[case]) == "too_big"


def test_cells_that_are_far_apart_are_read_if_they_fit_in_the_memory():
    assert read(workbook([["sol"], {"XFD": "hav"}]), columns="1,16384").words == ("sol", "hav")
    spaced = ods_cell('New<text:s text:c="2000000000"/>York')
    assert read(ods(ods_row(ods_cell(), times=10**5), ods_row(spaced))).words == ("New York",)


def test_a_spreadsheet_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("kems.server.words.sheets.LONGEST_S", 0)
    assert refusal(workbook(COLUMN)) == "too_big"


def test_a_libreoffice_text_document_is_another_kind_of_file():
    assert refusal(ods(kind="text")) == "wrong_kind"
