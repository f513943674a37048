"""Lists that hold more than their cards, and are read right with no choice made."""

import pytest

from tests.server.word_files import notes, read, workbook

CARDS = ("gaupe", "t-skjorte", "kald dusj", "bål")
MEANINGS = ("lynx", "T-shirt", "cold shower", "bonfire")
OUTDOORS = ("gaupe", "rev", "elg", "bål", "telt", "sekk")
LINES = "\n".join(CARDS)


def glossary(row, between="\n"):
    pairs = enumerate(zip(CARDS, MEANINGS, strict=True), 1)
    return between.join(row.format(n=n, card=card, meaning=meaning) for n, (card, meaning) in pairs)


@pytest.mark.parametrize(
    "mark",
    [*",;\t|=:", ", ", " = ", ": ", " - ", " \u2013 ", " -> ", " => ", " / ", "////", "@@", "    "],
)
def test_the_first_of_two_columns_is_the_cards_and_the_second_is_one_choice_away(mark):
    text = glossary("{card}" + mark + "{meaning}")
    assert (read(text).words, notes(read(text))) == (CARDS, {"other_columns": 1})
    assert read(text, columns="2").words == MEANINGS


@pytest.mark.parametrize(
    "text",
    [
        glossary("{n}. {card} - {meaning}"),
        glossary("- **{card}**: {meaning}, or so"),
        glossary("{n};{card};{meaning};"),
        glossary('"{card};{meaning}"'),
        glossary("{card},{meaning}", between=";"),
        glossary("{card} - {meaning}", between="; "),
        glossary("{card}\t{meaning}\tIt is a word that we learnt in week {n}."),
        glossary("https://a.invalid/{n}.png,{card}"),
        "Tysk,Fransk\n" + glossary("{card},{meaning}"),
        "Hjemme;Ute;Sist\n" + glossary("{card};{meaning};x{n}"),
        "ordklasse;norsk;engelsk\n" + glossary("subst{n};{card};{meaning}"),
        "Definition,Term\n" + glossary("{meaning},{card}"),
        "Til fredag;\n;\nnorsk;engelsk\n" + glossary("{card};{meaning}"),
        "| norsk | engelsk |\n|---|---|\n" + glossary("| {card} | {meaning} |"),
        LINES.replace("bål", "bål\tremember this one"),
    ],
)
def test_a_glossary_gives_its_words_however_it_is_laid_out(text):
    assert read(text).words == CARDS


@pytest.mark.parametrize(
    "title",
    [
        "Ord",
        "Norsk",
        "Gloser uke 3",
        "Dyr:",
        "Til fredag\n",
        "Natur\n",
        "Natur\nLaget 2. mai\n",
        "Lekse, 5A\n\nWord",
        "lekse\n\nord",
    ],
)
def test_a_title_is_left_out_and_can_be_had_back(title):
    found = read(f"{title}\n{LINES}")
    assert found.words == CARDS and found.title_skipped and "title" in notes(found)
    kept = read(f"{title}\n{LINES}", title="keep").words
    assert kept[-4:] == CARDS and kept[0] == title.split("\n")[0]


@pytest.mark.parametrize(
    "text",
    [
        "Norsk\nMatte\nEngelsk",
        "hus\nbil\nord\nkatt",
        "New York\n\nOslo\n\nRoma",
        "hus\n\nbil\nkatt\nsol",
        "Maße\nMasse\nBuße\nBusse",
        "kir\nk\u0131r\npH\nmRNA\nµm\nl\u2019école",
        "🦦\n🕯️\n✔️\n🇳🇴\n🪿",
        "1. mai\n17. mai\n24. desember",
        "Uke 3\nUke 4\nUke 5",
        "Apollo 11\nArea 51\nRoute 66\nhav",
        "Star Wars: A New Hope\nUp\nCars",
    ],
)
def test_a_card_that_only_resembles_something_else_stays(text):
    assert read(text).words == tuple(filter(None, text.split("\n")))


def test_a_first_word_with_a_capital_stays_and_is_pointed_out():
    assert notes(read(f"Natur\n{LINES}")) == {"likely_title": 1}
    assert read(f"Natur\n{LINES}", title="skip").words == CARDS


def test_a_grid_of_three_or_more_with_no_header_is_read_whole():
    rows = [["hav", "ord", "bok"], ["tog", "eple", "ku"], ["is"]]
    every_word = tuple(word for row in rows for word in row)
    assert read("\n".join(map(",".join, rows))).words == read(workbook(rows)).words == every_word


def test_a_grid_in_alphabetical_order_is_not_taken_for_rows_of_inflections():
    assert len(read("bak,bad,bar\nbie,bil,bit\nbro,bru,brus").words) == 9


def test_the_heading_of_each_chapter_is_left_out():
    assert read("Kapittel 1\nhund\nkatt\n\nKapittel 2\nku").words == ("hund", "katt", "ku")


def test_an_export_from_anki_loses_its_header_labels_sounds_and_formatting():
    header = "#separator:tab\n#html:true\n#guid column:1\n#deck:Norsk\n#tags column:4\n"
    text = header + glossary("x{n}Qz\t<i>{card}</i>&nbsp;[sound:{n}.mp3]\t{meaning}\tuke{n}")
    assert read(text).words == CARDS


def test_brackets_and_inflections_are_left_out_until_the_host_wants_them():
    cells = ("å gå, går, gikk", "der Hund, -e", "aider [qqn]", "bank (elv)", "Paris, Texas")
    text = "\n".join(f"{cell}\tmeaning {number}" for number, cell in enumerate(cells))
    assert read(text).words == ("å gå", "der Hund", "aider", "bank", "Paris, Texas")
    assert notes(read(text))["asides"] == 4
    assert read(text, asides="keep").words == cells
    assert read("å hoppe, hopper, hoppet\nen bil, bilen, biler").words == ("å hoppe", "en bil")


def test_a_list_says_which_language_it_seems_to_be_in():
    assert (read(LINES).language, read("\n".join(MEANINGS)).language) == ("nb", "en")


@pytest.mark.parametrize(
    "text",
    [
        "Dyr: gaupe, rev, elg\nTur: bål, telt, sekk",
        "gaupe, rev, elg,\nbål,\ntelt, sekk",
        "gaupe-lynx\nrev-fox\nelg-moose\nbål-bonfire\ntelt-tent\nsekk-bag",
        "Time,Your name,Your word\n"
        + "\n".join(f"10:0{n},Elev {chr(65 + n)},{w}" for n, w in enumerate(OUTDOORS)),
        "#separator:tab\n" + "\n".join(f"Se, et {{{{c1::{word}}}}} der\t" for word in OUTDOORS),
    ],
)
def test_topics_run_on_lines_tight_hyphens_forms_and_gaps_give_their_words(text):
    assert read(text).words == OUTDOORS
