"""`kems results`: the present group's results as CSV."""

import argparse
import locale
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from typing import get_args

from kems.engine.game import Language
from kems.server.cli.language import sentences, worded
from kems.server.groups.export import Separator, results_csv
from kems.server.store.folder import read_folder


def add_arguments(parser: argparse.ArgumentParser, text: dict[str, str]) -> None:
    add = parser.add_argument
    # A default here would overwrite a --data that was given before the word "results".
    add("--data", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=text["folder"])
    add("--separator", choices=get_args(Separator), metavar="CHAR", help=text["separator"])


def run(options: argparse.Namespace, language: Language) -> int:
    """This only reads the data folder, so it is safe while a server is running."""
    text = sentences(language, "results")
    try:
        found = read_folder(options.data.absolute())
    except (OSError, sqlite3.Error) as error:
        print("kems:", text["unreadable"].format(folder=options.data, cause=error), file=sys.stderr)
        return 1
    if found.is_unusable:
        instead = text["from_backup" if found.database else "no_backup"]
        print("kems:", worded(found.notices[0], language), instead, file=sys.stderr)
    elif found.database is None:
        print("kems:", text["nothing"].format(folder=options.data), file=sys.stderr)
    if found.database is None:
        return 1
    sys.stdout.buffer.write(results_csv(found.database, options.separator or _usual_separator()))
    return 0


def _usual_separator() -> Separator:
    """Where a comma is the decimal mark, Excel expects semicolons between columns."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    return ";" if locale.localeconv()["decimal_point"] == "," else ","
