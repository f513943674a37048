"""What happened on one page, as diary.js wrote it down."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kems.engine.game import Refusal
from kems.engine.kems.outcomes import KemsEvent
from kems.engine.kems.view import KemsView

SCRIPT = Path(__file__).with_name("diary.js").read_text("utf-8")


@dataclass(frozen=True)
class Control:
    name: str
    card: str | None
    on: bool
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class NewView:
    game: KemsView
    events: tuple[KemsEvent, ...]
    offset_ms: float
    """From the pages' clock to the server's, less the message's delay."""


@dataclass(frozen=True)
class Look:
    """What a phone showed at one instant: all that its owner has to go on."""

    at_ms: float
    phase: str
    sheet: str | None
    controls: list[Control]
    marked: str | None
    pending: bool
    """A card is lifted, and the server has not answered."""
    stock: str
    new_views: list[NewView]

    def find(self, name: str) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)


@dataclass(frozen=True)
class Landing:
    at_ms: float
    heard_ms: float
    control: str | None
    # As the finger lifted:
    control_left: bool = False
    phase: str = ""
    sheet: str | None = None


@dataclass(frozen=True)
class Ask:
    id: int
    name: str
    args: dict[str, Any]
    touch: int
    card: str | None
    """The card of the placement that it names."""


@dataclass(frozen=True)
class Reply:
    id: int | None
    refusal: Refusal | None
    at_ms: float
    view: int
    """The newest when it came."""


@dataclass(frozen=True)
class View:
    at_ms: float
    stage: str
    paused: bool
    stock: str
    gripped: bool
    hand: list[str]
    passed: bool
    ready: bool


@dataclass(frozen=True)
class Frame:
    at_ms: float
    touch: int
    """The last before it."""
    sheet: str | None
    switches: dict[str, bool]
    """Every control, and whether it is pressed, open or ticked."""
    news: list[tuple[str, str]]
    """Tone and words. Hints are left out."""


@dataclass(frozen=True)
class Diary:
    touches: list[Landing]
    asks: list[Ask]
    replies: list[Reply]
    views: list[View]
    frames: list[Frame]

    def reply_to(self, ask: Ask) -> Reply | None:
        return next((reply for reply in self.replies if reply.id == ask.id), None)

    def view_at(self, at_ms: float) -> View:
        return next(view for view in reversed(self.views) if view.at_ms <= at_ms)

    def news_between(self, start_ms: float, end_ms: float) -> list[tuple[str, str]]:
        showing = [frame for frame in self.frames if frame.at_ms <= start_ms][-1:]
        later = [frame for frame in self.frames if start_ms < frame.at_ms <= end_ms]
        return list(dict.fromkeys(line for frame in showing + later for line in frame.news))
