import gc
import os

from kems.engine.games import GAMES
from tests.quickdraw import QUICKDRAW

GAMES["quickdraw"] = QUICKDRAW
# Seeded games keep many states alive, and searching them for garbage costs more than playing them.
gc.set_threshold(50_000, 20, 100)
# So that a test's server neither keeps this computer awake nor depends on whether it can.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
