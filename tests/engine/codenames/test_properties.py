"""Seeded evenings of sensible and senseless actions, checked after every step."""

from dataclasses import replace
from random import Random
from typing import get_args

import msgspec
import pytest

from kems.engine.codenames import course
from kems.engine.codenames.game import CODENAMES
from tests.engine.codenames.evening import HOST, CodenamesEvening


def random_step(evening, random):
    player, roll = random.randint(1, 7), random.random()
    if roll < 0.08:
        return evening.arrives(player, present=random.random() < 0.6)
    if roll < 0.1 and player in evening.members:
        return evening.is_removed(player)
    if roll < 0.12 and CODENAMES.deadline(evening.state):
        return evening.time_runs_out()
    may = evening.view(player).may
    name = random.choice(may if may and roll > 0.3 else list(CODENAMES.actions))
    pointed = evening.board and [
        i for i, c in enumerate(evening.board.cards) if player in c.pointers
    ]
    who = HOST if name not in may and name != "stop" and random.random() < 0.5 else player
    before = evening.state
    refusal = evening.tries(
        who,
        name,
        card=pointed[0] if pointed else random.randint(-1, 25),
        player=random.randint(0, 7),
        team=random.choice(["red", "blue"]),
        word=random.choice(["xyzzy", "xyzzy", "", "to ord"]),
        number=random.choice([None, 0, 1, 2, 9, 10]),
        settings={"timer_s": random.choice([0, 30, 10**12]), "boxed_rules": random.random() < 0.5},
        on=random.random() < 0.5,
        words=["Tante Bø"],
    )
    if refusal:
        assert refusal.code in get_args(CODENAMES.types.refusal_codes)
        assert not (name in may and refusal.code in ("not_now", "not_allowed"))
    if refusal or evening.state == before:
        assert evening.state is before
    return None


def states(seed):
    random, evening = Random(seed), CodenamesEvening(2 + seed % 6, seed=str(seed))
    for _ in range(500):
        evening.now_ms += random.randint(-20, 900)
        random_step(evening, random)
        yield evening.state


def reshuffled(state, random):
    board = state.board
    hidden = [card for card in range(25) if card not in board.covered]
    source = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    key = tuple(board.key[source.get(card, card)] for card in range(25))
    return replace(state, seed="another", board=replace(board, key=key))


@pytest.mark.parametrize("seed", range(8))
def test_reshuffling_the_hidden_key_changes_the_spymasters_views_and_no_other(seed):
    random, compared = Random(seed), 0
    for state in states(seed):
        if state.live_board:
            other = reshuffled(state, random)
            spymasters = [seat.player for seat in state.seats if seat.role == "spymaster"]
            for screen in (None, *range(1, 8)):
                same = CODENAMES.view(state, screen) == CODENAMES.view(other, screen)
                assert same == (screen not in spymasters)
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("seed", range(8, 16))
def test_nobody_who_has_been_shown_a_key_guesses_on_that_board(seed):
    shown = set()
    for state in states(seed):
        for seat in state.seats if state.live_board else ():
            view = CODENAMES.view(state, seat.player)
            if view.board.shows_key:
                shown.add((view.board.number, seat.player))
            assert "point" not in view.may or (view.board.number, seat.player) not in shown
    assert shown


def test_states_and_views_survive_json():
    for state in states(3):
        for value in (state, CODENAMES.view(state, 1)):
            assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value


def test_another_key_leaves_the_words_and_every_event_as_they_were(monkeypatch):
    def record():
        evening = CodenamesEvening()
        evening.does(HOST, "start")
        evening.pass_turn()
        evening.clue()
        return evening.state.board.key, (evening.events, evening.view(), evening.view(2))

    key, public = record()
    draw_key = course.draw_key
    monkeypatch.setattr(course, "draw_key", lambda seed, *rest: draw_key("another", *rest))
    other_key, other_public = record()
    assert key != other_key and public == other_public
