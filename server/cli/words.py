"""`kems words FILE`."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from kems.engine.game import Language
from kems.engine.wordgames.deck import MAX_OWN_WORDS
from kems.engine.wordgames.spelling import MAX_WORD_CHARS
from kems.engine.wordgames.state import BOARD_CARDS
from kems.server.cli.language import sentences
from kems.server.words.answers import Split, WordColumn, WordFileError
from kems.server.words.choices import CODECS, Choices
from kems.server.words.reader import MAX_FILE_BYTES, read_words


def add_arguments(parser: argparse.ArgumentParser, text: dict[str, str]) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=text["file"])
    add("--sheets", metavar="1,3", help=text["sheets"])
    add("--columns", metavar="1,3", help=text["columns"])
    add("--skip-title", dest="title", action="store_const", const="skip", help=text["skip_title"])
    add("--keep-title", dest="title", action="store_const", const="keep", help=text["keep_title"])
    add(
        "--keep-asides", dest="asides", action="store_const", const="keep", help=text["keep_asides"]
    )
    add("--encoding", type=str.lower, choices=CODECS, help=text["encoding"])
    add("--split", choices=get_args(Split), help=text["split"])


def run(options: argparse.Namespace, language: Language) -> int:
    given = {name: value for name, value in vars(options).items() if isinstance(value, str)}
    try:
        choices = Choices.parse(given)
    except WordFileError as error:
        print(f"kems words: {_cause(error, language)}", file=sys.stderr)
        return 2
    return print_words(options.file, choices, language)


def print_words(path: Path, choices: Choices | None = None, language: Language = "en") -> int:
    """Returns the exit code."""
    text = sentences(language, "words")
    try:
        with path.open("rb") as file:
            found = read_words(file.read(MAX_FILE_BYTES + 1), choices)
    except (OSError, WordFileError) as error:
        print(text["unreadable"].format(path=path, cause=_cause(error, language)), file=sys.stderr)
        return 1
    sys.stdout.buffer.write("".join(f"{word}\n" for word in found.words).encode())
    sys.stdout.flush()
    details = {
        "sheets": _listed(found.sheets),
        "columns": _listed(found.columns),
        "title": f" ({' / '.join(found.title)})" if found.title else "",
        "encoding": found.encoding,
        "longest": MAX_WORD_CHARS,
    }
    for note in found.notes:
        print(text[note.code].format(count=note.count, **details), file=sys.stderr)
    if len(found.words) < BOARD_CARDS:
        print(text["too_few"].format(count=len(found.words), board=BOARD_CARDS), file=sys.stderr)
    return 0


def _listed(offered: tuple[WordColumn, ...]) -> str:
    return "".join(f"\n  {each.number}: {', '.join(each.sample)}" for each in offered)


def _cause(error: OSError | WordFileError, language: Language) -> str | None:
    text = sentences(language, "word_errors")
    if isinstance(error, OSError):
        return text["missing"] if isinstance(error, FileNotFoundError) else error.strerror
    return text[error.code].format(most=MAX_OWN_WORDS, longest=MAX_WORD_CHARS)
