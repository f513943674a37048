"""Players who know no rules. They try every action of a game with values from their screens.

Playing takes tens of thousands of tries that build on each other, which is too many for Hypothesis.
"""

from collections import defaultdict
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from random import Random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from kems.engine.game import Actor, Member, Moment, Step, Tempo

SECRET = "the-secret-seed"
FEWEST_BEATS, MOST_BEATS = 2_500, 30_000
ODD_VALUES = {
    int: (-1, 10**12, 30, 60, 120, *range(10)),
    str: ("", " ", "two words", "<b>æøå</b>", "x" * 500),
    bool: (False, True),
    float: (-1.0, 0.0, 1e12),
}
hints = cache(get_type_hints)


def leaves(value, name=""):
    """Each plain value inside, with the name of its field. An id is named after its class."""
    if is_dataclass(value):
        assert type(value).__dataclass_params__.frozen
        for field in fields(value):
            label = type(value).__name__.lower() if field.name == "id" else field.name
            yield from leaves(getattr(value, field.name), label)
    elif isinstance(value, tuple):
        for item in value:
            yield from leaves(item, name)
    else:
        yield name, value


def invent(kind, on_screen, rng, name=""):
    """A value of that type, more often than not one that the screen shows."""
    kind = getattr(kind, "__supertype__", kind)
    origin, options = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return kind(**{key: invent(hint, on_screen, rng, key) for key, hint in hints(kind).items()})
    if origin is Literal:
        return rng.choice(options)
    if origin in (Union, UnionType):
        return invent(rng.choice(options), on_screen, rng, name)
    if origin is tuple and ... not in options:
        return tuple(invent(each, on_screen, rng) for each in options)
    if origin is tuple:
        return tuple(invent(options[0], on_screen, rng) for _ in range(rng.choice((0, 3, 60))))
    if kind is NoneType:
        return None
    shown = on_screen[kind, name] or (rng.random() < 0.6 and on_screen[kind, None])
    if kind is str and rng.random() < 0.4:
        return rng.choice(("quartz", "zeppelin"))
    if shown and rng.random() < 0.8:
        return rng.choice(shown)
    return rng.choice(ODD_VALUES[kind])


@dataclass
class Turn:
    before: object
    step: Step
    members: tuple[Member, ...]
    moment: Moment
    actor: Actor | None = None
    action: object = None


def next_members(members, newcomer, game, rng):
    index, roll = rng.randrange(len(members)), rng.random()
    if roll < 0.2 and len(members) > 2:
        return members[:index] + members[index + 1 :]
    if roll < 0.45 and len(members) < 12:
        return (*members, Member(newcomer, bot=game.bots is not None and rng.random() < 0.5))
    away = members[index].id if roll < 0.7 and not members[index].bot else None
    return tuple(replace(each, present=each.id != away) for each in members)


def attempts(game, state, player, last_move, rng):
    """One screen tries everything, with values from its view and from its last move."""
    actor = Actor(player, *rng.choice([(False, False), (True, False), (True, True)]))
    actor = replace(actor, shared=player is None and actor.has_key)
    on_screen = defaultdict(list)
    for name, value in leaves((game.view(state, player), last_move)):
        on_screen[type(value), name].append(value)
        on_screen[type(value), None].append(value)
    for kind in rng.sample(list(game.actions.values()), len(game.actions)):
        yield actor, invent(kind, on_screen, rng)


def turns_after(last, game, rng):
    state, members = last.step.state, last.members
    now_ms = last.moment.reveal_ms + rng.choice((0, 40, 300, 2_500))
    moment = Moment(now_ms - rng.choice((0, 0, 0, 700)), now_ms + 80, now_ms, 2)
    due_ms, roll = game.deadline(state), rng.random()
    if due_ms is not None and (due_ms <= now_ms or roll > 0.9):
        moment = Moment(due_ms, max(due_ms, now_ms) + 80)
        yield Turn(state, game.expire(state, moment), members, moment)
    elif roll < 0.1:
        members = next_members(members, rng.randrange(100, 10**9), game, rng)
        yield Turn(state, game.seat(state, members, moment), members, moment)
    elif roll < 0.11:
        screen = rng.choice((None, "flat", "upright", "upright"))
        yield Turn(state, game.shared_screen.watch(state, screen, moment), members, moment)
    elif roll < 0.13:
        yield Turn(state, game.interrupt(state, moment), members, moment)
    else:
        player = rng.choice([*(each.id for each in members), None])
        if last.actor and rng.random() < 0.4:
            player = last.actor.player
        for actor, action in attempts(game, state, player, last.action, rng):
            step = game.apply(state, actor, action, moment)
            yield Turn(state, step, members, moment, actor, action)


def wander(game):
    """Every kind of situation is explored as much as any other, so the rare ones are reached."""
    rng, situations, start = Random(0), defaultdict(list), Moment(0, 0)
    empty = game.create(SECRET, "en", None)
    for count in (2, 4, 5, 6, 10):
        members = tuple(Member(player) for player in range(1, count + 1))
        situations[None].append(Turn(empty, game.seat(empty, members, start), members, start))
    tempos = set()
    for beat in range(MOST_BEATS):
        if beat >= FEWEST_BEATS and beat % 500 == 0 and tempos == set(get_args(Tempo)):
            return
        last = rng.choice(rng.choice(list(situations.values())))
        tempos.add(game.tempo(last.step.state))
        for turn in turns_after(last, game, rng):
            state = turn.step.state
            if state is not turn.before:
                timed = game.deadline(state) is not None
                situations[game.tempo(state), type(turn.action), timed].append(turn)
            yield turn
