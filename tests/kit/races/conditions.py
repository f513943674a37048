"""What a real room adds to its links: unlike handsets, stalls, polling and recorded Wi-Fi."""

import csv
import lzma
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

TOUCH_LAG_MS = (10.0, 30.0)
TOTAL_LAG_MS, TOTAL_LAG_DEVIATION_MS, TOTAL_LAG_WITHIN_MS = 75.0, 22.0, (35.0, 140.0)


@dataclass(frozen=True)
class Conditions:
    """By default, identical phones that show a card the instant that it is due."""

    handsets: bool = False
    """Each phone's glass and panel lag as published, drawn anew for every race."""
    frames_per_s: tuple[int, ...] = ()
    """Dealt round the phones."""
    heard_late_ms: tuple[float, float] = (2.0, 8.0)
    """From the finger's stamp until the page hears of it."""
    eyes_up: bool = False
    polling: int = 0
    """How many phones poll, from the slowest down."""
    recording: Path | None = None
    """Its delay is added to every link, from a different point for each."""
    hosts_recording: bool = False
    """From the same point for all."""

    def lags_ms(self, rng: Random) -> tuple[float, float]:
        """From the start of a frame to light, and from a finger to its stamp."""
        if not self.handsets:
            return 0.0, 0.0
        touch_ms, (least_ms, most_ms) = rng.uniform(*TOUCH_LAG_MS), TOTAL_LAG_WITHIN_MS
        total_ms = min(max(rng.gauss(TOTAL_LAG_MS, TOTAL_LAG_DEVIATION_MS), least_ms), most_ms)
        return total_ms - touch_ms, touch_ms


PLAIN = Conditions()


@dataclass(frozen=True)
class Recording:
    """One-way delays, replayed in a loop."""

    sent_ms: list[float]
    delays_ms: list[float]

    @property
    def length_ms(self) -> float:
        return self.sent_ms[-1] - self.sent_ms[0]

    def delay_ms(self, at_ms: float) -> float:
        row = bisect_right(self.sent_ms, self.sent_ms[0] + at_ms % self.length_ms) - 1
        return self.delays_ms[row]


@cache
def read_recording(path: Path) -> Recording:
    """Raises ValueError for anything but a CSV file, packed with xz or not, in order of sending."""
    try:
        with (lzma.open if path.suffix == ".xz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            rows = [(float(row["sent_ms"]), float(row["delay_ms"])) for row in csv.DictReader(file)]
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise ValueError(f"cannot read {path}: {error}") from error
    except (KeyError, TypeError, ValueError, csv.Error) as error:
        raise ValueError(f"{path} needs the columns sent_ms,delay_ms, with numbers") from error
    sent_ms, delays_ms = [ms for ms, _ in rows], [ms for _, ms in rows]
    if len(set(sent_ms)) < 2 or sent_ms != sorted(sent_ms) or not all(ms >= 0 for ms in delays_ms):
        raise ValueError(f"{path} needs two rows or more, in order, and no negative delay")
    return Recording(sent_ms, delays_ms)
