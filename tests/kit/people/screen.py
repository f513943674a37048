"""What a phone showed at one instant: all that its owner has to go on."""

from dataclasses import dataclass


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
class Screen:
    at_ms: float
    phase: str
    sheet: str | None
    controls: list[Control]
    hand: list[str]
    marked: str | None
    pending: bool
    """A card is lifted, and the server has not answered."""
    stock: str

    @property
    def in_play(self) -> bool:
        return page_of(self.phase, self.sheet) == "play"

    @property
    def table(self) -> list[Control]:
        return [place for place in self.all("place ") if place.card]

    def find(self, name: str) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def all(self, prefix: str) -> list[Control]:
        return [control for control in self.controls if control.name.startswith(prefix)]


def page_of(phase: str, sheet: str | None) -> str:
    return sheet or ("play" if phase in ("waiting", "playing") else phase)
