"""Reading saved JSON in a way that loses nothing."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


class Unreadable(Exception):
    """The saved data does not fit this format. Any other error while reading is a bug of ours."""

    def __init__(self, part: str, why: object) -> None:
        super().__init__(f"{part}: {why}")


def parse(name: str, json: bytes, kind: type[T]) -> T:
    """Raises `Unreadable` for a field that `kind` lacks, which msgspec would silently drop."""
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
