"""An action for the game, while it waits its turn on the timeline."""

from dataclasses import dataclass

from kems.engine.game import Actor
from kems.server.tables.screens import Screen


@dataclass(frozen=True, slots=True)
class Queued:
    sitting: str
    game: str
    """The action is played only if the table still has this sitting and this game."""
    actor: Actor
    action: object
    screen: Screen | None = None
    """The screen to reply to, or None for a bot."""
    ask_id: int = 0
