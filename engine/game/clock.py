"""Moving the game's clock on after a pause, so that no game shifts a timer by hand."""

from dataclasses import is_dataclass, replace
from functools import cache, partial
from typing import Any, get_args, get_type_hints

from kems.engine.game.state import Instant

_hints = cache(partial(get_type_hints, include_extras=True))


def moved_on(value: Any, by_ms: float, is_instant: bool = False) -> Any:
    if isinstance(value, tuple):
        return tuple(moved_on(item, by_ms, is_instant) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        hints = _hints(type(value)).items()
        fields = {name: moved_on(getattr(value, name), by_ms, _holds(hint)) for name, hint in hints}
        return replace(value, **fields)
    return value + by_ms if is_instant and value is not None else value


def _holds(hint: object) -> bool:
    return hint == Instant or any(map(_holds, get_args(hint)))
