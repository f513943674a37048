"""From the name and arguments on the wire to a typed command or action."""

from dataclasses import fields, is_dataclass

import msgspec

from kems.engine.commands import COMMANDS
from kems.engine.game import Refusal
from kems.engine.games import GAMES
from kems.server.messages import Order, refused

PARTY = "party"


def read(order: Order) -> object | Refusal:
    if order.to == PARTY:
        kind = COMMANDS.get(order.name)
    else:
        kind = GAMES[order.to].actions.get(order.name) if order.to in GAMES else None
    if kind is None:
        return refused("malformed")
    try:
        typed: object = msgspec.convert(order.args, kind)
    except msgspec.ValidationError:
        return refused("malformed")
    return typed if _all_known(order.args, typed) else refused("malformed")


def _all_known(given: object, typed: object) -> bool:
    """msgspec lets a dataclass ignore fields that it does not have."""
    if not (isinstance(given, dict) and is_dataclass(typed)):
        return True
    names = {field.name for field in fields(typed)}
    return all(name in names and _all_known(given[name], getattr(typed, name)) for name in given)
