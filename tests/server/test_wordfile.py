import datetime
import io
import unicodedata
import zipfile

import openpyxl
import pytest

from kems.server.wordfile import WordFileError, WordNote, print_words, read_words

WORDS = ("blåbær", "New York", "sjø", "Kafé")
LINES = "\n".join(WORDS)


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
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


@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}\n{}\n{}\n",
        "{}\r\n\r\n{}\r{}\u2028{}",
        "{}, {},{} ,{},",
        "sep=;\n{};{}\n;\n{};{}",
        "{}\t{}\n{}\t{}",
        "{}   {}   {}   {}",
        '"{}","{}"\n"{}"; "{}"',
        "'{}', «{}», “{}”, '{}'",
        '"{};{};{};{}"',
        "- {}\n* {}\n•\t{}\n  - [ ] {}",
        "1. {}\n2. {}\n3. {}\n4. {}",
        '1) "{}"\n2) {}\n3) {}\n4) {}',
        "1. {}\n1. {}\n1. {}\n1. {}",
        "1 {}\n2 {}\n3 {}\n4 {}",
        "1.\t{}\n2.\t{}\n3.\t{}\n4.\t{}",
        "1,{}\n2,{}\n3,{}\n4,{}",
        "a) {}\nb) {}\nc) {}\nd) {}",
        "```csv\n**{}**\n- **{}**\n`{}`\n{}\n```",
        "| {} | {} |\n|---|---|\n| {} | {} |",
        "\u00a0{}\u200b\n{} \n\ufeff{}\n{}\n\x1a",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(layout):
    assert read_words(layout.format(*WORDS).encode()).words == WORDS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"]
)
def test_a_list_is_read_however_it_is_encoded(encoding):
    assert read_words(LINES.encode(encoding), "ORD.TXT").words == WORDS


def test_two_encodings_in_one_file_are_both_read_and_the_guess_is_noted():
    found = read_words("blåbær\n".encode() + "sjø\n".encode("cp1252"))
    assert (found.words, found.notes) == (("blåbær", "sjø"), (WordNote("guessed_encoding", 1),))


def test_duplicates_in_any_case_or_unicode_form_count_once():
    found = read_words(f"{unicodedata.normalize('NFD', LINES)}\n{LINES.upper()}".encode())
    assert (found.words, found.notes) == (WORDS, (WordNote("duplicates", 4),))


def test_numbers_and_commas_that_belong_to_a_card_stay():
    cards = ("17. mai", "1814", "007", "7-Eleven", "Paris, Texas", "A-ha")
    assert read_words("\n".join(f'"{card}"' for card in cards).encode()).words == cards
    assert read_words(b"1;3. juledag\n2;hav\n3;sol").words == ("3. juledag", "hav", "sol")
    assert read_words(b"1. 17. mai\n2. hav\n3. sol").words == ("17. mai", "hav", "sol")


def test_a_quote_that_is_never_closed_swallows_nothing():
    assert read_words(b'"hav\nsol\nbok').words[1:] == ("sol", "bok")


def test_a_spreadsheet_gives_every_sheets_words_and_says_what_it_left_out():
    rows = [[None, "blåbær", "New York"], [], [datetime.date(2024, 5, 17), "#N/A", "x" * 33]]
    found = read_words(workbook(rows, [["sjø"], ["Kafé"], [1814]]), "ord.xlsx")
    assert found.words == (*WORDS, "1814")
    notes = {note.code: note.count for note in found.notes}
    assert notes == {"too_long": 1, "not_words": 2, "several_sheets": 2}


def numbered_words(count):
    return "\n".join(f"ord{number}" for number in range(count)).encode()


def test_ten_thousand_words_are_accepted():
    words = numbered_words(10_000)
    assert len(read_words(words).words) == 10_000
    assert len(read_words(workbook([[word] for word in words.decode().split()])).words) == 10_000


UNREADABLE = {
    "nothing": (b"", "", "empty"),
    "only separators": (b" \n,;\n-\n", "a.csv", "empty"),
    "a megabyte": (b"a\n" * 500_001, "", "too_big"),
    "one word too many": (numbered_words(10_001), "", "too_many_words"),
    "only spaces between": (b"hav sol " * 20, "", "no_separators"),
    "a pdf": (b"%PDF-1.7\nobj", "a.txt", "wrong_kind"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", "wrong_kind"),
    "rich text": (b"{\\rtf1 hav}", "a.txt", "wrong_kind"),
    "another ending": (b"hav", "a.docx", "wrong_kind"),
    "a document": (archive({"word/document.xml": "hav"}), "a.xlsx", "wrong_kind"),
    "half a spreadsheet": (workbook([WORDS])[:2000], "a.xlsx", "damaged"),
    "half a letter": (LINES.encode("utf-16")[:-1], "", "damaged"),
    "a zip bomb": (archive({"xl/workbook.xml": bytes(5_000_000)}), "a.xlsx", "too_big"),
    "far-flung cells": (workbook([{"XFD": "hav"}] * 200), "a.xlsx", "too_big"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_what_cannot_be_read_is_refused_with_its_cause(case):
    data, filename, code = UNREADABLE[case]
    with pytest.raises(WordFileError) as refusal:
        read_words(data, filename)
    assert refusal.value.code == code


def test_a_spreadsheet_that_declares_xml_entities_is_refused():
    with zipfile.ZipFile(io.BytesIO(workbook([WORDS]))) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    assert read_words(archive(parts)).words == WORDS
    sheet, doctype = "xl/worksheets/sheet2.xml", b'<!DOCTYPE worksheet [<!ENTITY a "b">]>'
    parts[sheet] = parts[sheet].replace(b"<worksheet", doctype + b"<worksheet")
    with pytest.raises(WordFileError, match="damaged"):
        read_words(archive(parts))


def test_the_command_prints_words_and_notes_apart(tmp_path, capsysbinary):
    path = tmp_path / "ord.txt"
    path.write_text(f"{LINES}\nSJØ", encoding="utf-16")
    assert print_words(path) == 0
    out, err = capsysbinary.readouterr()
    assert out == f"{LINES}\n".encode()
    assert b"Duplicates left out: 1" in err and b"4 of 25" in err


def test_the_command_names_the_cause_when_it_fails(tmp_path, capsys):
    (tmp_path / "empty.txt").touch()
    assert print_words(tmp_path / "empty.txt") == print_words(tmp_path / "absent.txt") == 1
    out, err = capsys.readouterr()
    assert not out and "no words" in err and "No such file" in err
