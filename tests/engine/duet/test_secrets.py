"""Seeded evenings of sensible and senseless actions, in which no screen learns a key too many."""

from dataclasses import replace
from random import Random

import pytest

from kems.engine.duet.game import DUET
from kems.engine.duet.state import SIDES, other
from tests.engine.duet.evening import HOST, DuetEvening

PLAYERS = range(1, 7)


def random_step(duet, random):
    player, roll = random.choice(PLAYERS), random.random()
    if roll < 0.06:
        return duet.arrives(player, present=random.random() < 0.7)
    if roll < 0.08 and player in duet.members:
        return duet.is_removed(player)
    may = duet.view(player).may
    name = random.choice(may if may and roll > 0.25 else list(DUET.actions))
    card = random.randint(-1, 25)
    if name == "point" and name in may and roll > 0.35:
        card = random.choice(duet.cards("agent", player))
    if name == "confirm" and name in may:
        card = next(each.card for each in duet.state.board.pointers if each.player == player)
    who = HOST if name not in (*may, "stop") and random.random() < 0.5 else player
    before, settings = duet.state, {"step": random.choice([None, 0, 1, 10])}
    refusal = duet.tries(
        who,
        name,
        card=card,
        player=random.choice(PLAYERS),
        side=random.choice(SIDES),
        word="xyzzy",
        number=1,
        settings=settings,
    )
    assert not (refusal and name in may and refusal.code in ("not_now", "not_allowed"))
    assert not refusal or duet.state is before
    return None


def live_states(seed):
    random, duet = Random(seed), DuetEvening(2 + seed % 4, seed=str(seed))
    for _ in range(400):
        random_step(duet, random)
        if duet.state.live_board:
            yield duet.state


def reshuffled(state, side, random):
    """That side of the key is drawn anew, on every card where no guess has told what it is."""
    board, place = state.board, SIDES.index(side)
    told = {*board.covered, *(each.card for each in board.guesses if each.side == other(side))}
    hidden = [card for card in range(25) if card not in told]
    key = [list(pair) for pair in board.key]
    for card, source in zip(hidden, random.sample(hidden, len(hidden)), strict=True):
        key[card][place] = board.key[source][place]
    return replace(state, seed="another", board=replace(board, key=tuple(map(tuple, key))))


@pytest.mark.parametrize("seed", range(6))
def test_reshuffling_one_side_of_the_key_changes_that_sides_views_and_no_other(seed):
    random, compared = Random(seed), 0
    for state in live_states(seed):
        side = random.choice(SIDES)
        changed = reshuffled(state, side, random)
        for screen in (None, *PLAYERS) if changed.board.key != state.board.key else ():
            same = DUET.view(state, screen) == DUET.view(changed, screen)
            assert same == (state.side_of(screen) != side)
            compared += 1
    assert compared > 500


@pytest.mark.parametrize("seed", range(6, 12))
def test_no_player_is_ever_shown_both_sides_of_one_key(seed):
    shown = {}
    for state in live_states(seed):
        for player in PLAYERS:
            board = DUET.view(state, player).board
            if any(roles := [card.role for card in board.cards]):
                assert shown.setdefault((board.number, player), roles) == roles
    assert len(shown) > 2
