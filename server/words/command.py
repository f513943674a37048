"""`kems words FILE`."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from kems.engine.codenames.spelling import MAX_WORD_CHARS
from kems.engine.wordgames.state import BOARD_CARDS
from kems.server.words.answers import ErrorCode, NoteCode, Split, WordFileError, WordList
from kems.server.words.choices import Choices
from kems.server.words.encodings import CODECS
from kems.server.words.limits import MAX_FILE_BYTES
from kems.server.words.reader import read_words

_NOTES: dict[NoteCode, str] = {
    "duplicates": "Duplicates left out",
    "too_long": f"Entries left out for being longer than {MAX_WORD_CHARS} characters",
    "not_words": "Dates, error values and entries with unreadable letters left out",
    "numbering": "List numbers removed",
    "guessed_encoding": "Lines that are not UTF-8, so check their letters",
    "several_sheets": "Sheets that words were taken from",
    "several_columns": "Columns that words were taken from",
    "number_columns": "Columns of numbers left out",
    "likely_title": "Rows that look like a title, and were kept",
    "comments": "Comment lines left out",
    "commas_kept": "Lines that were not split at their commas",
    "spaces": "Lines that look like several words parted by spaces",
}
_REMEDIES: dict[ErrorCode, str] = {
    "no_separators": " If spaces part them, use --split spaces.",
    "too_many_words": " If it has several columns, choose some with --columns.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="plain text, CSV, JSON, .xlsx or .ods")
    add("--columns", metavar="1,3", help="the columns to take (default: all that hold words)")
    for title in ("skip", "keep"):
        described = f"{title} the first row"
        add(f"--{title}-title", dest="title", action="store_const", const=title, help=described)
    add("--encoding", type=str.lower, choices=CODECS, help="of a text file (default: guessed)")
    add("--split", choices=get_args(Split), help="what parts one card from the next")


def run(options: argparse.Namespace) -> int:
    given = {name: value for name, value in vars(options).items() if isinstance(value, str)}
    try:
        choices = Choices.parse(given)
    except WordFileError as error:
        print(f"kems words: {error}", file=sys.stderr)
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
        print(f"Cannot read {path}: {error}{_REMEDIES.get(error.code, '')}", file=sys.stderr)
        return 1
    sys.stdout.buffer.write("".join(f"{word}\n" for word in found.words).encode())
    sys.stdout.flush()
    for note in found.notes:
        print(f"{_NOTES[note.code]}: {note.count}", file=sys.stderr)
        for line in _advice(note.code, found):
            print(f"  {line}", file=sys.stderr)
    if len(found.words) < BOARD_CARDS:
        print(
            f"Too few words for a board alone: {len(found.words)} of {BOARD_CARDS}. "
            "They can be mixed in with the built-in list.",
            file=sys.stderr,
        )
    return 0


def _advice(code: NoteCode, found: WordList) -> list[str]:
    match code:
        case "several_columns":
            samples = (f"{each.number}: {', '.join(each.sample)}" for each in found.columns)
            return [*samples, "Choose among them with --columns, such as --columns 1."]
        case "number_columns" if found.split == "spaces":
            return ["If the numbers belong to the cards, use --split lines."]
        case "number_columns":
            return ["To take one, name it with --columns."]
        case "likely_title":
            return [f'Leave out "{", ".join(found.title)}" with --skip-title.']
        case "guessed_encoding":
            return [f"Read as {found.encoding}. Name another with --encoding: {', '.join(CODECS)}."]
        case "commas_kept":
            return ["Split them with --split commas."]
        case "spaces":
            return ["Split them with --split spaces."]
    return []
