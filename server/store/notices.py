"""What the terminal should tell the host about the saved data."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Notice:
    code: str
    """The name of its sentence, under [saving] in each language's terminal.toml."""
    path: Path | None = None
    cause: str = ""
    table: str = ""
