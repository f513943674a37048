"""From the name and arguments on the wire to a typed action."""

from dataclasses import fields, is_dataclass

import msgspec

from kems.engine.game import Refusal
from kems.engine.games import GAMES
from kems.engine.party.actions import ACTIONS
from kems.server.tables.messages import Ask, refused

PARTY = "party"


def action_in(ask: Ask) -> object | Refusal:
    if ask.to == PARTY:
        kind = ACTIONS.get(ask.name)
    else:
        kind = GAMES[ask.to].actions.get(ask.name) if ask.to in GAMES else None
    if kind is None:
        return refused("malformed")
    try:
        typed: object = msgspec.convert(ask.args, kind)
    except msgspec.ValidationError:
        return refused("malformed")
    return typed if _all_known(ask.args, typed) else refused("malformed")


def _all_known(given: object, typed: object) -> bool:
    """False if `given` has an unknown field. msgspec ignores those when it builds a dataclass."""
    if not (isinstance(given, dict) and is_dataclass(typed)):
        return True
    names = {field.name for field in fields(typed)}
    return all(name in names and _all_known(given[name], getattr(typed, name)) for name in given)
