"""What the host may decide about a list that can be read in several ways."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast, get_args

from kems.server.words.answers import Split, WordFileError

_COLUMNS = re.compile(r" *[1-9][0-9]{0,5} *(?:, *[1-9][0-9]{0,5} *)*")


@dataclass(frozen=True, slots=True)
class Choices:
    """The reader guesses each choice that is left at its default."""

    columns: frozenset[int] = frozenset()
    skip_title: bool | None = None
    encoding: str | None = None
    split: Split | None = None

    @classmethod
    def parse(cls, given: Mapping[str, str]) -> "Choices":
        """Read the choices from a URL's query or from the command line's options."""
        columns, title, split = given.get("columns"), given.get("title"), given.get("split")
        if columns is not None and not _COLUMNS.fullmatch(columns):
            raise WordFileError("bad_columns")
        if title not in (None, "skip", "keep"):
            raise WordFileError("bad_title")
        if split not in (None, *get_args(Split)):
            raise WordFileError("bad_split")
        return cls(
            frozenset(map(int, columns.split(",") if columns else ())),
            None if title is None else title == "skip",
            given.get("encoding"),
            cast(Split | None, split),
        )
