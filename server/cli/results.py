"""`kems results`: the present group's results as CSV."""

import argparse
import locale
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from typing import get_args

from kems.server.groups.export import Separator, results_csv
from kems.server.store.folder import read_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    # A default here would overwrite a --data that was given before the word "results".
    add("--data", type=Path, metavar="DIR", default=argparse.SUPPRESS, help="the data folder")
    add(
        "--separator",
        choices=get_args(Separator),
        metavar="CHAR",
        help="a comma or a semicolon (default: the one that this computer's Excel expects)",
    )


def run(options: argparse.Namespace) -> int:
    """This only reads the data folder, so it is safe while a server is running."""
    try:
        found = read_folder(options.data.absolute())
    except (OSError, sqlite3.Error) as error:
        print(f"kems: {options.data} cannot be read ({error}).", file=sys.stderr)
        return 1
    if found.unusable:
        instead = "These results are from its backup." if found.database else "It has no backup."
        print(f"kems: {found.notices[0]} {instead}", file=sys.stderr)
    elif found.database is None:
        print(f"kems: nothing has been saved in {options.data}.", file=sys.stderr)
    if found.database is None:
        return 1
    sys.stdout.buffer.write(results_csv(found.database, options.separator or _usual_separator()))
    return 0


def _usual_separator() -> Separator:
    """Where a comma is the decimal mark, Excel expects semicolons between columns."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    return ";" if locale.localeconv()["decimal_point"] == "," else ","
