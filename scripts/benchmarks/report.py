"""What a section is given, what it returns, and how that is shown."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path

from tabulate import tabulate

Value = str | int | float


@dataclass(frozen=True)
class Options:
    quick: bool = False
    seed: str = "bench"
    workers: int = 1
    recordings: tuple[Path, ...] = ()

    def count(self, full: int, quick: int) -> int:
        return quick if self.quick else full


@dataclass(frozen=True)
class Row:
    values: dict[str, Value]
    target: str = ""
    met: bool | None = None
    """None for a figure that has no target."""


@dataclass(frozen=True)
class Figures:
    tables: list[list[Row]]
    curves: dict[str, dict[int, float]] = field(default_factory=dict)
    """For the README's picture: each line's percent right, by gap."""

    @property
    def met(self) -> bool:
        return all(row.met is not False for table in self.tables for row in table)


def percent(part: float, whole: float) -> float:
    """Rounded down, so that a miss never reads as 100."""
    return part * 10_000 // whole / 100


def percentile(values: Sequence[float], share: float) -> float:
    return round(sorted(values)[ceil(len(values) * share) - 1], 1)


def progress(what: str, done: int, total: int) -> None:
    """Redrawn on a terminal, and in tenths elsewhere."""
    if sys.stderr.isatty():
        print(f"\r\033[K{what}: {done}/{total}", end="\n" * (done == total), file=sys.stderr)
    elif done * 10 // total != (done - 1) * 10 // total:
        print(f"{what}: {done}/{total}", file=sys.stderr, flush=True)


def markdown(table: list[Row]) -> str:
    """Padded, so that it also reads in a terminal."""
    names = list(dict.fromkeys(name for row in table for name in row.values))
    lines = [names, *([_text(row.values.get(name, "")) for name in names] for row in table)]
    if any(row.target for row in table):
        verdicts = {True: ": met", False: ": **missed**", None: ""}
        targets = ["target", *(row.target + verdicts[row.met] for row in table)]
        lines = [[*line, target] for line, target in zip(lines, targets, strict=True)]
    return tabulate(lines, headers="firstrow", tablefmt="github", disable_numparse=True)


def _text(value: Value) -> str:
    if isinstance(value, str):
        return value
    return f"{value:,}" if isinstance(value, int) else f"{value:,g}"
