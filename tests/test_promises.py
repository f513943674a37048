"""What was released keeps working: docs/protocol.md says what that covers.

fixtures/release-1-*.txt were written from the first release's own classes, and never change.
"""

import importlib
import inspect
from pathlib import Path

from kems.engine.games import GAMES
from kems.engine.party.actions import ACTIONS
from kems.server import messages
from tests.kit import shapes

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED_GAMES = ("kems", "codenames")


def taken_in(party_actions):
    actions = {"party": party_actions, **{name: GAMES[name].actions for name in RELEASED_GAMES}}
    kinds = {f"{to}/{name}": kind for to in actions for name, kind in actions[to].items()}
    return {name: getattr(messages, name) for name in ("Hello", "Beat", "Ask")} | kinds


def sent_out():
    kinds = {name: getattr(messages, name) for name in ("Welcome", "View", "Pulse", "Reply", "Bye")}
    for name in RELEASED_GAMES:
        kinds |= {f"{name}/view": GAMES[name].view_type, f"{name}/event": GAMES[name].event_type}
    return kinds


def test_every_message_that_the_first_release_took_is_still_taken():
    released = shapes.read(FIXTURES / "release-1-taken.txt")
    assert shapes.breaking_changes(released, shapes.shape_of(taken_in(ACTIONS))) == []


def test_every_field_that_it_sent_is_still_sent_and_is_null_no_more_often():
    released, now = shapes.read(FIXTURES / "release-1-sent.txt"), shapes.shape_of(sent_out())

    def kinds(shape, path):
        return {what for what in shape.get(path, ()) if what != shapes.REQUIRED and "'" not in what}

    assert [path for path in released if path not in now] == []
    assert [path for path in released if kinds(released, path) != kinds(now, path)] == []


def test_every_name_in_the_promised_modules_is_there_and_takes_the_same_arguments():
    for line in (FIXTURES / "release-1-python.txt").read_text("utf-8").splitlines():
        name, *released = line.split()
        module, _, path = name.partition(":")
        found = importlib.import_module(module)
        for part in path.split("."):
            found = getattr(found, part)
        if released:
            now = list(inspect.signature(found).parameters.values())
            assert [each.name for each in now[: len(released)]] == released, name
            assert all(each.default is not each.empty for each in now[len(released) :]), name
