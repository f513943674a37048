"""What the game interface promises, checked on every game by a crowd that knows no rules.

The crowd plays, which takes tens of thousands of tries that build on each other: too many for
Hypothesis. Hypothesis then tries any value at all in the situations that the crowd has reached.
"""

from collections import defaultdict
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from itertools import islice
from random import Random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import msgspec
import pytest
from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from kems.engine.game import Actor, BotLevel, Language, Member, Moment, Start, Step, Stop, Tempo
from kems.engine.game.settings import SAME
from kems.engine.games import GAMES

SECRET = "the-secret-seed"
FEWEST_BEATS, MOST_BEATS = 2_500, 30_000
HOST = Actor(leads=True, has_key=True)
ODD_VALUES = {
    int: (-1, 10**12, 30, 60, 120, *range(10)),
    str: ("", " ", "two words", "<b>æøå</b>", "x" * 500),
    bool: (False, True),
    float: (-1.0, 0.0, 1e12),
}
hints = cache(get_type_hints)

every_game = pytest.mark.parametrize("name", GAMES)
repeatably = settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)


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


@cache
def turns(name):
    return list(wander(GAMES[name]))


@cache
def changes(name):
    return [turn for turn in turns(name) if turn.step.state is not turn.before]


def draw_change(data, name):
    """Evenly: `sampled_from` favours the first, and the rare situations come last."""
    turn = data.draw(st.randoms(use_true_random=True)).choice(changes(name))
    note(turn)
    return turn


def survives_json(value, kind):
    assert all(isinstance(leaf, int | float | str | NoneType) for _, leaf in leaves(value))
    return msgspec.json.decode(msgspec.json.encode(value), type=kind) == value


@every_game
def test_the_crowd_reaches_every_tempo_and_gets_most_kinds_of_action_accepted(name):
    game = GAMES[name]
    assert {game.tempo(turn.before) for turn in turns(name)} == set(get_args(Tempo))
    accepted = {
        type(turn.action) for turn in changes(name) if turn.action and not turn.step.refusal
    }
    assert len(accepted) >= 0.8 * len(game.actions)


@every_game
def test_states_actions_views_and_events_are_frozen_plain_values_that_survive_json(name):
    game = GAMES[name]
    for turn in changes(name)[::10]:
        state = turn.step.state
        assert survives_json(state, game.types.state)
        assert survives_json(turn.action, type(turn.action))
        assert survives_json(turn.step.events, tuple[game.types.event, ...])
        for player in (None, turn.members[0].id):
            assert survives_json(game.view(state, player), game.types.view)


@every_game
@repeatably
@given(data=st.data())
def test_any_action_of_the_right_type_is_played_or_refused_with_a_declared_code(name, data):
    game, turn = GAMES[name], draw_change(data, name)
    action = data.draw(st.one_of(*map(st.from_type, game.actions.values())))
    player = st.sampled_from([None, *(each.id for each in turn.members)])
    actor = data.draw(st.just(HOST) | st.builds(Actor, player, st.booleans()))
    before = turn.step.state
    step = game.apply(before, actor, action, turn.moment)
    assert step.refusal is None or step.refusal.code in get_args(game.types.refusal_codes)
    assert step.state is before or step.state != before
    assert survives_json(step.state, game.types.state)


@every_game
def test_a_step_that_changes_nothing_returns_the_very_same_state(name):
    game = GAMES[name]
    for turn in changes(name):
        state = turn.step.state
        assert state != turn.before, turn.action
        assert game.seat(state, turn.members, turn.moment).state is state
        once = game.interrupt(state, turn.moment).state
        twice = game.interrupt(once, turn.moment).state
        assert twice is once or twice != once


@every_game
def test_every_refusal_has_a_declared_code(name):
    codes = {turn.step.refusal.code for turn in turns(name) if turn.step.refusal}
    assert codes
    assert codes <= set(get_args(GAMES[name].types.refusal_codes))


@every_game
def test_a_screen_with_no_player_and_no_controls_changes_nothing(name):
    tries = [turn for turn in turns(name) if turn.actor == Actor()]
    assert tries
    assert all(turn.step.refusal and turn.step.state is turn.before for turn in tries)


@every_game
def test_no_view_or_event_holds_the_seed(name):
    for turn in changes(name)[::10]:
        view = GAMES[name].view(turn.step.state, turn.members[-1].id)
        assert SECRET not in repr((view, turn.step.events))


@every_game
def test_the_same_seed_and_actions_give_the_same_game(name):
    again = list(islice(wander(GAMES[name]), 5_000))
    assert again == turns(name)[: len(again)]


@every_game
def test_each_deadline_gives_way_to_a_later_one(name):
    game = GAMES[name]
    timed = [turn.step.state for turn in changes(name) if game.deadline(turn.step.state)]
    assert timed
    for state in timed:
        first_ms = game.deadline(state)
        for _ in range(30):
            state = game.expire(state, Moment(first_ms, first_ms)).state
            if game.deadline(state) is None or game.deadline(state) > first_ms:
                break
        else:
            pytest.fail(f"stuck at {first_ms} in {state}")


@every_game
def test_stop_leads_to_the_lobby_and_start_is_also_the_rematch(name):
    game = GAMES[name]
    assert (game.actions["start"], game.actions["stop"]) == (Start, Stop)
    started_from = set()
    for turn in changes(name):
        state = turn.step.state
        assert game.tempo(game.apply(state, HOST, Stop(), turn.moment).state) == "lobby"
        started = game.apply(state, HOST, Start(), turn.moment)
        if not started.refusal:
            started_from.add(game.tempo(state))
            assert game.tempo(started.state) in ("calm", "live")
    assert started_from == {"lobby", "over"}


@pytest.mark.parametrize("name", [n for n, game in GAMES.items() if "configure" in game.actions])
def test_configure_changes_the_settings_that_it_names_and_no_others(name):
    game, configured = GAMES[name], 0
    for turn in changes(name):
        if isinstance(turn.action, game.actions["configure"]):
            configured += 1
            before, after = turn.before.settings, turn.step.state.settings
            for field in fields(after):
                if getattr(turn.action.settings, field.name, SAME) == SAME:
                    assert getattr(after, field.name) == getattr(before, field.name)
    assert configured
    nothing = msgspec.convert({"settings": {}}, game.actions["configure"])
    for turn in changes(name)[::10]:
        assert game.apply(turn.step.state, HOST, nothing, turn.moment).state is turn.step.state


@every_game
def test_the_seated_are_members_and_allies_are_mutual(name):
    game = GAMES[name]
    for turn in changes(name):
        state = turn.step.state
        seated = game.seated(state)
        assert len(set(seated)) == len(seated)
        assert set(seated) <= {each.id for each in turn.members}
        for player in seated:
            for ally in game.teams.allies(state, player):
                assert ally != player
                assert player in game.teams.allies(state, ally)


@every_game
@repeatably
@given(data=st.data(), seed=st.text(), language=st.from_type(Language))
def test_a_new_party_begins_in_an_empty_lobby_whatever_came_before(name, data, seed, language):
    game = GAMES[name]
    for earlier in (None, draw_change(data, name).before):
        state = game.create(seed, language, earlier)
        assert (game.tempo(state), game.seated(state), game.deadline(state)) == ("lobby", (), None)


@every_game
def test_an_action_reacts_only_to_a_reveal_that_a_step_announced(name):
    announced = {None}
    for turn in turns(name):
        assert turn.action is None or GAMES[name].reveal_of(turn.before, turn.action) in announced
        announced.add(turn.step.reveal_ms)


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.bots])
@pytest.mark.parametrize("level", get_args(BotLevel))
def test_a_bot_can_start_from_any_view_and_after_acting_sleeps_until_later(name, level):
    game, actions = GAMES[name], []
    for turn in changes(name)[::10]:
        bot, now_ms = game.bots.make(level, "seed"), turn.moment.reveal_ms
        bot.see(game.view(turn.step.state, turn.members[0].id), turn.step.events, now_ms)
        for _ in range(3):
            if (wake_ms := bot.wake_ms()) is not None:
                now_ms = max(now_ms, wake_ms)
                actions.append(bot.act(now_ms))
                assert bot.wake_ms() is None or bot.wake_ms() > now_ms
    assert any(actions)
    assert {type(action) for action in actions if action} <= set(game.actions.values())


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.bots])
@pytest.mark.parametrize("people", range(1, 10))
def test_the_bots_wanted_make_a_playable_number(name, people):
    game, moment = GAMES[name], Moment(0, 0)
    members = tuple(map(Member, range(people)))
    state = game.seat(game.create(SECRET, "en", None), members, moment).state
    bots = tuple(Member(people + n, bot=True) for n in range(game.bots.wanted(state)))
    state = game.seat(state, members + bots, moment).state
    assert game.apply(state, HOST, Start(), moment).refusal is None
