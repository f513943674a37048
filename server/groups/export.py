"""A group's results as CSV that a spreadsheet reads correctly."""

import csv
import io
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import Any, Literal

from kems.server.store.schema import setting

Separator = Literal[",", ";"]

HEADER = (
    *("evening", "match", "finished", "game", "name", "side", "won", "points"),
    *("right_calls", "wrong_calls", "caught", "quickest_ms"),
)
_MONTH = r"(jan|feb|mar|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cs])[a-z]*"
# A spreadsheet would read these names as formulas, booleans, numbers or dates instead of text.
_NOT_TAKEN_AS_TEXT = re.compile(
    rf"[=+\-@#'].*|true|false|sann|usann|(?=.*\d)([\d\s.,:/%()$£€+\-e]|kr|[ap]m|{_MONTH})+",
    re.IGNORECASE,
)


def results_csv(database: sqlite3.Connection, separator: Separator) -> bytes:
    """One row for each person in each of the present group's finished matches."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([HEADER, *_rows(database)])
    return text.getvalue().encode("utf-8-sig")  # Excel misreads æøå without a byte order mark.


def csv_of_copy(image: bytes, separator: Separator) -> bytes:
    """Takes a serialized database, so that it can run in another process and block no table."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(image)
        return results_csv(database, separator)


def _rows(database: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
    found = database.execute(
        "SELECT evening, result, finished_s, game, scores, name, side, played, wins, "
        "right_calls, wrong_calls, caught, quickest_ms "
        "FROM results JOIN lines ON result = results.id JOIN people ON person = people.id "
        "WHERE results.group_id = ? AND max(played, wins) > 0 "
        "ORDER BY evening, game != '', finished_s, result, side, name",
        (setting(database, "group"),),
    )
    evenings: dict[int, int] = {}
    matches: dict[str, int] = {}
    for evening, result, finished_s, game, scores, name, side, played, wins, *calls in found:
        evening = evenings.setdefault(evening, len(evenings) + 1)
        name = f"'{name}" if _NOT_TAKEN_AS_TEXT.fullmatch(name) else name
        if game:
            match = matches.setdefault(result, len(matches) + 1)
            finished = datetime.fromtimestamp(finished_s).strftime("%Y-%m-%d %H:%M")
            points = scores.split()[side] if scores and side is not None else None
            side = None if side is None else side + 1
            yield evening, match, finished, game, name, side, wins, points, *calls
        else:  # Older formats kept only totals, so we write one row for each match they count.
            for number in range(max(played, wins)):
                figures = calls if number == 0 else (0, 0, 0, None)
                yield evening, None, None, None, name, None, int(number < wins), None, *figures
