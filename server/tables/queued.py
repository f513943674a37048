"""An action for the game, while it waits its turn on the timeline."""

from dataclasses import dataclass

from kems.engine.game import Actor
from kems.server.tables.screens import Screen


@dataclass(frozen=True, slots=True)
class Queued:
    sitting: str
    game: str
    """It is played only if the table still has that sitting and that game."""
    actor: Actor
    action: object
    screen: Screen | None = None
    """Whom to answer. A bot has no screen."""
    ask_id: int = 0
