"""Lists that can be read in several ways: what is assumed, what is said, what the host picks."""

import json
import sys

import pytest

from kems.engine.game import Refusal
from kems.server import cli
from kems.server.words.answers import WordColumn
from kems.server.words.reader import words_as_json
from tests.server.word_files import LINES, WORDS, notes, read, refusal

GLOSSARY = "nr;tysk;engelsk\n1;Hund;dog\n2;Katze;cat\n3;Pferd;horse\n"


def test_the_first_column_of_words_is_taken_until_the_host_picks():
    found = read(GLOSSARY)
    assert found.words == ("Hund", "Katze", "Pferd")
    assert notes(found) == {"title": 1, "other_columns": 1, "number_columns": 1}
    assert found.columns[0] == WordColumn(1, ("1", "2", "3"), chosen=False)
    assert (found.title, found.title_skipped) == (("nr, tysk, engelsk",), True)

    picked = read(GLOSSARY, columns="3", title="keep")
    assert (picked.words, picked.notes) == (("engelsk", "dog", "cat", "horse"), ())
    assert [column.chosen for column in picked.columns] == [False, False, True]


def test_one_row_or_one_column_leaves_no_columns_to_choose():
    assert read("hav, sol, 1814").columns == read(LINES).columns == ()
    assert read("hav, sol", title="skip").words == ("hav", "sol")


@pytest.mark.parametrize(
    "row",
    ["{n};{w}", "{w},{n}.62", "{w};{n},62", "{w}\t{n} %", "{w} {n}020", "{w} {n},5", "{n}.\t{w}"],
)
def test_a_column_of_numbers_goes_and_the_words_stay_whole(row):
    cards = ("e. coli", "1 ring", "3 bukker")
    found = read("\n".join(row.format(n=n, w=w) for n, w in enumerate(cards + WORDS, 1)))
    assert (found.words, notes(found)) == (cards + WORDS, {"number_columns": 1})


def test_counts_in_front_of_the_words_go():
    assert read("  512 hav\n   80 New York\n    7 sol").words == ("hav", "New York", "sol")


def test_the_host_can_keep_numbers_that_belong_to_the_cards():
    cards = ("Apollo 11", "Area 51", "Route 66")
    assert read("\n".join(cards), split="lines").words == cards
    assert read("Rom 1\nRom 2\nRom 3").words == ("Rom 1", "Rom 2", "Rom 3")
    assert read("1814;hav\n1905;sol", columns="1").words == ("1814", "1905")


def test_a_line_is_a_card_in_a_list_of_one_a_line():
    text = "Pippi\nPer, Pål og Espen\nKarius"
    found = read(text)
    assert (found.words[1], found.split) == ("Per, Pål og Espen", "lines")
    assert read(text, split="commas").words[1:3] == ("Per", "Pål og Espen")
    assert read("Paris, Texas", split="lines").words == ("Paris, Texas",)


def test_a_line_with_more_commas_than_a_card_has_is_a_list_of_its_own():
    assert len(read(f"{LINES}\nhund, katt, hest, ku").words) == 8
    assert len(read("Dyr:\nhund, katt, hest\nMat:\nost, egg").words) == 5


def test_words_parted_by_spaces_are_pointed_out_and_split_when_asked():
    text = 'hav sol "New York"\nbok  eple tog'
    assert notes(read(text)) == {"spaces": 2}
    found = read(text, split="spaces")
    assert (found.words, found.split) == (
        ("hav", "sol", "New York", "bok", "eple", "tog"),
        "spaces",
    )
    assert read("hav sol " * 20, split="spaces").words == ("hav", "sol")


def test_the_field_names_of_json_are_a_title_that_goes_by_itself():
    text = json.dumps([{"word": word, "score": 7} for word in WORDS])
    assert (read(text).words, read(text).title_skipped) == (WORDS, True)
    assert read(text, title="keep").words == ("word", *WORDS)


@pytest.mark.parametrize(
    ("encoding", "codec"),
    [("windows-1252", "cp1252"), ("macintosh", "mac_roman"), ("ms-dos", "cp850")],
)
def test_a_guessed_encoding_is_noted_and_the_host_can_name_it(encoding, codec):
    guessed = read(LINES.encode(codec))
    assert notes(guessed)["guessed_encoding"] == 3 and encoding in guessed.encodings
    named = read(LINES.encode(codec), encoding=encoding)
    assert (named.words, named.notes, named.encoding) == (WORDS, (), encoding)


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({"columns": "4"}, "no_such_column"),
        ({"columns": "0"}, "bad_columns"),
        ({"columns": ""}, "bad_columns"),
        ({"sheets": "2"}, "no_such_sheet"),
        ({"asides": "no"}, "bad_asides"),
        ({"title": "yes"}, "bad_title"),
        ({"encoding": "rot13"}, "bad_encoding"),
        ({"split": "dots"}, "bad_split"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(query, code):
    assert words_as_json(GLOSSARY.encode(), query) == Refusal(code)


def test_naming_an_encoding_that_gives_no_text_says_so():
    assert refusal(LINES.encode("utf-16"), encoding="ms-dos") == "wrong_encoding"


def test_the_command_names_the_flags_and_then_obeys_them(tmp_path, monkeypatch, capsys):
    def kems_words(*flags):
        monkeypatch.setattr(sys, "argv", ["kems", "words", str(path), *flags])
        return cli.main(), *capsys.readouterr()

    path = tmp_path / "gloser.csv"
    path.write_text(GLOSSARY)
    _, _, advice = kems_words()
    assert "3: dog, cat, horse" in advice and "--columns" in advice and "--keep-title" in advice
    flags = ("--columns", "3", "--skip-title", "--encoding", "utf-8", "--split", "lines")
    assert kems_words(*flags)[:2] == (0, "dog\ncat\nhorse\n")
    assert kems_words("--columns", "x")[0] == 2
