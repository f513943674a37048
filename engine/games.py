"""Every game, by the name that messages and saved tables use. The first is preselected."""

from typing import Any

from kems.engine.codenames.game import CODENAMES
from kems.engine.duet.game import DUET
from kems.engine.game import Game
from kems.engine.kems.game import KEMS

GAMES: dict[str, Game[Any]] = {"kems": KEMS, "codenames": CODENAMES, "duet": DUET}


def shipped() -> dict[str, Game[Any]]:
    """The games of this package, without any that another program has added to `GAMES`."""
    return {n: game for n, game in GAMES.items() if game.types.state.__module__.startswith("kems.")}
