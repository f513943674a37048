"""`kems words FILE`."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from kems.engine.wordgames.deck import MAX_OWN_WORDS
from kems.engine.wordgames.spelling import MAX_WORD_CHARS
from kems.engine.wordgames.state import BOARD_CARDS
from kems.server.words.answers import ErrorCode, NoteCode, Split, WordFileError
from kems.server.words.choices import CODECS, Choices
from kems.server.words.reader import MAX_FILE_BYTES, read_words

_NOTES: dict[NoteCode, str] = {
    "other_sheets": "Sheets left out: {count}. Choose with --sheets.{sheets}",
    "title": "Title rows left out: {count}{title}. Keep them with --keep-title.",
    "other_columns": "Columns left out: {count}. Choose with --columns.{columns}",
    "number_columns": "Columns of numbers left out: {count}. See --columns and --split lines.",
    "asides": "Notes in brackets and inflections left out: {count}. Keep them with --keep-asides.",
    "comments": "Comment lines left out: {count}",
    "numbering": "List numbers removed: {count}",
    "duplicates": "Duplicates left out: {count}",
    "too_long": f"Entries left out for being longer than {MAX_WORD_CHARS} characters: {{count}}",
    "links": "Links left out: {count}",
    "not_words": "Dates, error values and entries with unreadable letters left out: {count}",
    "likely_title": "The first row{title} was kept. If it is a title, use --skip-title.",
    "commas_kept": "Cards with a comma: {count}. Split them with --split commas.",
    "spaces": "Cards that look like several words: {count}. Split them with --split spaces.",
    "guessed_encoding": "Read as {encoding}. If letters are wrong, name another with --encoding.",
}
_ERRORS: dict[ErrorCode, str] = {
    "empty": "There are no words in it.",
    "too_big": "It is over 1 MB, or a spreadsheet that takes too much memory or time to open.",
    "too_many_words": f"It has more than {MAX_OWN_WORDS:,} words.",
    "wrong_kind": "It is another kind of file. Save the words as .txt, .csv, .xlsx or .ods.",
    "damaged": "It is damaged or cut short. Save it again as .txt, .csv, .xlsx or .ods.",
    "links": "These are links. A card is a word or an emoji, and no picture is fetched.",
    "no_separators": f"Every entry is longer than {MAX_WORD_CHARS} characters. Put line breaks "
    "or commas between the words. If spaces part them, use --split spaces.",
    "bad_json": "It begins as JSON, but is not valid JSON.",
    "wrong_encoding": "It is not text in the encoding that was named.",
    "no_such_sheet": "A chosen sheet has nothing in it. Sheets are numbers from 1, such as 1,3.",
    "no_such_column": "A chosen column has nothing in it.",
    "bad_columns": "Columns are numbers from 1 with commas between, such as 1,3.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="plain text, CSV, JSON, .xlsx or .ods")
    add("--sheets", metavar="1,3", help="the sheets to take (default: the first with a list)")
    add("--columns", metavar="1,3", help="the columns to take (default: the first with words)")
    for title in ("skip", "keep"):
        described = f"{title} the title rows, or else the first row"
        add(f"--{title}-title", dest="title", action="store_const", const=title, help=described)
    described = "keep notes in brackets, and inflections after a comma"
    add("--keep-asides", dest="asides", action="store_const", const="keep", help=described)
    add("--encoding", type=str.lower, choices=CODECS, help="of a text file (default: guessed)")
    add("--split", choices=get_args(Split), help="what parts one card from the next")


def run(options: argparse.Namespace) -> int:
    given = {name: value for name, value in vars(options).items() if isinstance(value, str)}
    try:
        choices = Choices.parse(given)
    except WordFileError as error:
        print(f"kems words: {_ERRORS[error.code]}", file=sys.stderr)
        return 2
    return print_words(options.file, choices)


def print_words(path: Path, choices: Choices | None = None) -> int:
    """Returns the exit code."""
    try:
        with path.open("rb") as file:
            found = read_words(file.read(MAX_FILE_BYTES + 1), choices)
    except OSError as error:
        print(f"Cannot read {path}: {error.strerror}", file=sys.stderr)
        return 1
    except WordFileError as error:
        print(f"Cannot read {path}: {_ERRORS[error.code]}", file=sys.stderr)
        return 1
    sys.stdout.buffer.write("".join(f"{word}\n" for word in found.words).encode())
    sys.stdout.flush()
    details = {
        name: "".join(f"\n  {each.number}: {', '.join(each.sample)}" for each in offered)
        for name, offered in (("sheets", found.sheets), ("columns", found.columns))
    }
    details["title"] = f" ({' / '.join(found.title)})" if found.title else ""
    for note in found.notes:
        line = _NOTES[note.code].format(count=note.count, encoding=found.encoding, **details)
        print(line, file=sys.stderr)
    if len(found.words) < BOARD_CARDS:
        print(
            f"Too few words for a board alone: {len(found.words)} of {BOARD_CARDS}. "
            "They can be mixed in with the built-in list.",
            file=sys.stderr,
        )
    return 0
