"""What the host may decide about a list that can be read in several ways."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast, get_args

from kems.server.words.answers import ErrorCode, Split, WordFileError

CODECS = {
    "utf-8": "utf-8-sig",
    "utf-16": "utf-16",
    "windows-1252": "cp1252",
    "macintosh": "mac-roman",
    "ms-dos": "cp850",
}
_NUMBERS = r" *[1-9][0-9]{0,5} *(?:, *[1-9][0-9]{0,5} *)*"
_ALLOWED: dict[str, tuple[str, ErrorCode]] = {
    "sheets": (_NUMBERS, "no_such_sheet"),
    "columns": (_NUMBERS, "bad_columns"),
    "title": ("skip|keep", "bad_title"),
    "asides": ("skip|keep", "bad_asides"),
    "encoding": ("|".join(CODECS), "bad_encoding"),
    "split": ("|".join(get_args(Split)), "bad_split"),
}


@dataclass(frozen=True, slots=True)
class Choices:
    """The reader guesses each choice that is left at its default."""

    sheets: frozenset[int] = frozenset()
    columns: frozenset[int] = frozenset()
    skip_title: bool | None = None
    keeps_asides: bool = False
    encoding: str | None = None
    split: Split | None = None

    @classmethod
    def parse(cls, given: Mapping[str, str]) -> "Choices":
        """Read the choices from a URL's query or from the command line's options."""
        for name, (pattern, code) in _ALLOWED.items():
            if name in given and not re.fullmatch(pattern, given[name]):
                raise WordFileError(code)
        return cls(
            frozenset(map(int, re.findall(r"\d+", given.get("sheets", "")))),
            frozenset(map(int, re.findall(r"\d+", given.get("columns", "")))),
            given["title"] == "skip" if "title" in given else None,
            given.get("asides") == "keep",
            given.get("encoding"),
            cast(Split | None, given.get("split")),
        )
