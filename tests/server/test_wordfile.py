import unicodedata

import pytest

from kems.server.cli.words import print_words
from kems.server.words.answers import WordFileError, WordNote
from kems.server.words.reader import read_words
from tests.server.word_files import LINES, WORDS, archive, notes, read, workbook

SPANISH = ("ÁRBOL", "NIÑO", "CAMIÓN", "PAÍS", "MÚSICA")


@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}\n{}\n{}\n",
        "{}\r\n\r\n{}\r{}\u2028{}",
        "{}, {},{} ,{},",
        "sep=;\n{};{};{}\n;;\n{};;",
        "{}\t{}\t{}\n{}",
        "{}   {}   {}   {}",
        '"{}", "{}","{}"\n"{}"',
        "'{}', «{}», “{}”, '{}'",
        '"{};{};{};{}"',
        "- {}\n* {}\n•\t{}\n  - [ ] {}",
        "1. {}\n2. {}\n3. {}\n4. {}",
        '1) "{}"\n2) {}\n3) {}\n4) {}',
        "1. {}\n1. {}\n1. {}\n1. {}",
        "1 {}\n2 {}\n3 {}\n4 {}",
        "1.\t{}\n2.\t{}\n3.\t{}\n4.\t{}",
        "1,{}\n2,{}\n3,{}\n4,{}",
        "a. {}\nb. {}\nc. {}\nd. {}",
        "{}\u3001{}\uff0c{}\u3001{}",
        "{}, {}; {}, {}",
        "{}, {}, {}\n{}",
        "{}\n{},{}\n{}",
        "{},\n{},\n{},\n{}",
        "# Ord, 2024\n{}\n{}\n\n## Flere\n// mine\n{}\n{}",
        '["{}", "{}", "{}", "{}"]',
        '```json\n[["{}", "{}", "{}"],\n["{}"]]\n```',
        '{{"name": "Jul", "words": ["{}", "{}", "{}", "{}"]}}',
        '// mine\n["{}", "{}", "{}", "{}"]',
        "['{}', '{}', '{}', '{}',]",
        "[ ] {}\n[x] {}\n[ ] {}\n[ ] {}",
        "a) {}\nb) {}\nc) {}\nd) {}",
        "```csv\n**{}**\n- **{}**\n`{}`\n{}\n```",
        "| Ord |\n|---|\n| {} |\n| {} |\n| {} |\n| {} |",
        "\u00a0{}\u200b\n{} \n\ufeff{}\n{}\n\x1a",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(layout):
    assert read_words(layout.format(*WORDS).encode()).words == WORDS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_a_list_is_read_however_it_is_encoded(encoding):
    assert read_words(LINES.encode(encoding)).words == WORDS


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_a_list_from_an_old_program_keeps_its_letters(case, encoding):
    words = tuple(map(case, ("blåbær", "sjø", "fjell", "måne", "bjørn")))
    assert read("\r\n".join(words).encode(encoding)).words == words


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_spanish_capitals_keep_their_accents(encoding):
    assert read("\r\n".join(SPANISH).encode(encoding)).words == SPANISH


def test_capitals_from_ms_dos_get_a_note_and_are_right_once_the_encoding_is_named():
    data = "\r\n".join(SPANISH).encode("cp850")
    assert notes(read(data))["guessed_encoding"] == len(SPANISH)
    assert read(data, encoding="ms-dos").words == SPANISH


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_encoding_is_guessed_from_the_whole_of_a_long_file(encoding):
    text = "# This line is only a comment.\n" * 10_000 + LINES
    assert read(text.encode(encoding)).words == WORDS


@pytest.mark.parametrize(
    "text", ["ø", "ok", "true\nfalse", "pære\n½", "Bär™", "5 €", "TÅRN\n寿司", "20°"]
)
def test_a_short_list_in_utf_8_is_never_taken_for_anything_else(text):
    found = read(text)
    assert (found.words, found.encoding) == (tuple(text.split("\n")), "utf-8")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_mark_is_read_when_it_has_only_english_letters(encoding):
    assert read("sea\r\nsun\r\nmoon".encode(encoding)).words == ("sea", "sun", "moon")


def test_a_short_list_may_end_with_the_end_of_file_mark_of_ms_dos():
    assert read(b"sea\r\nsun\r\n\x1a").words == ("sea", "sun")


def test_plain_text_is_read_as_one_word_a_line():
    assert read_words(LINES.encode()).words == WORDS


def test_a_hash_that_belongs_to_a_card_makes_no_comment():
    found = read("# mine ord\n#1 hit\nC#")
    assert (found.words, notes(found)) == (("#1 hit", "C#"), {"comments": 1})


def test_joiners_stay_inside_a_word_and_make_no_second_card():
    cards = ("دست\u200cبند", "kokk 👩\u200d🍳")
    assert read("\n".join([*cards, "دستبند", "\u200dhav\u200c"])).words == (*cards, "hav")


def test_a_stray_separator_in_a_cell_shifts_no_column():
    assert read("1,New\tYork,7\n2,hav,8\n3,sol,9").words == ("New York", "hav", "sol")


def test_a_quoted_cell_may_hold_separators_and_line_breaks():
    assert read('"New\nYork";"a; b"\n“Oslo; Norge”;by').words == ("New York", "Oslo; Norge")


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_word_that_is_cut_off_in_the_middle_of_a_letter_is_left_out(encoding):
    found = read(LINES.encode(encoding)[:-1])
    assert (found.words, notes(found)) == (WORDS[:-1], {"not_words": 1})


def numbered_words(count):
    return "\n".join(f"ord{number}" for number in range(count)).encode()


def test_ten_thousand_words_are_accepted():
    words = numbered_words(10_000)
    assert len(read_words(words).words) == 10_000
    assert len(read_words(workbook([[word] for word in words.decode().split()])).words) == 10_000


UNREADABLE = {
    "nothing": (b"", "empty"),
    "only separators": (b" \n,;\n-\n", "empty"),
    "a megabyte": (b"a\n" * 500_001, "too_big"),
    "one word too many": (numbered_words(10_001), "too_many_words"),
    "only spaces between": (b"hav sol " * 20, "no_separators"),
    "links": (b"https://a.invalid/cards/sun.png?size=2\nwww.a.invalid/sea.png", "links"),
    "a pdf": (b"%PDF-1.7\nobj", "wrong_kind"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "wrong_kind"),
    "rich text": (b"{\\rtf1 hav}", "wrong_kind"),
    "half of some JSON": (b'[{"word": "hav"}, {"wo', "bad_json"),
    "a document": (archive({"word/document.xml": "hav"}), "wrong_kind"),
    "half a spreadsheet": (workbook([WORDS])[:2000], "damaged"),
    "a zip bomb": (archive({"xl/workbook.xml": bytes(21_000_000)}), "too_big"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_what_cannot_be_read_is_refused_with_its_cause(case):
    data, code = UNREADABLE[case]
    with pytest.raises(WordFileError) as refusal:
        read_words(data)
    assert refusal.value.code == code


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
    assert not out and "no words" in err and "no such file" in err
