"""Small tools for writing rules over frozen state."""

from collections.abc import Callable
from typing import TypeVar

from kems.engine.game.values import Step

S = TypeVar("S")
T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def no_change(state: S, *_: object) -> Step[S]:
    return Step(state)


def then(first: Step[S], second: Step[S]) -> Step[S]:
    """One step out of two, where the second began from the state that the first left."""
    revealing = first if second.reveal_ms is None else second
    return Step(
        second.state,
        first.events + second.events,
        first.refusal or second.refusal,
        revealing.reveal_ms,
        revealing.notice_ms,
    )


def once_per_state(work: Callable[[S], T]) -> Callable[[S], T]:
    """Cache the result for the latest state. `functools.cache` would hash the whole state."""
    last: list[tuple[S, T]] = []

    def remembered(state: S) -> T:
        if not last or last[0][0] is not state:
            last[:] = [(state, work(state))]
        return last[0][1]

    return remembered
