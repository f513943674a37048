"""What every game offers the table: pure functions over one frozen state.

A game's state lasts as long as the party does. It holds the game's own lobby (who sits where,
the settings) as well as the match in progress, so the server knows nothing of any game.

- States, actions, views and events are frozen dataclasses of plain JSON-like values.
- A step that changes nothing returns the very same state object.
- Events are public: every screen gets them. Secrets travel only in views.
- Every game has the actions "start" (also the rematch) and "stop" (back to the lobby).
- A game whose unfinished match can be scored also has the action "finish".
- A game with settings changes them as settings.py describes.
- Times are milliseconds on the table's clock. A touch that a very slow link delayed can have an
  earlier time than the action applied before it. The game must judge it as things stood at that
  time, or refuse it.
"""

from kems.engine.game.crowds import Crowds, LatestCall, Tournaments
from kems.engine.game.interface import Bot, Bots, Game, SharedScreen, Teams, Timer, Types, Words
from kems.engine.game.pauses import Pause, Pauses, PlayOn
from kems.engine.game.values import (
    Actor,
    BotLevel,
    Credit,
    Language,
    MatchResult,
    Member,
    Moment,
    PlayerId,
    Refusal,
    Start,
    Step,
    Stop,
    TableScreen,
    Tempo,
)

__all__ = [
    "Actor",
    "Bot",
    "BotLevel",
    "Bots",
    "Credit",
    "Crowds",
    "Game",
    "Language",
    "LatestCall",
    "MatchResult",
    "Member",
    "Moment",
    "Pause",
    "Pauses",
    "PlayOn",
    "PlayerId",
    "Refusal",
    "SharedScreen",
    "Start",
    "Step",
    "Stop",
    "TableScreen",
    "Teams",
    "Tempo",
    "Timer",
    "Tournaments",
    "Types",
    "Words",
]
