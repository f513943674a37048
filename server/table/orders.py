"""From the name and arguments on the wire to a typed command or action."""

from dataclasses import fields

import msgspec

from kems.engine.game import Refusal
from kems.engine.games import GAMES
from kems.server.messages import Order, refused
from kems.server.table.commands import COMMANDS

PARTY = "party"


def read(order: Order) -> object | Refusal:
    if order.to == PARTY:
        kind = COMMANDS.get(order.name)
    else:
        kind = GAMES[order.to].actions.get(order.name) if order.to in GAMES else None
    if kind is None or not order.args.keys() <= {field.name for field in fields(kind)}:
        return refused("malformed")
    try:
        typed: object = msgspec.convert(order.args, kind)
    except msgspec.ValidationError:
        return refused("malformed")
    return typed
