"""What the game interface promises, checked on every game by players who know no rules.

Hypothesis then tries any value at all in the situations that those players have reached.
"""

from dataclasses import fields
from functools import cache
from itertools import islice
from types import NoneType
from typing import get_args

import msgspec
import pytest
from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from kems.engine.game import Actor, BotLevel, Language, Member, Moment, Start, Stop, Tempo
from kems.engine.game.settings import SAME
from kems.engine.games import GAMES
from tests.engine.wanderers import SECRET, leaves, wander

HOST = Actor(leads=True, has_key=True)

every_game = pytest.mark.parametrize("name", GAMES)
repeatably = settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)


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
def test_the_wanderers_reach_every_tempo_and_get_most_kinds_of_action_accepted(name):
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
