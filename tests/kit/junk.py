"""Messages that must be refused: broken frames, wrong shapes, and actions out of turn."""

from collections.abc import Collection
from random import Random
from typing import Any

from msgspec import inspect

from kems.engine.games import GAMES
from kems.engine.party.actions import ACTIONS as PARTY_ACTIONS
from tests.kit.sockets.raw import frame

ACTIONS = {
    (to, name): inspect.type_info(kind)
    for to, kinds in {
        "party": PARTY_ACTIONS,
        **{n: game.actions for n, game in GAMES.items()},
    }.items()
    for name, kind in kinds.items()
}
NUMBERS = (0, 1, 2, 3, 4, -1, 24, 25, 2**31, -(2**63), 10**18)
TEXTS = ("", " ", "7H", "kems", "red", "<b>", "\x00", "æøå", "\u202e", "🂡" * 90, "x" * 500)
# No field of any message takes one of these.
MISFITS: tuple[object, ...] = ([[None]], [{}], [1.5, "x"])
BROKEN_TEXTS = (
    *("4", "42", "42[", "42[]", "42{}", "42null", '42["ask"]', '42["ask",1,2]', "42[1,{}]"),
    *('42["connect",{"REMOTE_ADDR":"x"},1]', '42["disconnect","x"]', '42["*",{}]', "43[]", "44"),
    *('42/other,["ask",{}]', '421["ask",{}]', '451-["ask",{"_placeholder":true,"num":0}]'),
    *("40", "40/other,", "49", "4\x00", '4{"a":1}', "4[]", "4true", '42["ask",NaN]'),
    *('42["ask","\\ud800"]', '42["beat",{"now_ms":1e999,"mark_ms":0}]', "42" + "[" * 3_000),
    '42["ask",' + "[" * 2_000 + "]" * 2_000 + "]",
)
# Not even a packet. The connection may be closed for these, with no reply.
UNDECODABLE = ("", "x", "7", "9", "b", "b=", "\ufeff", "²", "4" + "[" * 5_000, "4" * 9_000)


def value(info: inspect.Type, rng: Random) -> Any:
    """Of the right type, and otherwise as odd as can be."""
    match info:
        case inspect.DataclassType():
            return {field.name: value(field.type, rng) for field in info.fields}
        case inspect.UnionType():
            return value(rng.choice(info.types), rng)
        case inspect.LiteralType():
            return rng.choice(info.values)
        case inspect.VarTupleType():
            return [value(info.item_type, rng) for _ in range(rng.randrange(3))]
        case inspect.TupleType():
            return [value(each, rng) for each in info.item_types]
        case inspect.IntType() | inspect.FloatType():
            return rng.choice(NUMBERS)
        case inspect.StrType():
            return rng.choice(TEXTS)
        case inspect.BoolType():
            return rng.random() < 0.5
    return None


def ask(rng: Random, ask_id: int, actions: Collection[tuple[str, str]]) -> dict[str, Any]:
    """Well formed."""
    to, name = rng.choice(sorted(actions))
    return {"id": ask_id, "to": to, "name": name, "args": value(ACTIONS[to, name], rng)}


def malformed(rng: Random, ask_id: int) -> tuple[str, object]:
    message = ask(rng, ask_id, ACTIONS)
    args = message["args"]
    match rng.randrange(8):
        case 0:
            del message[rng.choice(sorted(message))]
        case 1:
            message[rng.choice([*message, "at_ms", "beat", "extra"])] = rng.choice(MISFITS)
        case 2:
            args[rng.choice([*args, "extra"])] = rng.choice(MISFITS)
        case 3:
            message[rng.choice(["to", "name"])] = "no" + rng.choice(TEXTS)
        case 4:
            message["id"] = rng.choice([-1, 2**53 + 1, 1.5, "1", None, True])
        case 5:
            return rng.choice(["hello", "beat", "view", *TEXTS]), message
        case 6:
            return "beat", {"now_ms": rng.choice([1e14, "0", None]), "mark_ms": 0}
        case _:
            return rng.choice(["ask", "beat", "hello"]), rng.choice([*NUMBERS, *TEXTS, *MISFITS])
    return "ask", message


def broken_frame(rng: Random, ask_id: int) -> str | bytes:
    """A packet that holds no event."""
    match rng.randrange(3):
        case 0:
            return rng.choice(BROKEN_TEXTS)
        case 1:
            return rng.randbytes(rng.randint(1, 200))
    whole = frame("ask", ask(rng, ask_id, ACTIONS))
    return whole[: rng.randrange(2, len(whole))]
