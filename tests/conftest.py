from kems.engine.games import GAMES
from tests.quickdraw import QUICKDRAW

GAMES["quickdraw"] = QUICKDRAW
