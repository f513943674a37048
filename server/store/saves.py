"""The saved format: its versions, the steps between them, and reading that loses nothing.

A table is saved as parts, each a JSON value: `table`, one for each game, and one named
`GAME.FIELD` for each of a game's word lists. tests/fixtures/ describes every field.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
Parts = dict[str, bytes]


class Unreadable(Exception):
    """What was saved is not of this format. Any other error is a bug of ours."""

    def __init__(self, part: str, why: object) -> None:
        super().__init__(f"{part}: {why}")
        self.part = part


def is_word_list(name: str) -> bool:
    return "." in name


def parse(name: str, json: bytes, kind: type[T]) -> T:
    """Refuses a field that `kind` lacks, which msgspec would drop without a word."""
    try:
        value = msgspec.json.decode(json, type=kind)
        saved, kept = msgspec.json.decode(json), msgspec.to_builtins(value, str_keys=True)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unreadable(name, error) from error
    if lost := set(_lost_fields(saved, kept)):
        raise Unreadable(name, f"no field is called {', '.join(sorted(lost))}")
    return value


def _lost_fields(saved: Any, kept: Any) -> Iterator[str]:
    if isinstance(saved, dict):
        for name in saved:
            yield from _lost_fields(saved[name], kept[name]) if name in kept else [name]
    elif isinstance(saved, list):
        for pair in zip(saved, kept, strict=True):
            yield from _lost_fields(*pair)


def _from_format_1(parts: Parts) -> Parts:
    """Codenames' word lists become parts, and its pause leaves the board for the party's field."""
    if "codenames" not in parts:
        return parts
    state = parse("codenames", parts["codenames"], dict[str, Any])
    if isinstance(board := state.get("board"), dict):
        paused, left_ms = board.pop("paused", False), board.pop("frozen_ms", None)
        if paused:
            state["pause"], board["deadline_ms"] = {"reason": "host", "since_ms": 0.0}, left_ms
    words = {f"codenames.{name}": state.pop(name, []) for name in ("own_words", "used_words")}
    moved = {"codenames": state, **words}
    return parts | {name: msgspec.json.encode(value) for name, value in moved.items()}


# The first step leads from format 1 to 2, and so on. A step works on plain JSON, never on today's
# classes, and may be given the word lists of a table that has ended, with no other part.
UPGRADES: list[Callable[[Parts], Parts]] = [_from_format_1]
FORMAT_VERSION = len(UPGRADES) + 1


def upgrade(parts: Parts, version: int) -> Parts:
    for step in UPGRADES[version - 1 :]:
        parts = step(parts)
    return parts
