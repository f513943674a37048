"""The one way in which a game's settings change.

A game with settings has the action "configure", whose only argument is `settings`. It holds the
fields to change, and a field that is left out stays as it is. Two people who change different
settings at the same time therefore do not undo each other's change.
"""

from dataclasses import fields, replace
from typing import Any, Final, Literal, TypeVar

T = TypeVar("T")

Same = Literal["same"]
SAME: Final = "same"
"""The default of a field that is left out. None would not do, since it is some settings' value."""


def with_changes(settings: T, changes: Any) -> T:
    """Both are dataclasses, and each field of `changes` has the name of a setting."""
    given = {field.name: getattr(changes, field.name) for field in fields(changes)}
    changed = {name: value for name, value in given.items() if value != SAME}
    return replace(settings, **changed)  # type: ignore[type-var]
